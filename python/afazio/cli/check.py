"""afazio check: give each sentence of a summary a verdict against its sources."""

import argparse
import json
import sys
from collections import Counter
from typing import TYPE_CHECKING

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_encoding_option

if TYPE_CHECKING:
    from afazio.documents import Claim

# A gate that stops unsupported claims must not let worse ones through.
_UNPROVED = ("contradiction", "neutral", "unknown")
_FAILING = {
    "contradiction": ("contradiction",),
    "neutral": _UNPROVED,
    "non-entailment": _UNPROVED,
    "unknown": ("unknown",),
    "entailment": ("entailment",),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("summary", metavar="SUMMARY", help="the file of claims; - for standard input")
    add("sources", nargs="+", metavar="SOURCE", help="text, Markdown or HTML")
    add("--json", action="store_true", help="print one JSON object for each claim")
    add(
        "--fail-on",
        action="append",
        default=[],
        choices=_FAILING,
        metavar="LABEL",
        help="exit 1 if a claim has this label; neutral stands for any claim that is not entailed",
    )
    add("--candidates", type=int, default=5, metavar="N", help="sentences a claim (default: 5)")
    add_encoding_option(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    from afazio.documents import Collection, check, read_document
    from afazio.judging.judge import Judge

    judge = Judge(options_from(args))
    summary = read_document(args.summary, args.encoding)
    sources = Collection(args.sources, args.encoding)
    labels: Counter[str] = Counter()
    for claim in check(summary, sources, judge, candidates=args.candidates):
        labels[claim.label] += 1
        print(json.dumps(claim.to_dict()) if args.json else _describe(claim), flush=True)
    counts = ", ".join(f"{count} {label}" for label, count in labels.most_common())
    print(f"claims: {counts}", file=sys.stderr)
    return int(any(labels[label] for gate in args.fail_on for label in _FAILING[gate]))


def _describe(claim: "Claim") -> str:
    lines = [f"{claim.passage}", f"  {claim.label} ({claim.basis})"]
    if claim.probability is not None:
        lines[-1] += f", with probability {claim.probability:.2f}"
    if claim.message:
        lines[-1] += f": {claim.message}"
    lines += [f"  from {passage}" for passage in claim.evidence]
    if claim.closest:
        lines.append(f"  closest: {claim.closest}")
    if claim.unsupported:
        lines.append(f"  unsupported: {', '.join(claim.unsupported)}")
    return "\n".join(lines)
