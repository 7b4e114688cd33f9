"""The options of every command that judges text."""

import argparse
import os
from collections.abc import Sequence

from afazio.options import DEFAULT_MODEL, READINGS, Options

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


def add_options(parser: argparse.ArgumentParser, assisted: bool = False) -> None:
    """Add an option for each field of `Options`. `assisted` makes assistance the default."""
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
        "--assist",
        nargs="?",
        const=DEFAULT_MODEL,
        default=DEFAULT_MODEL if assisted else None,
        metavar="MODEL",
        help="ask a neural model where logic has no proof; the default one is fetched on first use",
    )
    group.add_argument(
        "--no-assist", dest="assist", action="store_const", const=None, help="give proofs only"
    )


def with_default_model(words: Sequence[str]) -> list[str]:
    """Keep `--assist` from taking the sentence or the file after it for a model's name."""

    def is_text(word: str) -> bool:
        is_sentence = len(word.split()) > 1 or word.endswith((".", "?", "!"))
        return word == "-" or (not os.path.isdir(word) and (is_sentence or os.path.exists(word)))

    return [
        f"--assist={DEFAULT_MODEL}" if word == "--assist" and is_text(following) else word
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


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
