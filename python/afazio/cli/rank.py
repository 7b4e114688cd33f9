"""afazio rank: teams by the sum of their ranks."""

import argparse
from collections.abc import Iterator

from afazio.cli import evaluating
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.errors import InputError
from afazio.evaluation.ranking import Result, rank
from afazio.evaluation.results import read_results
from afazio.evaluation.runs import read_evaluation


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", metavar="TABLE", nargs="?", help="columns team, submission, corpus and score")
    add("--gold", nargs="+", default=[], metavar="SUITE", help="or rank by accuracy on these")
    evaluating.add_submission_option(parser, "its answers to each suite, in order")
    evaluating.add_json_option(parser)
    add_layout_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.table and not (args.gold or args.submission):
        results = read_results(args.table)
    elif args.gold and args.submission and not args.table:
        results = _accuracies(args)
    else:
        raise InputError("give either a TABLE of scores, or --gold and --submission")
    evaluating.print_standings(args, rank(results))


def _accuracies(args: argparse.Namespace) -> Iterator[Result]:
    submissions = list(evaluating.submissions_from(args))
    for team, name, files in submissions:
        if len(files) != len(args.gold):
            raise InputError(f"{team}/{name} has {len(files)} files for {len(args.gold)} suites")
    for index, suite in enumerate(args.gold):
        answers = [files[index] for _, _, files in submissions]
        evaluation = read_evaluation(suite, answers, layout_from(args))
        evaluating.print_notes(evaluation.notes)
        for (team, name, _), run in zip(submissions, evaluation.runs, strict=True):
            yield Result(team, name, suite, run.score(evaluation.problems).accuracy.value)
