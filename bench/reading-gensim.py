"""gensim's side of reading.bench.ts: TEXT. Times build_vocab on words that are already split and in memory."""
import json
import sys
import time

from gensim.models import FastText, Word2Vec

with open(sys.argv[1], encoding="utf-8") as text:
    sentences = [line.split() for line in text]
seconds = {}
for model in Word2Vec(), FastText():
    start = time.perf_counter()
    model.build_vocab(sentences)
    seconds[type(model).__name__] = time.perf_counter() - start
print(json.dumps(seconds))
