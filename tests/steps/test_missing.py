"""What a neutral verdict says is missing."""

import pytest

from afazio import why_not


@pytest.mark.parametrize(
    ("premises", "hypothesis", "missing", "countermodel"),
    [
        (
            "Every dog barks. Rex is an animal.",
            "Rex barks.",
            "Rex is a dog.",
            "Rex is not a dog. Rex does not bark.",
        ),
        (
            "Ann is a cook or a pilot.",
            "Ann is a pilot.",
            "Ann is not a cook.",
            "Ann is a cook. Ann is not a pilot.",
        ),
        (
            "An animal barked.",
            "A dog barked.",
            "The animal is a dog.",
            "The animal is not a dog. No dog barked.",
        ),
    ],
)
def test_the_missing_sentence_would_prove_it(judge, premises, hypothesis, missing, countermodel):
    gap = why_not(premises, hypothesis, judge)
    assert gap.missing == ((missing,),)
    assert " ".join(gap.countermodel) == countermodel
    assert judge.judge([premises, missing], hypothesis).label == "entailment"


def test_several_conditions_can_be_missing_together(judge):
    gap = why_not("Every baker who sings is happy. Bo is tall.", "Bo is happy.", judge)
    assert [set(sentences) for sentences in gap.missing] == [{"Bo is a baker.", "Bo sings."}]


@pytest.mark.parametrize(
    ("premises", "hypothesis"),
    [
        ("Tom has three apples. Mary has five apples.", "Tom has a pear."),
        ("Ann saw a cat.", "Ann saw a dog."),
    ],
)
def test_no_countermodel_is_better_than_a_senseless_one(judge, premises, hypothesis):
    gap = why_not(premises, hypothesis, judge)
    assert gap.unsupported and not gap.countermodel and not gap.missing


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("A council approved a plan.", "A council rejected a plan."),
        ("Ann accepted an offer.", "Ann declined an offer."),
        ("Ann praised a poet.", "Ann criticized a poet."),
        ("Ann bought a car.", "Ann sold a car."),
        ("An animal barked.", "A dog barked."),
        ("A tunnel flooded.", "A van flooded."),
        ("Ann saw a cat.", "Ann saw a dog."),
    ],
)
def test_no_fact_is_offered_that_the_lexicons_speak_against(judge, premise, hypothesis):
    assert why_not(premise, hypothesis, judge).completions == ()


def test_a_likely_fact_on_known_words_is_offered(judge):
    gap = why_not("Ann fed a hamster.", "Ann fed a pet.", judge)
    assert gap.questions == ("Is every hamster a pet?",)


def test_an_unknown_word_is_named_and_asked_about(judge):
    gap = why_not("Every dog barks. Rex is a schnoodle.", "Rex barks.", judge)
    assert gap.unknown == ("schnoodle",)
    assert gap.questions == ("Is every schnoodle a dog?",)
    assert why_not("Zorbo's geese swam quickly.", "Ann sang.", judge).unknown == ()
