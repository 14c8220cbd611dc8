"""gensim's side of meaning-peers.bench.ts. Reads a job as JSON and prints the results as JSON."""
import json
import sys
import time

from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors

job = json.load(sys.stdin)
seconds = {}


def measure_time(name, run_operation):
    start = time.perf_counter()
    result = run_operation()
    seconds[name] = time.perf_counter() - start
    return result


vectors = measure_time("text", lambda: KeyedVectors.load_word2vec_format(job["vecPath"]))
vectors.save_word2vec_format(job["binaryPath"], binary=True)
measure_time("binary", lambda: KeyedVectors.load_word2vec_format(job["binaryPath"], binary=True))
measure_time("fasttext", lambda: load_facebook_vectors(job["binPath"]))
neighbours = measure_time("neighbours", lambda: [vectors.most_similar(word) for word in job["queries"]])
exported = KeyedVectors.load_word2vec_format(job["exportPath"])
json.dump(
    {
        "seconds": seconds,
        "neighbours": [[word for word, _ in matches] for matches in neighbours],
        "spearman": [vectors.evaluate_word_pairs(path, case_insensitive=False)[1][0] for path in job["pairPaths"]],
        "maxExportError": float(abs(exported.vectors - vectors.vectors).max()),
    },
    sys.stdout,
)
