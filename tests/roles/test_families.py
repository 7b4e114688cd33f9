"""Tree families: their derived variations, their order, and every rule's example."""

from pathlib import Path

import pytest

from afazio import InputError, Options, label_roles
from afazio.cli import main
from afazio.parsing import load_parser
from afazio.prolog import bridge
from afazio.roles import family_rules, rule_lattice

INSTRUMENTAL = """
rule using_active
    example "The man will open the door with the key"
    match   active(V), V -nsubj-> Agent, V -obj-> Thing, V -obl-> Tool, marker(V, Tool, with),
            lemma(V, open), governs(V, Tool, _)
    unless  family(V, _, _)
    add     family(V, using, active), slot(V, subject, Agent), slot(V, object, Thing).

rule using_passive
    example "The door will be opened with the key by the man"
    match   passive(V), V -nsubj-> Thing, V -obl:agent-> Agent, V -obl-> Tool,
            marker(V, Tool, with), lemma(V, open), governs(V, Tool, _)
    unless  family(V, _, _)
    add     family(V, using, passive), slot(V, subject, Agent), slot(V, object, Thing).

rule using_short_passive
    example "The door will be opened with the key"
    match   passive(V), V -nsubj-> Thing, V -obl-> Tool, marker(V, Tool, with), lemma(V, open),
            governs(V, Tool, _)
    unless  family(V, _, _)
    add     family(V, using, short_passive), slot(V, object, Thing).
"""


@pytest.fixture(scope="module", autouse=True)
def _helpers():
    bridge.load(Path(__file__).with_name("fired.pl"))


def test_every_rule_fires_on_its_example():
    examples = dict(bridge.call("fired", "role_examples"))
    assert len(examples) > 650
    # The costlier parse is only for the examples that the usual one does not serve.
    for thorough in (False, True):
        groups = load_parser().parse([[text] for text in examples.values()], thorough=thorough)
        trials = [
            [rule, [analysis.to_term() for analysis in group[0][0].analyses]]
            for rule, group in zip(examples, groups, strict=True)
        ]
        for rule in bridge.call("fired", "firing", trials):
            del examples[rule]
    assert not examples


def test_there_are_forty_families():
    assert len({rule.family for rule in family_rules()}) >= 40


def test_no_rule_runs_before_a_more_specific_one():
    assert bridge.call("fired", "misordered") == []


def test_no_shipped_rules_are_equivalent():
    assert rule_lattice().equivalent == []


def test_the_long_passive_lies_below_the_short():
    lattice = rule_lattice(["nx0Vnx1"])

    def above(rule):
        direct = {general for general, specific in lattice.covers if specific == rule}
        return direct.union(*map(above, direct))

    assert above("transitive_passive") == {"transitive_short_passive"}
    assert "transitive_passive" in above("transitive_passive_relative")
    assert above("transitive_active") == set()
    assert '"transitive_short_passive" -> "transitive_passive";' in lattice.dot()
    with pytest.raises(InputError, match="no family named"):
        rule_lattice(["nx9V"])


def test_three_base_patterns_give_a_user_every_variation(tmp_path):
    file = tmp_path / "using.pl"
    file.write_text(INSTRUMENTAL)
    options = Options(rules=[str(file)])
    variations = {rule.variation for rule in family_rules(options) if rule.family == "using"}
    assert {rule.variation for rule in family_rules() if rule.family == "nx0Vnx1"} <= variations
    [sentence] = label_roles("The door that Ann opened with a key creaked.", options)
    [found] = [predicate for predicate in sentence.predicates if predicate.lemma == "open"]
    assert (found.family, found.variation) == ("using", "object_relative")


def test_equivalent_rules_are_reported(tmp_path, capsys):
    file = tmp_path / "again.pl"
    file.write_text(
        'rule again_active example "Ann sang" match W -nsubj-> Who, active(W)\n'
        "    unless family(W, _, _) add family(W, again, active), slot(W, subject, Who).\n"
    )
    assert main(["roles", "--equivalent", "--rules", str(file)]) == 0
    assert "intransitive_active = again_active" in capsys.readouterr().out.splitlines()
