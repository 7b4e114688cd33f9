from pathlib import Path

import pytest

from afazio.parsing import load_parser
from afazio.prolog import bridge


@pytest.fixture(scope="module")
def examples():
    """Each semantic rule's name, its example, and the example's analyses."""
    bridge.load(Path(__file__).with_name("semantic_steps.pl"))
    named = bridge.call("semantic_steps", "semantic_examples")
    groups = load_parser(None).parse([[text] for _, text in named], thorough=True)
    assert len(named) > 100
    return [
        (name, text, [a.to_term() for s in group[0] for a in s.analyses])
        for (name, text), group in zip(named, groups, strict=True)
    ]


def test_every_semantic_rule_fires_on_its_example(examples):
    fired = bridge.call("semantic_steps", "fired_rules", [found for _, _, found in examples])
    idle = [
        f"{name} on {text}"
        for (name, text, _), rules in zip(examples, fired, strict=True)
        if name not in rules
    ]
    assert not idle, "\n".join(idle)


def test_no_skipped_rule_would_have_matched(examples):
    firsts = [found[0] for _, _, found in examples]
    missed = bridge.call("semantic_steps", "missed_by_triggers", firsts)
    assert [examples[position][1] for position in missed] == []
