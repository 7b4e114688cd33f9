"""afazio search: find the passages of documents that entail or contradict a hypothesis."""

import argparse
import json
import sys

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_encoding_option
from afazio.support.output import without_controls


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("hypothesis", metavar="HYPOTHESIS")
    add("documents", nargs="+", metavar="DOCUMENT", help="a file to read; - for standard input")
    add("--json", action="store_true", help="print one JSON object for each finding")
    add("--context", action="store_true", help="print the topic segment around each finding")
    add("--candidates", type=int, default=50, metavar="N", help="sentences to judge (default: 50)")
    add_encoding_option(parser)
    add_options(parser, assisted=True)


def run(args: argparse.Namespace) -> int:
    from afazio.documents import Collection, search
    from afazio.judging.judge import Judge

    judge = Judge(options_from(args))
    collection = Collection(args.documents, args.encoding)
    findings = search(args.hypothesis, collection, judge, candidates=args.candidates)
    for finding in findings:
        if args.json:
            print(json.dumps(finding.to_dict()))
            continue
        print(f"{finding.label} ({finding.basis})")
        for passage in finding.evidence:
            print(f"  {passage}")
        if args.context:
            print(f"  in {finding.context}")
    for name, item in collection.skipped:
        print(without_controls(f"{name}: {item}"), file=sys.stderr)
    total = len(collection.sentences)
    judged = min(args.candidates, total)
    print(f"found: {len(findings)}; judged {judged:,} of {total:,} sentences", file=sys.stderr)
    return 0
