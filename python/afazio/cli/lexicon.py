"""`afazio lexicon (check | show | build)`"""

import argparse
import dataclasses
import itertools
import json
import sys
from pathlib import Path

from afazio.cli.judge_options import add_lexicon_option


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    check = actions.add_parser("check", help="report faults, conflicts and cycles")
    check.add_argument("files", nargs="*", metavar="FILE", help="default: the shipped lexicons")
    check.add_argument("--json", action="store_true", help="print a JSON object for each finding")

    show = actions.add_parser("show", help="say what is known of a word, and from where")
    show.add_argument("word", nargs="?", metavar="WORD", help="default: list the predicates")
    add_lexicon_option(show)
    show.add_argument("--json", action="store_true", help="print JSON")

    build = actions.add_parser("build", help="compile the generated lexicons from NLTK's data")
    build.add_argument("compilers", nargs="*", metavar="COMPILER", help="default: all of them")
    build.add_argument(
        "-o", "--output", type=Path, metavar="FOLDER", help="default: lexicons/generated"
    )


def run(args: argparse.Namespace) -> int:
    return {"check": _check, "show": _show, "build": _build}[args.action](args)


def _check(args: argparse.Namespace) -> int:
    from afazio.lexicons import check_lexicons

    findings = check_lexicons(args.files)
    for finding in findings:
        print(json.dumps(dataclasses.asdict(finding)) if args.json else finding)
    if not findings:
        print("no fault found", file=sys.stderr)
    return 2 if findings else 0


def _show(args: argparse.Namespace) -> int:
    from afazio.lexicons import declared_predicates, look_up

    if args.word is None:
        predicates = declared_predicates(args.lexicon)
        lines = (f"{signature}\n    {meaning}" for signature, meaning in predicates.items())
        print(json.dumps(predicates) if args.json else "\n".join(lines))
        return 0
    entry = look_up(args.word, args.lexicon)
    if args.json:
        print(json.dumps(dataclasses.asdict(entry)))
        return 0
    for source, facts in itertools.groupby(
        sorted(entry.facts, key=lambda one: one.source), key=lambda one: one.source
    ):
        print(source, *(f"  {one.fact}." for one in facts), sep="\n")
    if entry.senses:
        print("senses, from WordNet (the commonest weighs 100)")
    for sense in entry.senses:
        path = " < ".join([", ".join([sense.lemma, *sense.synonyms]), *sense.above])
        print(f"  {sense.word_class:4} {sense.weight:3}  {path}")
    if not entry.facts and not entry.senses:
        print(f"nothing is known of {args.word!r}; a lexicon file can teach it")
    return 0


def _build(args: argparse.Namespace) -> int:
    from afazio.compilers.build import build_lexicons

    for path in build_lexicons(args.output, args.compilers or None):
        print(path)
    return 0
