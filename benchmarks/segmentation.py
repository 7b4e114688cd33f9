"""Our segmenter against NLTK's TextTiling, on concatenated documents of the Brown corpus.

The documents are shuffled once: 60% are for tuning and the rest for the test. TextTiling can only
cut between paragraphs, so it is given Brown's; our segmenter sees sentences alone. A text's first
line is not counted as a boundary. Needs NLTK's `brown` and `stopwords`.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from nltk.corpus import brown
from nltk.tokenize import TextTilingTokenizer

from afazio.segments import Corpus, Segmenter, tune
from afazio.segments.scoring import WINDOWS, pooled_score

Document = list[list[str]]
"""Paragraphs of sentences."""


def read(name: str, excerpt: bool) -> Document:
    """A whole document, or consecutive paragraphs that make 5 to 15 sentences or a few more."""
    paragraphs = [[" ".join(words) for words in paragraph] for paragraph in brown.paras(name)]
    if not excerpt:
        return paragraphs
    draw = random.Random(name)
    rest, wanted = paragraphs[draw.randrange(len(paragraphs) // 2 + 1) :], draw.randint(5, 15)
    return rest[: 1 + sum(total < wanted for total in accumulate(map(len, rest)))]


def concatenate(documents: list[Document]) -> Corpus:
    sentences = [sentence for document in documents for part in document for sentence in part]
    starts = accumulate((sum(map(len, document)) for document in documents[:-1]), initial=0)
    return Corpus(1, dict(enumerate(sentences)), frozenset(starts))


def ours(segmenter: Segmenter, documents: list[Document]) -> list[int]:
    return segmenter.starts(list(concatenate(documents).sentences.values()))[1:]


def text_tiling(tokenizer: TextTilingTokenizer, documents: list[Document]) -> list[int]:
    text = "\n\n".join("\n".join(paragraph) for document in documents for paragraph in document)
    tiles = tokenizer.tokenize(text)
    return list(accumulate(sum(map(bool, tile.split("\n"))) for tile in tiles))[:-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=10, help="test texts of each kind")
    args = parser.parse_args()
    names = sorted(brown.fileids())
    random.Random(0).shuffle(names)
    for kind, count in ("excerpts", 10), ("documents", 4):
        load = partial(read, excerpt=kind == "excerpts")
        training = concatenate(list(map(load, names[:300][: 30 * count])))
        held_out = list(map(load, names[300:][: count * args.texts]))
        texts = [held_out[start : start + count] for start in range(0, len(held_out), count)]
        truths = [concatenate(text).starts - {0} for text in texts]
        start = time.process_time()
        tuned = tune(training, "en")
        print(f"{len(texts)} texts of {count} {kind}")
        print(f"  tuning took {time.process_time() - start:.1f} CPU s: {tuned}")
        methods: dict[str, Callable[[list[Document]], list[int]]] = {
            "afazio, tuned": partial(ours, tuned),
            "afazio, defaults": partial(ours, Segmenter()),
            "TextTiling": partial(text_tiling, TextTilingTokenizer()),
            "TextTiling, w=50": partial(text_tiling, TextTilingTokenizer(w=50)),
        }
        for name, method in methods.items():
            start = time.process_time()
            pairs = list(zip(truths, map(method, texts), strict=True))
            seconds = time.process_time() - start
            scores = "  ".join(f"F{w} {pooled_score(pairs, w).f:.3f}" for w in WINDOWS)
            print(f"  {name:18}{scores}  {seconds:6.2f} CPU s", flush=True)


if __name__ == "__main__":
    main()
