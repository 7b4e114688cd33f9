"""What a suite is made of: kinds of problem, each with a recipe for sampling it."""

import difflib
import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from afazio.errors import InputError
from afazio.prolog import bridge
from afazio.suites.constraints import OTHER, Constraint, as_constraints
from afazio.suites.inputs import is_number, read_json

SUITES = ("syntax", "lexical", "quantifiers", "implicatives", "mixed")

MAX_DEPTH = 3

_BUILT_IN = Path(__file__).with_name("builtin")
_LABELS = {"entailment": 0.5, "contradiction": 0.2, "neutral": 0.3}
_KEYS = ("include", "defaults", "kinds", "labels", "balance", "overlap", "vocabulary")
_CHANCES = ("adjective", "adverb", "negation", "place", "relative")
_CHOICES = {
    "clauses": (
        *("simple", "adjectival", "nominal", "event_argument", "temporal", "control", "that"),
        *("that_control", "control_control", "that_that", "that_control_control"),
    ),
    "determiners": ("name", "the", "the_plural", "a", "every", "no", "notevery"),
    "tenses": ("past", "present", "future"),
}
_RECIPE: dict[str, Any] = {
    "share": 1,
    "depth": 1,
    "clauses": {"simple": 1},
    "families": {"intransitive": 2, "transitive": 6, "ditransitive": 2, "prepositional": 1},
    "determiners": {"name": 3, "the": 4, "the_plural": 1, "a": 3},
    "tenses": {"past": 8, "present": 1, "future": 1},
    "chances": {"adjective": 0.2, "adverb": 0.15, "negation": 0.2, "place": 0.2, "relative": 0.1},
    "changes": {"paraphrase": 2, "swap_arguments": 2, "drop_modifier": 2, "negate": 1},
}


@dataclass(frozen=True, slots=True)
class Specification:
    """A checked specification."""

    recipes: Mapping[str, Mapping[str, object]]
    """For each kind, the dict that `prolog/generation/sampler.pl` reads."""
    constraints: list[Constraint]
    """On the labels, on the kinds if there are any, then the user's."""
    overlap: float


def built_in(name: str) -> object:
    """The specification of a built-in suite, as its JSON file has it."""
    return read_json(_BUILT_IN / f"{name}.json")


def check_specification(given: object, where: str, lexicons: str) -> Specification:
    """Check a specification and fill in its defaults. `where` names it in messages."""
    spec = _table(given, _KEYS, where)
    terms = bridge.call("suites", "specification_terms", lexicons)
    vocabulary = _table(spec.get("vocabulary", {}), ("only", "without"), f"{where}: vocabulary")
    words = {
        key: _names(vocabulary.get(key, []), terms["words"], f"{where}: vocabulary: {key}")
        for key in ("only", "without")
    }
    recipes, shares = {}, {}
    for kind, recipe in _kinds(spec, where).items():
        recipes[kind] = _recipe(recipe, terms, words, f"{where}: {kind}")
        shares[f"kind:{kind}"] = Fraction(_positive(recipe["share"], f"{where}: {kind}: share"))
    total = sum(shares.values())
    kinds = Constraint.from_shares({kind: share / total for kind, share in shares.items()})
    labels = _table(
        spec.get("labels", _LABELS), [*_LABELS, "non-entailment", OTHER], f"{where}: labels"
    )
    own = as_constraints(spec["balance"], f"{where}: balance") if spec.get("balance") else []
    overlap = _probability(spec.get("overlap", 0.5), f"{where}: overlap")
    return Specification(
        recipes, [Constraint.from_shares(labels, f"{where}: labels"), kinds, *own], overlap
    )


def _kinds(spec: Mapping[str, Any], where: str) -> dict[str, dict[str, Any]]:
    """Each kind's recipe over the defaults. Each included suite has the share of one kind."""
    defaults = _table(spec.get("defaults", {}), _RECIPE, f"{where}: defaults")
    kinds = {}
    for name in _names(spec.get("include", []), SUITES, f"{where}: include"):
        included = _kinds(_table(built_in(name), _KEYS, name), name)
        total = sum(Fraction(recipe["share"]) for recipe in included.values())
        for kind, recipe in included.items():
            kinds[kind] = _over(recipe, defaults, where) | {"share": recipe["share"] / total}
    own = spec.get("kinds", {} if kinds else {"sampled": {}})
    for kind, recipe in _table(own, None, f"{where}: kinds").items():
        place = f"{where}: {kind}"
        kinds[kind] = _over(_over(_RECIPE, defaults, where), _table(recipe, _RECIPE, place), place)
    if not kinds:
        raise InputError(f"{where}: kinds is empty")
    return kinds


def _over(base: Mapping[str, Any], changes: Mapping[str, Any], where: str) -> dict[str, Any]:
    chances = _table(changes.get("chances", {}), _CHANCES, f"{where}: chances")
    return {**base, **changes, "chances": {**base["chances"], **chances}}


def _recipe(
    recipe: Mapping[str, Any], terms: Mapping[str, Any], words: Mapping[str, object], where: str
) -> dict[str, object]:
    depth = recipe["depth"]
    if not isinstance(depth, int) or not 0 <= depth <= MAX_DEPTH:
        raise InputError(f"{where}: depth must be from 0 to {MAX_DEPTH}, not {depth!r}")
    checked: dict[str, object] = {"depth": depth, **words}
    for key, allowed in {**_CHOICES, "families": terms["families"]}.items():
        checked[key] = _weights(recipe[key], allowed, f"{where}: {key}")
    checked["chances"] = {
        key: _probability(chance, f"{where}: chances: {key}")
        for key, chance in recipe["chances"].items()
    }
    checked["changes"] = [
        [_change(change, terms["edits"], f"{where}: changes"), weight]
        for change, weight in _weights(recipe["changes"], None, f"{where}: changes")
    ]
    return checked | {"digest": hashlib.sha256(json.dumps(checked).encode()).hexdigest()[:16]}


def _change(text: str, edits: Collection[str], where: str) -> dict[str, object]:
    """Edits are joined by `+`. A final `>` keeps the edited sentence as the hypothesis."""
    names = [name.strip() for name in text.rstrip("> ").split("+")]
    one_way = text.rstrip().endswith(">")
    return {"edits": _names(names, edits, where), "both_ways": "false" if one_way else "true"}


def _weights(value: object, allowed: Collection[str] | None, where: str) -> list[list[Any]]:
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        value = dict.fromkeys(value, 1)
    weights = _table(value, allowed, where)
    if not weights:
        raise InputError(f"{where} is empty")
    return [[name, float(_positive(w, f"{where}: {name}"))] for name, w in weights.items()]


def _table(value: object, allowed: Collection[str] | None, where: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError(f"{where} must be a JSON object")
    if allowed is not None:
        _names(list(value), allowed, where)
    return value


def _names(value: object, allowed: Collection[str], where: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise InputError(f"{where} must be a list of names")
    known = sorted(set(allowed))
    for name in value:
        if name not in known:
            close = difflib.get_close_matches(name, known, 3)
            hint = ", ".join(known if len(known) < 40 and not close else close)
            raise InputError(f"{where}: unknown name {name!r}" + (f"; try {hint}" if hint else ""))
    return value


def _positive(value: Any, where: str) -> Any:
    if not (is_number(value) or isinstance(value, Fraction)) or not 0 < value < 1e9:
        raise InputError(f"{where} must be a positive number, not {value!r}")
    return value


def _probability(value: Any, where: str) -> float:
    if not is_number(value) or not 0 <= value <= 1:
        raise InputError(f"{where} must be from 0 to 1, not {value!r}")
    return float(value)
