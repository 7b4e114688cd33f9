"""`afazio learn FILE -o LEXICON.pl`"""

import argparse
import os
import sys
from pathlib import Path

from afazio.cli.judging import add_options, options_from
from afazio.cli.reading import add_layout_options, layout_from
from afazio.errors import InputError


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
    add("-q", "--quiet", action="store_true", help="no progress and no summary")
    add_layout_options(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.formats import read_problems
    from afazio.judging import Judge
    from afazio.learning import learn

    def report(message: str) -> None:
        if not args.quiet:
            print(message, file=sys.stderr)

    _check_output(args.output, args.overwrite, [args.file, *args.lexicon, *args.rules])
    problems = read_problems(args.file, layout_from(args))
    learnt = learn(problems, Judge(options_from(args)), args.least_evidence, report)
    try:
        args.output.write_text(learnt.text(), encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {args.output}: {error.strerror}") from error
    report(
        f"wrote {len(learnt.facts)} facts to {args.output}; of {learnt.problems} problems, "
        f"{learnt.right_before} were right without them and {learnt.right_after} are with them"
    )


def _check_output(path: Path, overwrite: bool, inputs: list[str]) -> None:
    """Refuse before the long work, not after it."""
    if path.is_dir() or not os.access(path.resolve().parent, os.W_OK):
        raise InputError(f"cannot write {path}: name a file in a folder that can be written")
    if any(path.resolve() == Path(name).resolve() for name in inputs):
        raise InputError(f"{path} is also an input; write the learnt facts to another file")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists; --overwrite replaces it")
