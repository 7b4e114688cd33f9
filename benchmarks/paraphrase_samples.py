"""A seeded sample of each compiled source of paraphrase, to be read and labelled.

python benchmarks/paraphrase_samples.py [SIZE]
"""

import random
import re
import sys
from collections import defaultdict

from afazio.support import paths


def main(size: int) -> None:
    generated = paths.LEXICONS / "generated"
    sources = defaultdict(list)
    pairs = (generated / "near_synonyms.pl").read_text("utf-8")
    for word, other, source in re.findall(r"^near_synonym\((.+),\w+,(.+),(\w+)\)", pairs, re.M):
        sources[source].append(f"{word} > {other}")
    supports = (generated / "light_verbs.pl").read_text("utf-8")
    for verb, noun in re.findall(r"^light_verb\((\w+),(\w+)\)", supports, re.M):
        sources["light verbs"].append(f"{verb} {noun}")
    for source, facts in sorted(sources.items()):
        sample = random.Random(0).sample(facts, min(size, len(facts)))
        print(f"{source}, of {len(facts)}: {', '.join(sample)}\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
