"""Options and output that the commands of evaluation share."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.errors import InputError
from afazio.evaluation.ranking import Standing
from afazio.evaluation.runs import Evaluation, read_evaluation
from afazio.evaluation.settings import MEASURE_FORMULAS, MiningSettings
from afazio.evaluation.tables import standings_text
from afazio.problem import Problem
from afazio.support.output import check_writable

if TYPE_CHECKING:
    from afazio.evaluation.mining import Suspect


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_notes(notes: Sequence[str]) -> None:
    for note in notes:
        print(f"afazio: {note}", file=sys.stderr)


def add_joining_options(parser: argparse.ArgumentParser) -> None:
    """Add the options for reading gold problems and answers."""
    parser.add_argument(
        "--partial",
        action="store_true",
        help="report missing, repeated or unknown ids and labels, and go on with the rest",
    )
    add_layout_options(parser)


def evaluation_from(args: argparse.Namespace, answers: Sequence[str]) -> Evaluation:
    """Join the files, and report whatever was left out."""
    evaluation = read_evaluation(args.gold, answers, layout_from(args), partial=args.partial)
    print_notes(evaluation.notes)
    return evaluation


def add_mining_options(parser: argparse.ArgumentParser) -> None:
    """Add an option for each field of `MiningSettings`, and for tagging and the report."""
    parser.add_argument("--html", metavar="FILE", type=_report_path, help="write a report")
    parser.add_argument(
        "--export", metavar="FOLDER", help="write the tables as CSV and LaTeX, the figures as PDF"
    )
    parser.add_argument(
        "--analyse",
        choices=("untagged", "all", "none"),
        default="untagged",
        help="which problems get tags from Afazio's own analysis (default: untagged)",
    )
    add_options(parser)
    group, defaults = parser.add_argument_group("mining"), MiningSettings()
    formulas = ", ".join(f"{name}: {formula}" for name, formula in MEASURE_FORMULAS.items())
    group.add_argument(
        "--measure",
        choices=MEASURE_FORMULAS,
        default=defaults.measure,
        metavar="NAME",
        help=f"what to rank by ({formulas}, the default)",
    )
    for name, kind, meaning in (
        ("smoothing", float, "the higher, the sooner a rare tag is trusted; 0 for no smoothing"),
        ("largest", int, "the most tags in a conjunction; 1 for no merging"),
        ("significance", float, "the level that a conjunction must reach; 1 for no test"),
        ("rounds", int, "stop short of the fixed point"),
        ("resamples", int, "for the bootstrap; 0 for none"),
        ("seed", int, "for everything random"),
        ("top", int, "suspects to list for each gold label"),
        ("examples", int, "problems to list for each suspect"),
    ):
        default = getattr(defaults, name)
        note = "" if default is None else f" (default: {default})"
        group.add_argument(
            f"--{name}", type=kind, default=default, metavar="N", help=meaning + note
        )


def write_reports(
    args: argparse.Namespace,
    evaluation: Evaluation,
    settings: MiningSettings,
    suspects: Mapping[str, Sequence["Suspect"]],
) -> None:
    """Write what `--html` and `--export` ask for."""
    if args.html or args.export:
        from afazio.evaluation.paper import write_paper
        from afazio.evaluation.report import analyse, write_report

        if args.html:
            write_report(args.html, evaluation, settings, suspects)
        if args.export:
            write_paper(args.export, analyse(evaluation, settings, suspects))


def settings_from(args: argparse.Namespace) -> MiningSettings:
    return MiningSettings(
        **{part.name: getattr(args, part.name) for part in fields(MiningSettings)}
    )


def tagged(args: argparse.Namespace, problems: Sequence[Problem]) -> Sequence[Problem]:
    """The problems, with the tags that `--analyse` asks for."""
    untagged, everything = sum(not problem.tags for problem in problems), args.analyse == "all"
    if everything or (untagged and args.analyse == "untagged"):
        from afazio.evaluation.tagging import tag_problems

        return tag_problems(problems, options_from(args), everything=everything, progress=True)
    if untagged:
        print_notes([f"{untagged:,} problems have no tags, and can take no blame"])
    return problems


def add_submission_option(parser: argparse.ArgumentParser, files: str) -> None:
    parser.add_argument(
        "--submission",
        action="append",
        nargs="+",
        default=[],
        metavar=("TEAM[/NAME]", "FILE"),
        help=f"a team's submission and {files}; repeat it for each submission",
    )


def submissions_from(args: argparse.Namespace) -> Iterator[tuple[str, str, list[str]]]:
    """Each submission's team, name and files. Unnamed ones are numbered within their team."""
    teams: list[str] = []
    for title, *files in args.submission:
        team, _, name = title.partition("/")
        teams.append(team)
        if not files:
            raise InputError(f"--submission {title}: give a team's name, then its files")
        yield team, name or str(teams.count(team)), files


def print_standings(args: argparse.Namespace, standings: Sequence[Standing]) -> None:
    if args.json:
        print_json([asdict(standing) for standing in standings])
    else:
        print(standings_text(standings))


def _report_path(text: str) -> Path:
    """Checked before the work begins. The suffix keeps a slip from overwriting an input."""
    path = Path(text)
    try:
        check_writable(path, overwrite=True)
    except InputError as error:
        raise argparse.ArgumentTypeError(error) from error
    if path.exists() and path.suffix.lower() not in {".html", ".htm"}:
        raise argparse.ArgumentTypeError(f"{path} exists, and is not an HTML file")
    return path
