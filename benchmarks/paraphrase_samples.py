"""A seeded sample of each compiled source of paraphrase, to be read and labelled.

python benchmarks/paraphrase_samples.py [SIZE]
"""

import random
import re
import sys
from collections import defaultdict

from afazio.support import paths

# For each file, the pattern of a fact, then how to write its source and its entry.
FACTS = [
    ("near_synonyms", r"near_synonym\((.+),\w+,(.+),(\w+)\)", r"\3", r"\1 > \2"),
    ("light_verbs", r"light_verb\((\w+),(\w+)\)", "light verbs", r"\1 \2"),
    (
        "periphrases",
        r"periphrasis\((\w+),(\w+),(\w+),(\w+),(.*),(\w+)\)",
        r"\6",
        r"\2 \1\5 > \3 \4",
    ),
    ("verb_links", r"alternation\((\w+),(.*)\)", "alternations", r"\1 \2"),
    ("verb_links", r"transfer\((\w+),(\w+),(.*)\)", "transfers", r"\1 > \2 \3"),
    ("verb_links", r"result_state\((\w+),(\w+)\)", "results", r"become \1 > \2"),
    ("spellings", r"spelling_variant\((\w+),\w+,(\w+)\)", "spellings", r"\1 = \2"),
]


def main(size: int) -> None:
    sources = defaultdict(list)
    for name, pattern, source, entry in FACTS:
        text = (paths.LEXICONS / "generated" / f"{name}.pl").read_text("utf-8")
        for fact in re.finditer(f"^{pattern}", text, re.M):
            written = re.sub(r"'-'\((\w+),(\w+)\)", r"\1>\2", fact.expand(entry))
            sources[fact.expand(source)].append(written)
    for source, facts in sorted(sources.items()):
        sample = random.Random(1).sample(facts, min(size, len(facts)))
        print(f"{source}, of {len(facts)}: {'; '.join(sample)}\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
