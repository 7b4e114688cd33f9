"""What a suite is made of: kinds of problem, each with a recipe for sampling it."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from afazio.errors import InputError
from afazio.prolog import bridge
from afazio.suites.checks import (
    as_counts,
    as_names,
    as_positive,
    as_probability,
    as_table,
    as_weights,
)
from afazio.suites.constraints import OTHER, Constraint, as_constraints
from afazio.suites.inputs import read_json

# These could draw the same pair, so each has a territory: `prolog/generation/territories.pl`.
_ONE_PREMISE = ("syntax", "lexical", "quantifiers", "implicatives", "mixed")
SUITES = (
    *_ONE_PREMISE,
    "reasoning",
    "connectives",
    "numbers",
    "comparatives",
    "time",
    "presupposition",
    "modals",
)

MAX_DEPTH = 3
MAX_PROOF_DEPTH = 10
MAX_DISTRACTORS = 30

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
    "load": 100,
    "clauses": {"simple": 1},
    "families": {"intransitive": 2, "transitive": 6, "ditransitive": 2, "prepositional": 1},
    "determiners": {"name": 3, "the": 4, "the_plural": 1, "a": 3},
    "tenses": {"past": 8, "present": 1, "future": 1},
    "chances": {"adjective": 0.2, "adverb": 0.15, "negation": 0.2, "place": 0.2, "relative": 0.1},
    "changes": {"paraphrase": 2, "swap_arguments": 2, "drop_modifier": 2, "negate": 1},
}
_REASONING: dict[str, Any] = {
    "topic": "reasoning",
    "share": 1,
    "depth": list(range(1, MAX_PROOF_DEPTH + 1)),
    "distractors": list(range(2, 11)),
    "order": ["shuffled"],
    "rules": ["universal"],
    "vocabulary": ["ordinary"],
}
_REASONING_CHOICES = {
    "order": ("forward", "backward", "shuffled"),
    "vocabulary": ("ordinary", "invented", "contrary"),
}
_TOPIC: dict[str, Any] = {"topic": None, "share": 1, "forms": None}


@dataclass(frozen=True, slots=True)
class Specification:
    """A checked specification."""

    recipes: Mapping[str, Mapping[str, object]]
    """For each kind, the dict that `prolog/generation/sampler.pl` or its topic reads."""
    constraints: list[Constraint]
    """On the labels, on the kinds if there are any, then the user's."""
    overlap: float
    stream: str = ""
    """Joins the seed, so that a suite does not repeat the problems of those that it includes."""


def built_in(name: str) -> object:
    """The specification of a built-in suite, as its JSON file has it."""
    return read_json(_BUILT_IN / f"{name}.json")


def check_specification(
    given: object, where: str, lexicons: str, suite: str | None = None
) -> Specification:
    """Check a specification and fill in its defaults.

    `where` names it in messages, and `suite` is the built-in suite that it is, if any.
    """
    territory = [_ONE_PREMISE.index(suite), len(_ONE_PREMISE)] if suite in _ONE_PREMISE else [0, 1]
    spec = as_table(given, _KEYS, where)
    terms = bridge.call("suites", "specification_terms", lexicons)
    vocabulary = as_table(spec.get("vocabulary", {}), ("only", "without"), f"{where}: vocabulary")
    words = {
        key: as_names(vocabulary.get(key, []), terms["words"], f"{where}: vocabulary: {key}")
        for key in ("only", "without")
    }
    recipes, shares = {}, {}
    for kind, recipe in _kinds(spec, where).items():
        check = _composed_recipe if "topic" in recipe else _recipe
        recipes[kind] = check(recipe, terms, words, f"{where}: {kind}") | {"territory": territory}
        shares[f"kind:{kind}"] = Fraction(as_positive(recipe["share"], f"{where}: {kind}: share"))
    total = sum(shares.values())
    kinds = Constraint.from_shares({kind: share / total for kind, share in shares.items()})
    included = spec.get("include", [])
    usual = _built_in(included[0]).get("labels", _LABELS) if len(included) == 1 else _LABELS
    labels = as_table(
        spec.get("labels", usual), [*_LABELS, "non-entailment", OTHER], f"{where}: labels"
    )
    own = as_constraints(spec["balance"], f"{where}: balance") if spec.get("balance") else []
    overlap = as_probability(spec.get("overlap", 0.5), f"{where}: overlap")
    constraints = [Constraint.from_shares(labels, f"{where}: labels"), kinds]
    constraints += own or _depth_shares(recipes.values())
    return Specification(recipes, constraints, overlap, " ".join(included))


def _built_in(name: str) -> Mapping[str, Any]:
    return as_table(built_in(name), _KEYS, name)


def _depth_shares(recipes: Collection[Mapping[str, Any]]) -> list[Constraint]:
    """If all kinds choose among the same depths of proof, the suite has just those shares."""
    depths = next(iter(recipes)).get("depth")
    if not isinstance(depths, list) or any(recipe.get("depth") != depths for recipe in recipes):
        return []
    total = sum(weight for _, weight in depths)
    return [Constraint.from_shares({f"depth:{n}": weight / total for n, weight in depths})]


def _kinds(spec: Mapping[str, Any], where: str) -> dict[str, dict[str, Any]]:
    """Each kind's recipe over the defaults. Each included suite has the share of one kind."""
    defaults = as_table(
        spec.get("defaults", {}), _RECIPE | _REASONING | _TOPIC, f"{where}: defaults"
    )
    kinds = {}
    for name in as_names(spec.get("include", []), SUITES, f"{where}: include"):
        included = _kinds(_built_in(name), name)
        total = sum(Fraction(recipe["share"]) for recipe in included.values())
        for kind, recipe in included.items():
            kinds[kind] = _over(recipe, defaults, where) | {"share": recipe["share"] / total}
    own = spec.get("kinds", {} if kinds else {"sampled": {}})
    for kind, recipe in as_table(own, None, f"{where}: kinds").items():
        place = f"{where}: {kind}"
        topic = as_table(recipe, None, place).get("topic", defaults.get("topic"))
        base = _RECIPE if topic is None else _REASONING if topic == "reasoning" else _TOPIC
        kinds[kind] = _over(_over(base, defaults, where), as_table(recipe, base, place), place)
    if not kinds:
        raise InputError(f"{where}: kinds is empty")
    for key in defaults:
        if not any(key in recipe for recipe in kinds.values()):
            raise InputError(f"{where}: defaults: no kind of this suite takes {key!r}")
    return kinds


def _over(base: Mapping[str, Any], changes: Mapping[str, Any], where: str) -> dict[str, Any]:
    """`base` with those changes that its sort of recipe takes."""
    recipe = {key: changes.get(key, value) for key, value in base.items()}
    if "chances" in base:
        chances = as_table(changes.get("chances", {}), _CHANCES, f"{where}: chances")
        recipe["chances"] = {**base["chances"], **chances}
    return recipe


def _composed_recipe(
    recipe: Mapping[str, Any], terms: Mapping[str, Any], words: Mapping[str, object], where: str
) -> dict[str, object]:
    [topic] = as_names([recipe["topic"]], [topic for topic, _ in terms["forms"]], f"{where}: topic")
    forms = [form for own, form in terms["forms"] if own == topic]
    checked: dict[str, object] = {"topic": topic, **words}
    if "forms" in recipe:
        given = forms if recipe["forms"] is None else recipe["forms"]
        return checked | {"forms": as_weights(given, forms, f"{where}: forms")}
    for key, allowed in {**_REASONING_CHOICES, "rules": forms}.items():
        choice = [recipe[key]] if isinstance(recipe[key], str) else recipe[key]
        checked[key] = as_weights(choice, allowed, f"{where}: {key}")
    for key, low, high in [("depth", 1, MAX_PROOF_DEPTH), ("distractors", 0, MAX_DISTRACTORS)]:
        checked[key] = as_counts(recipe[key], low, high, f"{where}: {key}")
    return checked


def _recipe(
    recipe: Mapping[str, Any], terms: Mapping[str, Any], words: Mapping[str, object], where: str
) -> dict[str, object]:
    depth = recipe["depth"]
    if not isinstance(depth, int) or not 0 <= depth <= MAX_DEPTH:
        raise InputError(f"{where}: depth must be from 0 to {MAX_DEPTH}, not {depth!r}")
    load = as_positive(recipe["load"], f"{where}: load")
    checked: dict[str, object] = {"depth": depth, "load": load, **words}
    for key, allowed in {**_CHOICES, "families": terms["families"]}.items():
        checked[key] = as_weights(recipe[key], allowed, f"{where}: {key}")
    checked["chances"] = {
        key: as_probability(chance, f"{where}: chances: {key}")
        for key, chance in recipe["chances"].items()
    }
    checked["changes"] = [
        [_change(change, terms["edits"], f"{where}: changes"), weight]
        for change, weight in as_weights(recipe["changes"], None, f"{where}: changes")
    ]
    return checked | {"digest": hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16]}


def _change(text: str, edits: Collection[str], where: str) -> dict[str, object]:
    """Edits are joined by `+`. A final `>` keeps the edited sentence as the hypothesis."""
    names = [name.strip() for name in text.rstrip("> ").split("+")]
    one_way = text.rstrip().endswith(">")
    return {"edits": as_names(names, edits, where), "both_ways": "false" if one_way else "true"}
