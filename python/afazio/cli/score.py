"""afazio score: a system's answers against gold labels."""

import argparse

from afazio.cli.evaluating import add_joining_options, add_json_option, evaluation_from, print_json
from afazio.evaluation.overlap import baseline
from afazio.evaluation.tables import scores_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="problems with their labels")
    parser.add_argument("verdicts", metavar="VERDICTS", help="an id and a label for each problem")
    add_json_option(parser)
    add_joining_options(parser)


def run(args: argparse.Namespace) -> None:
    evaluation = evaluation_from(args, [args.verdicts])
    scores, floor = evaluation.runs[0].score(evaluation.problems), baseline(evaluation.problems)
    if args.json:
        print_json(scores.to_dict() | {"baselines": floor.to_dict(), "notes": evaluation.notes})
    else:
        print(scores_text(scores, floor))
