"""`afazio learn FILE -o LEXICON.pl`"""

import argparse
import sys
from pathlib import Path

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.errors import InputError
from afazio.support.output import check_writable, write_text


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="labelled problems, in any format that `batch` reads")
    add("-o", "--output", type=Path, required=True, metavar="LEXICON", help="the file to write")
    add("--overwrite", action="store_true", help="replace LEXICON if it exists")
    add(
        "--least-evidence",
        type=int,
        default=1,
        metavar="N",
        help="keep a fact only if it helps this many problems (default: %(default)s)",
    )
    add("-j", "--jobs", type=int, metavar="N", help="the processes to use (default: every core)")
    add("-q", "--quiet", action="store_true", help="no progress and no summary")
    add_layout_options(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.formats import read_problems
    from afazio.judging.judge import Judge
    from afazio.learning import learn

    def report(message: str) -> None:
        if not args.quiet:
            print(message, file=sys.stderr)

    inputs = [args.file, *args.lexicon, *args.rules]
    if any(args.output.resolve() == Path(name).resolve() for name in inputs):
        raise InputError(f"{args.output} is also an input; write the learnt facts to another file")
    check_writable(args.output, args.overwrite)
    problems = read_problems(args.file, layout_from(args))
    judge = Judge(options_from(args))
    learnt = learn(problems, judge, args.least_evidence, report, jobs=args.jobs)
    write_text(args.output, learnt.text())
    report(
        f"wrote {len(learnt.facts)} facts to {args.output}; of {learnt.problems} problems, "
        f"{learnt.right_before} were right without them and {learnt.right_after} are with them"
    )
