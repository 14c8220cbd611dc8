"""Trains gensim's FastText with fastText's settings: THREADS EPOCHS OUT TEXT...

Each text gets a model. The last is saved as OUT, unless that is "-".
"""
import sys

from gensim.models import FastText

threads, epochs, out, *texts = sys.argv[1:]
for text in texts:
    model = FastText(
        corpus_file=text, sg=1, vector_size=100, epochs=int(epochs), alpha=0.05, sample=1e-4, ns_exponent=0.5, workers=int(threads)
    )
if out != "-":
    model.wv.save_word2vec_format(out)
