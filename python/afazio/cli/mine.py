"""afazio mine: the phenomena that make systems fail."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from afazio.cli import evaluating
from afazio.errors import InputError
from afazio.evaluation.runs import Run
from afazio.evaluation.tables import suspects_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="problems with their labels and tags")
    parser.add_argument("verdicts", metavar="VERDICTS", nargs="+", help="each system's answers")
    parser.add_argument(
        "--traits",
        action="append",
        default=[],
        metavar="SYSTEM=TRAIT,...",
        help="what kind of system a file of answers is from, as in bert=neural,pretrained",
    )
    evaluating.add_json_option(parser)
    evaluating.add_mining_options(parser)
    evaluating.add_joining_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.evaluation.mining import mine, suspects_to_dict

    settings = evaluating.settings_from(args)
    evaluation = evaluating.evaluation_from(args, args.verdicts)
    evaluation = replace(evaluation, runs=_with_traits(evaluation.runs, args))
    evaluation = replace(evaluation, problems=evaluating.tagged(args, evaluation.problems))
    suspects = mine(evaluation.problems, evaluation.runs, settings)
    if args.json:
        evaluating.print_json(suspects_to_dict(suspects))
    else:
        print(suspects_text(suspects))
    evaluating.write_reports(args, evaluation, settings, suspects)


def _with_traits(runs: Sequence[Run], args: argparse.Namespace) -> list[Run]:
    named = {run.name: run for run in runs}
    by_file = dict(zip(args.verdicts, named, strict=True))
    for option in args.traits:
        system, _, listed = option.rpartition("=")
        name = by_file.get(system, system)
        traits = tuple(filter(None, map(str.strip, listed.split(","))))
        if name not in named or not traits:
            raise InputError(
                f"--traits {option}: write SYSTEM=TRAIT,... where SYSTEM is {' or '.join(named)}"
            )
        named[name] = replace(named[name], traits=named[name].traits + traits)
    return list(named.values())
