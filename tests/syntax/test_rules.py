"""Every rule fires on its example, and mends what it is meant to mend.

A rule for a slip, or for another parser's scheme, needs a tree that the default parser may not
give. given_trees.txt holds such trees, each with what the rules must make of it; misparses.conllu
holds the models' own slips, under the name of the rule that mends each.
"""

import random
import re
from pathlib import Path

import pytest

from afazio.parsing import load_parser, read_conllu
from afazio.support import paths

RULES = {
    name: example
    for file in sorted((paths.RULES / "syntax").rglob("*.pl"))
    for name, example in re.findall(
        r'^rule (\w+)\n\s+example "(.*)"', file.read_text("utf-8"), re.MULTILINE
    )
}
GIVEN = {
    text: (words, scheme, expected)
    for text, scheme, words, expected in re.findall(
        r"^(\S.*) \| (\w+)\n([^=]*)=> (.*)",
        Path(__file__).with_name("given_trees.txt").read_text("utf-8"),
        re.MULTILINE,
    )
}
MISPARSES = Path(__file__).with_name("misparses.conllu")
MISPARSED = {
    rule: ["spacy", sentence.analyses[0].to_term()[1]]
    for rule, sentence in zip(
        re.findall(r"# sent_id = (\w+)", MISPARSES.read_text("utf-8")),
        read_conllu(MISPARSES),
        strict=True,
    )
}
SPACY_ONLY = {"prep", "pobj", "pcomp", "dobj", "attr", "acomp", "agent", "dative", "relcl", "oprd"}


@pytest.fixture(scope="module")
def parses():
    texts = sorted({RULES[rule] for rule in RULES.keys() - MISPARSED.keys()} - set(GIVEN))
    groups = load_parser(None).parse([[text] for text in texts], thorough=True)
    return {
        text: [analysis.to_term() for analysis in group[0][0].analyses]
        for text, group in zip(texts, groups, strict=True)
    }


# How the problem's other text reads the same words.
OTHER_TEXT = {
    "phrase_read_as_in_other_text": ("in", "1990", "shop"),
    "description_read_as_in_other_text": ("clause", "sing", "sister"),
    "pair_in_the_other_order": ("pair", "cat", "dog"),
    "class_joins_its_name": ("province", "teruel", "/one_name"),
    "link_of_joined_name": ("province", "teruel", "/one_name"),
    "denial_covers_all_occasions": ("denied", "take", "/one_occasion"),
    "compound_spelt_out": ("link", "tobacco", "tax", ["on", "nn", []]),
    "modifier_goes_with_its_part": ("link", "tobacco", "tax", ["on", "nn", ["pipe"]]),
    "phrase_summed_up": ("link", "tobacco", "tax", "unmarked"),
}


@pytest.mark.parametrize(("rule", "example"), RULES.items(), ids=list(RULES))
def test_rule_fires_on_its_example(rule, example, parses, written, rewritten):
    if rule in MISPARSED:
        terms = [MISPARSED[rule]]
    else:
        terms = [written(*GIVEN[example][:2])] if example in GIVEN else parses[example]
    if rule.startswith("sealed_"):
        terms = [[*term, ["sealed", 4]] for term in terms]
    if rule in OTHER_TEXT:
        other = ["attached_in", "premise", *OTHER_TEXT[rule], "following"][:6]
        terms = [[*term, other] for term in terms]
    assert any(rule in rewritten(term)["rules"] for term in terms)


@pytest.mark.parametrize("text", GIVEN)
def test_given_tree(text, written, check):
    words, scheme, expected = GIVEN[text]
    check(written(words, scheme), expected)


def test_any_word_order_gives_a_tree(rewritten):
    """Shuffled words and heaped expressions draw the parser's strangest trees."""
    chance = random.Random(0)
    sentences = [text.split() for text in sorted(set(RULES.values()))]
    texts = [" ".join(chance.sample(words, len(words))) for words in sentences * 2]
    listed = (paths.LEXICONS / "expressions.pl").read_text("utf-8")
    phrases = [w.replace(",", "") for w in re.findall(r"expression\(\[([a-z, ]+)\]", listed)]
    phrases += ["Ann", "sang", "dogs", "three", "the man"] * 20
    texts += [" ".join(chance.sample(phrases, 5)) for _ in range(300)]
    for group in load_parser("sm").parse([[text] for text in texts]):
        for sentence in group[0]:
            graph = rewritten(sentence.analyses[0].to_term())
            numbers = [number for number, *_ in graph["words"]]
            assert sorted(word for *_, word in graph["basic"]) == numbers, sentence.text
            assert not SPACY_ONLY & {relation for _, relation, _ in graph["basic"]}, sentence.text
            reached = {0}
            for _ in numbers:
                reached |= {word for head, _, word in graph["basic"] if head in reached}
            assert reached == {0, *numbers}, sentence.text
