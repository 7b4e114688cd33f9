"""The options of every command that judges text."""

import argparse

from afazio.options import READINGS, Options

_DEFAULTS = Options()


def add_lexicon_option(parser: argparse._ActionsContainer) -> None:
    """Add `--lexicon`."""
    parser.add_argument(
        "--lexicon", action="append", default=[], metavar="FILE", help="add lexical facts"
    )


def add_analysis_options(parser: argparse._ActionsContainer) -> None:
    """Add `--lexicon`, `--rules` and `--parser`."""
    add_lexicon_option(parser)
    parser.add_argument(
        "--rules", action="append", default=[], metavar="FILE", help="add rules (they are code)"
    )
    parser.add_argument(
        "--parser",
        default=_DEFAULTS.parser,
        help="spacy (the default cascade), sm, md, trf, stanza, or a CoNLL-U file",
    )


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add an option for each field of `Options`."""
    group = parser.add_argument_group("judging")
    add_analysis_options(group)
    group.add_argument(
        "--prover",
        action="append",
        help="z3 (the default), cvc5, vampire or eprover; several, joined by commas, race",
    )
    group.add_argument(
        "--timeout",
        type=float,
        default=_DEFAULTS.timeout,
        metavar="SECONDS",
        help="the prover's work on one question (default: %(default)s)",
    )
    group.add_argument(
        "--readings",
        choices=READINGS,
        default=_DEFAULTS.readings,
        help="quantifier scope: surface order (the default), any reading, or all of them",
    )
    group.add_argument(
        "--same-scene", action="store_true", help="the texts describe one scene, as captions do"
    )
    group.add_argument(
        "--formal", action="store_true", help="read as a logic exercise does, with no dictionary"
    )
    group.add_argument("--strict", action="store_true", help="use no assumption in a proof")
    group.add_argument("--steps", action="store_true", help="add each proof's steps to the JSON")
    group.add_argument(
        "--assist", metavar="MODEL", help="ask this neural model where logic has no proof"
    )


def options_from(args: argparse.Namespace) -> Options:
    """The options that `add_options` parsed."""
    return Options(
        lexicons=args.lexicon,
        rules=args.rules,
        parser=args.parser,
        prover=args.prover or _DEFAULTS.prover,
        timeout=args.timeout,
        readings=args.readings,
        same_scene=args.same_scene,
        formal=args.formal,
        strict=args.strict,
        steps=args.steps,
        assist=args.assist,
    )
