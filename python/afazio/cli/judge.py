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
    from afazio.judging import Judge

    verdict = Judge(options_from(args)).judge(args.premises, args.hypothesis)
    if args.json:
        print(json.dumps(verdict.to_dict()))
        return
    print(verdict.label)
    print(f"  {verdict.basis}: {verdict.reason}")
    for unit in verdict.opaque:
        print(f"  not understood, so matched only with itself: {unit}")
