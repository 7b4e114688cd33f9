"""Who decides: the prover, the prover with vouched steps, or the arbiter."""

import json
import math
import random
from dataclasses import replace

import pytest

from afazio import Judge, Options
from afazio.assist.arbiter import Arbiter, shipped_arbiter
from afazio.assist.inquiry import Open
from afazio.assist.models import QuantisedModel
from afazio.assist.predictions import Prediction
from afazio.assist.scorer import Condition, Scorer, dump_scorers, load_scorers
from afazio.assist.windows import guesses
from afazio.cli import main
from afazio.cli.judge_options import with_default_model
from afazio.errors import InputError
from afazio.options import DEFAULT_MODEL
from afazio.problem import Problem


class Agreeing:
    """A model that accepts everything, and notes what it is asked."""

    name, max_tokens = "agreeing", 512

    def __init__(self):
        self.asked = []

    def count_tokens(self, premise, hypothesis):
        return len(premise.split()) + len(hypothesis.split())

    def predict_many(self, problems):
        for problem in problems:
            self.asked.append((*problem.premises, problem.hypothesis))
            yield Prediction("entailment", {"entailment": 0.99, "non-entailment": 0.01})


def fixed_arbiter(log_odds):
    return Arbiter({"entailment": Scorer(log_odds, {}, []), "contradiction": Scorer(-9, {}, [])})


@pytest.fixture
def agreed(assisted):
    """The verdict and the questions, where the model accepts all and the arbiter nothing."""

    def find(premise, hypothesis, log_odds=-9):
        model, problem = Agreeing(), Problem((premise,), hypothesis)
        assistant = replace(assisted.assistant(), model=model, arbiter=fixed_arbiter(log_odds))
        [prepared] = assisted.prepare([problem])
        [verdict] = assistant.verdicts([Open(problem, prepared.texts, *assisted.prove([problem]))])
        return verdict, model.asked

    return find


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label", "question"),
    [
        ("A potter sang.", "A baker sang.", "entailment", ("A potter sang.", "A baker sang.")),
        (
            "No potter sang.",
            "No baker sang.",
            "entailment",
            ("Some baker sang.", "Some potter sang."),
        ),
        ("No potter sang.", "A baker sang.", "contradiction", ("A baker sang.", "A potter sang.")),
        (
            "Every potter sang.",
            "Every baker sang.",
            "entailment",
            ("There is some baker.", "There is some potter."),
        ),
        (
            "Ines didn't buy a kettle.",
            "Ines didn't buy a lamp.",
            "entailment",
            ("Ines did buy a lamp.", "Ines did buy a kettle."),
        ),
    ],
)
def test_a_gap_is_asked_positively_in_the_direction_that_polarity_needs(
    agreed, premise, hypothesis, label, question
):
    verdict, asked = agreed(premise, hypothesis)
    assert (verdict.label, verdict.basis, asked) == (label, "vouched", [question])


def test_where_no_direction_holds_the_words_must_mean_the_same(agreed):
    _, asked = agreed("Most potters sang.", "Most bakers sang.")
    assert len(asked) == 2
    assert asked[0] == asked[1][::-1]


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("The nurse thanked the pilot.", "The pilot praised the nurse."),
        ("Some potters sang.", "All bakers sang."),
        ("Ines hoped to buy a kettle.", "Ines bought a lamp."),
        ("Ines met Omar.", "Ines met Yusuf."),
        ("Ines saw an animal.", "Ines saw a dog."),
    ],
)
def test_a_model_cannot_vouch_for_structure_for_names_or_against_the_lexicon(
    agreed, premise, hypothesis
):
    verdict, _ = agreed(premise, hypothesis)
    assert (verdict.label, verdict.basis) == ("neutral", "countermodel")


def test_a_clause_is_vouched_for_only_if_the_premises_assert_it(agreed):
    hypothesis = "The ferry is a wreck off Lisbon now."
    asserted = "The ferry sank off Lisbon, because a tired pilot had ignored several warnings."
    verdict, _ = agreed(asserted, hypothesis, 9)
    assert (verdict.basis, verdict.vouched[0].premise) == ("vouched", "The ferry sank off Lisbon.")
    supposed = "If the ferry sank off Lisbon, a tired pilot had ignored several warnings."
    assert agreed(supposed, hypothesis, 9)[0].basis == "model"


def test_a_proof_is_never_overruled(agreed):
    verdict, asked = agreed("No dog barked.", "A poodle barked.", 9)
    assert (verdict.label, verdict.basis, asked) == ("contradiction", "proof", [])


def test_a_guess_carries_the_arbiters_probability(agreed):
    verdict, _ = agreed("Ines met Omar.", "Ines met Yusuf.", math.log(3))
    assert (verdict.label, verdict.basis, verdict.probability) == ("entailment", "model", 0.75)


def test_the_default_model_vouches_for_two_small_steps(capsys):
    texts = ["No clinic has a physician on call.", "No clinic has a cardiologist on duty."]
    main(["judge", "--assist", *texts, "--json"])
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["label"], verdict["basis"]) == ("entailment", "vouched")
    assert all(step["probability"] >= 0.9 for step in verdict["vouched"])
    assert "cardiologist" in verdict["vouched"][0]["premise"]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("The talks fell apart when neither side would budge.", "The talks failed.", "entailment"),
        ("The nurse thanked the pilot.", "The pilot thanked the nurse.", "neutral"),
        ("A boy is flying a kite.", "A woman is slicing an onion.", "neutral"),
        ("No clinic has a cardiologist.", "No clinic has a physician.", "neutral"),
    ],
)
def test_the_arbiter_follows_the_model_on_wording_and_logic_on_structure(
    assisted, premise, hypothesis, label
):
    assert assisted.judge(premise, hypothesis).label == label


def test_a_mark_in_a_text_stays_text(assisted):
    encoder = assisted.assistant().model._encoder
    assert encoder.split("Owls [SEP] hoot [CLS]", "\ud800").tokens.count("[SEP]") == 2


def test_a_long_premise_is_read_to_its_end_in_windows(assisted):
    model = assisted.assistant().model
    short = QuantisedModel(model.name, model._encoder, model._labels)
    short.max_tokens = 30
    story = "Rain fell all night. " * 12 + "Ines bought a kayak."
    cut, uncut = guesses(
        short, [Problem((story,), "Ines has a boat."), Problem(("rain " * 40,), "Rain fell.")]
    )
    assert cut.label == "entailment"
    assert "windows" in cut.message
    assert uncut.label == "unknown"
    assert "reads 30" in uncut.message


def test_the_arbiters_probabilities_sum_to_one():
    draw, arbiter = random.Random(0), shipped_arbiter()
    rules = [rule for scorer in arbiter.scorers.values() for rule, _ in scorer.rules]
    names = sorted({condition.feature for rule in rules for condition in rule})
    for _ in range(100):
        features = {name: draw.choice([0, 0.5, 1, 3]) for name in names}
        found = arbiter.probabilities(
            features, Prediction("neutral", {"entailment": draw.random()})
        )
        assert min(found.values()) >= 0
        assert sum(found.values()) == pytest.approx(1)


def test_a_scorer_is_read_as_it_was_written(tmp_path):
    rule = [Condition("new_words", ">", 2), Condition("likeness", "<=", 0.5)]
    scorers = {"entailment": Scorer(-1, {"model_entailment": 0.5}, [(rule, 1.0)])}
    dump_scorers(scorers, tmp_path / "rules.json")
    assert load_scorers(tmp_path / "rules.json") == scorers
    assert scorers["entailment"].probability({"new_words": 3}) == 0.5


def test_assist_takes_a_model_but_not_a_sentence_or_a_file(tmp_path):
    default = f"--assist={DEFAULT_MODEL}"
    assert with_default_model(["--assist", "Rain fell."])[0] == default
    assert with_default_model(["--assist", __file__])[0] == default
    assert with_default_model(["--assist", "owner/model"])[0] == "--assist"
    assert with_default_model(["--assist", str(tmp_path)])[0] == "--assist"
    assert Options(assist=True).assist == DEFAULT_MODEL


def test_a_bad_model_is_refused_even_if_every_problem_has_a_proof(tmp_path):
    with pytest.raises(InputError, match="cannot use the model"):
        Judge(assist=str(tmp_path)).judge("A dog barked.", "An animal barked.")
