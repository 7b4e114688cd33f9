"""afazio check: give each sentence of a summary a verdict against its sources."""

import argparse
import json
import sys
from collections import Counter
from typing import Any

from afazio.cli.batch import add_job_options, run_job
from afazio.cli.judge_options import add_options, options_from
from afazio.errors import InputError
from afazio.support.output import check_writable, without_controls, write_text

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
    add("summary", nargs="?", metavar="SUMMARY", help="the file of claims; - for standard input")
    add("sources", nargs="*", metavar="SOURCE", help="text, Markdown, HTML, PDF, DOCX, JSON or CSV")
    add("--rows", metavar="FILE", help="check each row of a data set against that row's sources")
    add("--json", action="store_true", help="print one JSON object for each claim")
    add("--html", metavar="FILE", help="also write a report for a reviewer")
    add(
        "--fail-on",
        action="append",
        default=[],
        choices=_FAILING,
        metavar="LABEL",
        help="exit 1 if a claim has this label; neutral stands for any claim that is not entailed",
    )
    add("--candidates", type=int, default=5, metavar="N", help="tries at a proof (default: 5)")
    add_job_options(parser)
    add_options(parser, assisted=True)


def run(args: argparse.Namespace) -> int:
    labels = _check_rows(args) if args.rows else _check_summary(args)
    return int(any(labels[label] for gate in args.fail_on for label in _FAILING[gate]))


def _check_rows(args: argparse.Namespace) -> Counter[str]:
    from afazio.documents import check_file

    if args.summary or args.html:
        raise InputError("--rows takes neither a summary nor --html: each row holds its own texts")
    labels: Counter[str] = Counter()

    def job(*arguments: Any, **settings: Any) -> object:
        summary = check_file(*arguments, candidates=args.candidates, **settings)
        labels.update(summary.labels)
        return summary

    run_job(args, job, args.rows)
    return labels


def _check_summary(args: argparse.Namespace) -> Counter[str]:
    from afazio.documents import Collection, Report, check, read_document, report_html
    from afazio.judging.judge import Judge

    if not args.sources:
        raise InputError("name a summary and at least one source, or a data set with --rows")
    if args.output or args.resume or args.scheduler or args.jobs:
        raise InputError("-o, --resume, --jobs and --scheduler go with --rows")
    for name in (args.summary, *args.sources) if args.html else ():
        check_writable(args.html, True, name)
    judge = Judge(options_from(args))
    summary = read_document(args.summary, args.encoding)
    sources = Collection(args.sources, args.encoding)
    skipped = (*((summary.name, item) for item in summary.skipped), *sources.skipped)
    for name, item in skipped:
        print(without_controls(f"{name}: {item}"), file=sys.stderr)
    claims = []
    for claim in check(summary, sources, judge, candidates=args.candidates):
        claims.append(claim)
        lines = [json.dumps(claim.to_dict())] if args.json else str(claim).split("\n")
        print(*map(without_controls, lines), sep="\n", flush=True)
    if args.html:
        write_text(args.html, report_html(Report(tuple(claims), skipped)))
    labels = Counter(claim.label for claim in claims)
    counts = ", ".join(f"{count} {label}" for label, count in labels.most_common())
    print(f"claims: {counts}", file=sys.stderr)
    return labels
