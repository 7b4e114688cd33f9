"""Time and memory of a large theory, and of `judge` on hundreds of news premises.

python benchmarks/theory_scale.py theory [--sentences N] [--questions N]
python benchmarks/theory_scale.py news SHARED [--premises N] [--questions N]
"""

import argparse
import itertools
import json
import random
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from afazio import Judge, Theory
from afazio.documents import Document

FIRST = [
    "Ann", "Boris", "Clara", "David", "Elena", "Felix", "Greta", "Hugo", "Irene", "Jonas", "Karen",
    "Leon", "Maria", "Nils", "Olga",
]  # fmt: skip
STEMS = ["Al", "Bor", "Cal", "Dun", "El", "Fen", "Gar", "Hol", "Kes", "Lin"]
LAST = [stem + ending for stem in STEMS for ending in ("by", "ton", "wick")]
JOBS = [
    "engineer", "nurse", "driver", "cook", "clerk", "pilot", "teacher", "guard", "chemist",
    "plumber",
]  # fmt: skip
COURSES = [
    "safety", "language", "finance", "welding", "rescue", "hygiene", "privacy", "sailing", "radio",
    "ethics",
]  # fmt: skip
PLACES = [
    "garage", "laboratory", "kitchen", "archive", "workshop", "library", "cellar", "studio",
    "hangar", "clinic",
]  # fmt: skip
THINGS = [
    "helmet", "laptop", "badge", "radio", "uniform", "torch", "ladder", "phone", "whistle", "key",
]  # fmt: skip


def rule(job: str, number: int) -> tuple[str, ...]:
    """Two rules that chain."""
    course, place, thing = (words[number % 10] for words in (COURSES, PLACES[::-1], THINGS))
    return (
        f"Every {job} who has completed the {course} course may enter the {place}.",
        f"Every {job} who may enter the {place} must carry a {thing}.",
    )


def staff(count: int, draw: random.Random) -> tuple[list[str], list[tuple[str, str]]]:
    """A tenth are rules; the rest are five facts about each person. With questions and labels."""
    pairs = list(itertools.product(range(10), JOBS))[: max(count // 20, 1)]
    sentences = [text for number, job in pairs for text in rule(job, number)]
    questions = []
    for first, last in draw.sample(
        list(itertools.product(FIRST, LAST)), (count - len(sentences)) // 5
    ):
        name, (number, job) = f"{first} {last}", draw.choice(pairs)
        sentences += [
            f"{name} is {'an' if job[0] in 'aeiou' else 'a'} {job}.",
            f"{name} works for Norvik Shipping.",
            f"{name} has completed the {COURSES[number]} course.",
            f"{name} is {draw.randint(20, 60)} years old.",
            f"{name} does not own a car.",
        ]
        questions += [
            (f"Must {name} carry a {THINGS[number]}?", "entailment"),
            (f"Does {name} own a red car?", "contradiction"),
            (f"Must {name} carry a {THINGS[number - 1]}?", "neutral"),
            (f"May {name} enter the {PLACES[::-1][number - 5]}?", "neutral"),
        ]
    return sentences, questions


def timed() -> Iterator[float]:
    """The CPU seconds since the value before."""
    last = time.process_time()
    while True:
        now = time.process_time()
        yield now - last
        last = now


def memory() -> str:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def theory(args: argparse.Namespace) -> None:
    draw = random.Random(0)
    sentences, questions = staff(args.sentences, draw)
    clock = timed()
    next(clock)
    loaded = Theory(Document("\n".join(sentences)), Judge())
    print(f"load {len(loaded):,} sentences: {next(clock):.1f} s, {len(loaded.unread)} unread")
    times: dict[str, list[float]] = {}
    missing, wrong = [], 0
    for question, label in draw.sample(questions, min(args.questions, len(questions))):
        next(clock)
        answer = loaded.ask(question)
        times.setdefault(label, []).append(next(clock))
        if answer.label != label:
            wrong += 1
            print(f"  {question} {answer.verdict}, not {label}")
        if label == "neutral" and answer.missing:
            missing.append(next(clock))
    times = {"all": [each for own in times.values() for each in own], **times}
    for label, own in (*times.items(), ("finding what is missing", missing or [0])):
        print(
            f"{label}: median {1000 * statistics.median(own):.0f} ms, most {1000 * max(own):.0f} ms"
        )
    print(f"wrong: {wrong} of {len(times['all'])}")
    next(clock)
    found = loaded.ask(f"Who must carry a {THINGS[0]}?").answers
    print(f"who: {len(found)} answers, {next(clock):.1f} s")
    print(f"conflicts: {len(loaded.conflicts())}, {next(clock):.1f} s; peak memory {memory()}")


def news(args: argparse.Namespace) -> None:
    """Each hypothesis against all the premises, beside its verdict against its own."""
    lines = (args.shared / "suites/rte3.jsonl").read_text(encoding="utf-8").splitlines()
    rows = list({row["premises"][0]: row for row in map(json.loads, lines)}.values())
    rows = sorted(rows, key=lambda row: len(row["premises"][0]))[: args.premises]
    judge, clock = Judge(), timed()
    premises = [row["premises"][0] for row in rows]
    alone = dict(zip(premises, judge.judge_many(rows), strict=True)) if args.compare else {}
    proved = [row for row in rows if alone and alone[row["premises"][0]].label == "entailment"]
    print(f"{len(premises)} premises, {sum(map(len, premises)):,} characters")
    for row in (proved or rows)[: args.questions]:
        next(clock)
        verdict = judge.judge(premises, row["hypothesis"])
        print(
            f"{next(clock):.1f} s, {verdict.label} ({verdict.basis}) {verdict.message}", flush=True
        )
    print(f"peak memory {memory()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    first, second = commands.add_parser("theory"), commands.add_parser("news")
    first.add_argument("--sentences", type=int, default=2000, help="at most 2,400")
    first.add_argument("--questions", type=int, default=100)
    second.add_argument("shared", type=Path, help="the folder that holds suites/rte3.jsonl")
    second.add_argument("--premises", type=int, default=500)
    second.add_argument("--questions", type=int, default=3)
    second.add_argument("--compare", action="store_true", help="ask what one premise alone proves")
    first.set_defaults(run=theory)
    second.set_defaults(run=news)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
