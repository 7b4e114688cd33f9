"""Compare the converted transformer with `spacy.load`, and both with a UD treebank's tags.

python benchmarks/transformer.py TREEBANK.conllu [--sample N]
"""

import argparse
from collections import Counter
from pathlib import Path

import spacy
from harness import at_most, run

from afazio.parsing import read_conllu
from afazio.parsing.spacy import models


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("treebank", type=Path)
    options.add_argument("--sample", type=int, default=300)
    args = options.parse_args()

    # Afazio makes one token of a hyphenated word, so the two could not be compared there.
    whole = [s for s in read_conllu(args.treebank) if "-" not in s.text and len(s.text) > 20]
    sentences = at_most(args.sample, whole)
    original = spacy.load("en_core_web_trf", exclude=["ner"])
    counts: Counter[str] = Counter()
    for sentence, tree in zip(
        sentences, models.parse("trf", [s.text for s in sentences]), strict=True
    ):
        doc = original.make_doc(sentence.text)
        if [word.text for word in doc] != [token.form for token in tree]:
            continue
        for word in doc:
            word.is_sent_start = word.i == 0
        theirs = [(w.tag_, w.head.i + 1, w.dep_.lower()) for w in original(doc)]
        ours = [(t.xpos, t.head or t.number, t.relation) for t in tree]
        gold = {t.start: t.xpos for t in sentence.analyses[0].tokens}
        counts["sentences"] += 1
        counts["trees"] += ours == theirs
        for token, mine, other in zip(tree, ours, theirs, strict=True):
            counts["words"] += 1
            counts["tags"] += mine[0] == other[0]
            counts["edges"] += mine[1:] == other[1:]
            counts["converted"] += mine[0] == gold.get(token.start)
            counts["original"] += other[0] == gold.get(token.start)

    print(f"sentences                  {counts['sentences']}")
    print(f"the same tree              {counts['trees'] / counts['sentences']:.1%}")
    print(f"words with the same tag    {counts['tags'] / counts['words']:.1%}")
    print(f"the same head and label    {counts['edges'] / counts['words']:.1%}")
    for name in ("converted", "original"):
        print(f"right tags, {name:<14} {counts[name] / counts['words']:.1%}")


if __name__ == "__main__":
    run(main)
