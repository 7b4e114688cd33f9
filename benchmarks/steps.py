"""Steps on each suite in a folder: how many `verify` accepts, their length, and their cost.

python benchmarks/steps.py FOLDER [SUITE...] [--sample N] [--show N]
"""

import argparse
import re
import time

from harness import add_suite_arguments, at_most, conventions, run, suite_files

from afazio import Judge, Problem, Verdict, verify
from afazio.formats import read_problems
from afazio.parsing import claim_process

COLUMNS = "{:<16} {:>7} {:>9} {:>6} {:>9} {:>6} {:>9}"
# What a reader would take for notation: a term, a symbol with an underscore, or a connective.
NOTATION = re.compile(r"[a-z]\([\w\[]|\w_\w|[∀∃∧∨¬→]")
WIDE = 5


def show(problem: Problem, verdict: Verdict, remark: str = "") -> None:
    print(f"\n{problem.id} {verdict.label} {remark}\n{verdict.proof}")
    for source in verdict.proof.sources if verdict.proof else ():
        if all(step.text != source.text for step in verdict.steps):
            print(f"   {source.place}: {source.text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="proofs of each suite")
    args = parser.parse_intermixed_args()
    claim_process()
    print(COLUMNS.format("suite", "proofs", "verified", "steps", "notation", "wide", "ms/proof"))
    totals = [0] * 5
    for file in suite_files(args):
        problems = at_most(args.sample, list(read_problems(file)), args.seed)
        verdicts = Judge(**conventions(file)).judge_many(problems)
        proved = [p for p, v in zip(problems, verdicts, strict=True) if v.basis == "proof"]
        start = time.process_time()
        told = list(Judge(**conventions(file), steps=True).judge_many(proved))
        cost = 1000 * (time.process_time() - start) / max(len(proved), 1)
        faults = [verify(verdict.to_dict()) for verdict in told]
        steps = [step for verdict in told for step in verdict.steps]
        ours = [(s.text if s.kind != "premise" else "") + " " + s.grounds() for s in steps]
        notation = [text for text in ours if NOTATION.search(text)]
        wide = sum(len(step.steps) + len(step.places) > WIDE for step in steps)
        figures = [len(told), faults.count([]), len(steps), len(notation), wide]
        totals = [total + figure for total, figure in zip(totals, figures, strict=True)]
        print(COLUMNS.format(file.stem, *figures, f"{cost:.0f}"), flush=True)
        for text in notation:
            print(f"  notation: {text}")
        for number, (problem, verdict, own) in enumerate(zip(proved, told, faults, strict=True)):
            if own or number < args.show:
                show(problem, verdict, "; ".join(map(str, own)))
    print(COLUMNS.format("all", *totals, ""))


if __name__ == "__main__":
    run(main)
