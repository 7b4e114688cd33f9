"""`afazio doctor`"""

import argparse
import json
import sys
from dataclasses import asdict

from afazio.errors import MissingComponentError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the components as JSON")
    parser.add_argument(
        "--link-prolog", action="store_true", help="let plain swipl find library(afazio)"
    )
    parser.add_argument(
        "--warm", action="store_true", help="fill the cache now, so that no later command waits"
    )


def run(args: argparse.Namespace) -> None:
    from afazio import doctor

    if args.link_prolog:
        print(f"library(afazio) is linked by {doctor.link_prolog_library()}", file=sys.stderr)
    if args.warm:
        doctor.warm_cache()
    components = list(doctor.components())
    if args.json:
        print(json.dumps([asdict(component) for component in components]))
    else:
        for component in components:
            state = "present" if component.found else "MISSING" if component.required else "absent"
            detail = component.found or f"for {component.purpose}: {component.remedy}"
            print(f"{state:<8} {component.name:<27} {detail}")
    if missing := [c.name for c in components if c.required and not c.found]:
        advice = doctor.WITHOUT_TRANSFORMER if doctor.only_for_transformer(missing) else ""
        raise MissingComponentError(f"judging needs {', '.join(missing)}{advice}")
