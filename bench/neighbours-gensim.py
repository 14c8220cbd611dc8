"""gensim's side of neighbours.bench.ts: VECTORS WORDS QUERIES. The vectors are raw floats, and the words one a line."""
import json
import sys
import time

import numpy
from gensim.models import KeyedVectors

with open(sys.argv[2], encoding="utf-8") as text:
    words = text.read().split("\n")
vectors = numpy.fromfile(sys.argv[1], dtype="float32").reshape(len(words), -1)
model = KeyedVectors(vectors.shape[1])
model.add_vectors(words, vectors)
start = time.perf_counter()
nearest = [model.most_similar(word) for word in words[: int(sys.argv[3])]]
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "nearest": [[word for word, _ in found] for found in nearest]}))
