"""Questions, conflicts and missing facts on a folder of policies.

python benchmarks/theories.py SHARED [--only questions|conflicts|missing]
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from afazio import Judge, Theory
from afazio.documents import Document


def rows(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, path.read_text(encoding="utf-8").splitlines())


class Policies:
    """Loads each policy once."""

    def __init__(self) -> None:
        self._judge = Judge()
        self.loaded: dict[tuple[str, ...], Theory] = {}

    def of(self, row: dict[str, Any]) -> Theory:
        if (key := tuple(row["premises"])) not in self.loaded:
            self.loaded[key] = Theory(Document("\n".join(key)), self._judge)
        return self.loaded[key]


def questions(shared: Path, policies: Policies) -> Iterator[bool]:
    for row in rows(shared / "theories/questions.jsonl"):
        answer = policies.of(row).ask(row["question"])
        found = [each.text for each in answer.answers]
        if not (right := set(found) == set(row["answers"])):
            print(f"  {row['question']} {found}, not {row['answers']} {answer.verdict.message}")
        yield right


def conflicts(shared: Path, policies: Policies) -> Iterator[bool]:
    for row in rows(shared / "theories/conflicts.jsonl"):
        theory = policies.of(row)
        found = [list(each.numbers) for each in theory.conflicts()]
        if found != [row["conflict"]] or theory.unsettled:
            print(
                f"  {row['id']}: {found}; planted {row['conflict']}; {len(theory.unsettled)} open"
            )
        yield row["conflict"] in found


def clean(shared: Path, policies: Policies) -> Iterator[bool]:
    for row in {row["policy"]: row for row in rows(shared / "theories/questions.jsonl")}.values():
        theory = policies.of(row)
        found = theory.conflicts()
        for each in (*found, *theory.unread):
            print(f"  {each}")
        yield not found


def verdicts(shared: Path, policies: Policies) -> Iterator[bool]:
    for row in rows(shared / "suites/policies.jsonl"):
        answer = policies.of(row).ask(row["hypothesis"])
        if answer.label != row["label"]:
            print(
                f"  {row['hypothesis']} {answer.label} ({answer.verdict.basis}), not {row['label']}"
            )
        yield answer.label == row["label"]


def missing(shared: Path, policies: Policies) -> Iterator[bool]:
    """An open question counts if it is settled once its first missing facts are told."""
    for row in rows(shared / "suites/policies.jsonl"):
        if "missing" in row:
            first = policies.of(row).ask(row["hypothesis"]).alternatives[:1]
            told = {"premises": [*row["premises"], *(text for texts in first for text in texts)]}
            right = bool(first) and policies.of(told).ask(row["hypothesis"]).label == "entailment"
            print(f"  {'ok' if right else 'no'} {row['hypothesis']} <- {first}")
            yield right


def main() -> None:
    measures = {f.__name__: f for f in (questions, conflicts, clean, verdicts, missing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds theories/ and suites/")
    parser.add_argument("--only", action="append", choices=measures)
    args = parser.parse_args()
    policies = Policies()
    for name in args.only or measures:
        start = time.process_time()
        results = list(measures[name](args.shared, policies))
        print(f"{name}: {sum(results)} of {len(results)}, {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    main()
