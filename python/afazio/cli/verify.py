"""`afazio verify VERDICTS`"""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import Any

from afazio.errors import InputError
from afazio.support.output import without_controls
from afazio.verification import DEFAULT_TIMEOUT, verify

_NOT_CHECKED = "not checked: that the formulas fit the English, or that the facts cited are true"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Exits 0 if every step follows, and 1 if one does not. It is {_NOT_CHECKED}."
    parser.add_argument(
        "file", metavar="VERDICTS", help="JSON Lines written with --steps; - for standard input"
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="the prover's work on one step (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if not 0 < args.timeout <= 86_400:
        raise InputError(f"the timeout must be above 0 and at most a day, not {args.timeout}")
    proofs = steps = refused = bare = others = 0
    for line, verdict in _verdicts(args.file):
        if "steps" in verdict or "formulas" in verdict:
            faults = list(map(str, verify(verdict, args.timeout)))
        elif verdict.get("basis") in ("proof", "vouched"):
            faults, bare = ["the verdict has no steps"], bare + 1
            if not proofs:
                raise InputError(f"{args.file}:{line}: the verdict has no steps; add --steps")
        else:
            others += 1
            continue
        proofs, refused = proofs + 1, refused + bool(faults)
        steps += 0 if faults else len(verdict["steps"])
        name = f" ({verdict['id']})" if verdict.get("id") is not None else ""
        for fault in faults:
            print(without_controls(f"{args.file}:{line}{name}: {fault}"))
    print(
        f"{proofs - refused} of {proofs} proofs verified ({steps} steps); "
        f"{others} verdicts claim no proof"
    )
    print(_NOT_CHECKED, file=sys.stderr)
    return 1 if refused else 0


def _verdicts(file: str) -> Iterator[tuple[int, dict[str, Any]]]:
    from afazio.formats import read_rows

    for row in read_rows(file):
        yield row.line, dict(row.fields)
