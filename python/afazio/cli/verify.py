"""`afazio verify VERDICTS`"""

import argparse
import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from afazio.errors import InputError
from afazio.formats import read_rows, source_name
from afazio.support.output import without_controls
from afazio.verification import DEFAULT_TIMEOUT, verify

_NOT_CHECKED = "Not checked: that the formulas fit the English, or that the facts cited are true."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Exits 0 if every step follows, and 1 if one does not. {_NOT_CHECKED}"
    parser.add_argument(
        "file",
        metavar="VERDICTS",
        help="JSON Lines or a table, written with --steps; - for standard input",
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
    proofs = steps = refused = others = 0
    file = source_name(args.file)
    for row in read_rows(args.file):
        line, verdict = row.line, _decoded(row.fields)
        if "steps" in verdict or "formulas" in verdict:
            faults = list(map(str, verify(verdict, args.timeout)))
        elif verdict.get("basis") in ("proof", "vouched"):
            faults = ["the verdict has no steps"]
            if not proofs:
                raise InputError(f"{file}: line {line}: a proof without steps; judge with --steps")
        elif "basis" not in verdict:
            raise InputError(f"{file}: line {line}: not a verdict, since it has no basis")
        else:
            others += 1
            continue
        proofs, refused = proofs + 1, refused + bool(faults)
        steps += 0 if faults else len(verdict["steps"])
        name = f" ({verdict['id']})" if verdict.get("id") is not None else ""
        for fault in faults:
            print(without_controls(f"{file}: line {line}{name}: {fault}"))
    print(
        f"{proofs - refused} of {proofs} proofs verified ({steps} steps); "
        f"{others} verdicts claim no proof"
    )
    print(_NOT_CHECKED, file=sys.stderr)
    return 1 if refused else 0


def _decoded(fields: Mapping[str, object]) -> dict[str, Any]:
    """In a table, a proof's fields are JSON in their cells, and empty where there is none."""
    verdict: dict[str, Any] = dict(fields)
    for name in ("steps", "formulas"):
        if verdict.get(name, "") in ("", None):
            verdict.pop(name, None)
        elif isinstance(verdict[name], str):
            with suppress(ValueError, RecursionError):
                verdict[name] = json.loads(verdict[name])
    return verdict
