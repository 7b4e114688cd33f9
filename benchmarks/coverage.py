"""How much real text gets a formula, entails itself, and is understood with no opaque unit.

    python benchmarks/coverage.py TREEBANK.conllu [--sample N] [--show]

Only the raw text of each sentence is used. --show lists the failures and the opaque units.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from harness import at_most, run

from afazio.cli.judge_options import add_options, options_from
from afazio.judging.judge import Judge
from afazio.parsing import read_conllu
from afazio.problem import Problem


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N sentences")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--show", action="store_true", help="list failures and opaque units")
    add_options(parser)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    texts = [sentence.text for sentence in read_conllu(args.treebank)]
    texts = at_most(args.sample, texts, args.seed)
    problems = [Problem(id=str(n), premises=(t,), hypothesis=t) for n, t in enumerate(texts)]

    started = time.process_time()
    outcomes: Counter[str] = Counter()
    understood = 0
    for text, verdict in zip(texts, Judge(options_from(args)).judge_many(problems), strict=True):
        outcome = "entailment" if verdict.label == "entailment" else verdict.basis
        outcomes[outcome] += 1
        understood += verdict.label != "unknown" and not verdict.opaque
        if args.show and outcome != "entailment":
            print(f"{verdict.label} ({verdict.message or verdict.basis}): {text}")
        elif args.show and verdict.opaque:
            print(f"opaque ({' | '.join(verdict.opaque)}): {text}")

    print(f"{'sentences':<24}{len(texts):>7}")
    print(f"{'entail themselves':<24}{outcomes.pop('entailment', 0) / len(texts):>7.1%}")
    print(f"{'no opaque unit':<24}{understood / len(texts):>7.1%}")
    for basis, count in outcomes.most_common():
        print(f"{'failed: ' + basis:<24}{count:>7}")
    print(f"{'sentences a CPU second':<24}{len(texts) / (time.process_time() - started):>7.0f}")


if __name__ == "__main__":
    run(main)
