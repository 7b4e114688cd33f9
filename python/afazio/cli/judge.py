"""`afazio judge PREMISE... HYPOTHESIS`"""

import argparse
import json

from afazio.cli.judging import add_options, options_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("premises", nargs="+", metavar="PREMISE")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.abduction import why_not
    from afazio.judging import Judge

    judge = Judge(options_from(args))
    verdict = judge.judge(args.premises, args.hypothesis)
    gap = None
    if verdict.basis == "countermodel":
        gap = why_not(args.premises, args.hypothesis, judge)
    if args.json:
        print(json.dumps(verdict.to_dict() | ({"why_not": gap.to_dict()} if gap else {})))
        return
    print(verdict.label)
    print(f"  {verdict.basis}: {verdict.reason}")
    for line in gap.lines() if gap else ():
        print(f"  {line}")
    for unit in verdict.opaque:
        print(f"  not understood, so matched only with itself: {unit}")
