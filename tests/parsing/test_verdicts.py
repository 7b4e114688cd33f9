"""Parsing, seen through the judge."""

import pytest

from afazio import Judge

PROBLEMS = [
    ("Helen didn't thank Peter's niece.", "Helen thanked Peter's niece.", "contradiction"),
    ("Every cook slept. Dr. Lee is a cook.", "Dr. Lee slept.", "entailment"),
    ("Helen praised Peter.", "Peter praised Helen.", "neutral"),
]
HABITS = {
    "lower": str.lower,
    "upper": str.upper,
    "curly": lambda text: text.replace("'", "’"),
    "spaced": lambda text: text.replace(" ", "\u00a0 ")[:-1] + " .",
    "unclosed": lambda text: text[:-1],
    "accented": lambda text: text.replace("Helen", "Hélène"),
    "chinese": lambda text: text.replace("Helen", "李明"),
}


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
@pytest.mark.parametrize(("premise", "hypothesis", "expected"), PROBLEMS)
def test_typing_does_not_change_a_verdict(label, habit, premise, hypothesis, expected):
    assert label(habit(premise), habit(hypothesis)) == expected


@pytest.mark.parametrize(
    ("premise", "hypothesis", "follows"),
    [
        ("Ann bought non-toxic paint.", "Ann bought toxic paint.", False),
        ("Ann bought non-toxic paint.", "Ann bought paint.", True),
        ("Ann ate a sugar-free bun.", "Ann ate a free bun.", False),
        ("Ann met her brother-in-law.", "Ann met her brother.", False),
        ("A ten-year-old boy slept.", "A six-year-old boy slept.", False),
        ("Ann folded a red t-shirt.", "Ann folded a shirt.", True),
        ("Twenty-five boys slept.", "25 boys slept.", True),
    ],
)
def test_a_hyphenated_word_is_one_word(label, premise, hypothesis, follows):
    assert (label(premise, hypothesis) == "entailment") == follows


def test_a_user_s_own_trees_are_judged(tmp_path):
    rows = (
        "1 {0} {1} DET DT _ 2 det _ _\n"
        "2 owl owl NOUN NN _ 3 nsubj _ _\n"
        "3 slept sleep VERB VBD _ 0 root _ _\n\n"
    )
    path = tmp_path / "owls.conllu"
    path.write_text((rows.format("No", "no") + rows.format("An", "a")).replace(" ", "\t"))
    judge = Judge(parser=str(path))
    assert judge.judge("No owl slept.", "An owl slept.").label == "contradiction"
    missing = judge.judge("No owl slept.", "A hen slept.")
    assert missing.label == "unknown"
    assert "no tree for the sentence 'A hen slept.'" in missing.message
