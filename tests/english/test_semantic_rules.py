from pathlib import Path

from afazio import bridge
from afazio.parsing import load_parser


def test_every_semantic_rule_fires_on_its_example():
    bridge.load(Path(__file__).with_name("semantic_steps.pl"))
    examples = bridge.call("semantic_steps", "semantic_examples")
    groups = load_parser(None).parse([[text] for _, text in examples], thorough=True)
    analyses = [[a.to_term() for s in group[0] for a in s.analyses] for group in groups]
    fired = bridge.call("semantic_steps", "fired_rules", analyses)
    assert len(examples) > 100
    idle = [" on ".join(e) for e, rules in zip(examples, fired, strict=True) if e[0] not in rules]
    assert not idle, "\n".join(idle)
