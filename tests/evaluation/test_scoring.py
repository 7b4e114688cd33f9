import random

import pytest

from afazio.errors import InputError
from afazio.evaluation.scoring import Proportion, Tally, score_labels

E, C, N, NOT, U = "entailment", "contradiction", "neutral", "non-entailment", "unknown"


def test_three_way_scores():
    scores = score_labels([E, E, E, C, C, N, N], [E, E, U, C, N, E, U])
    assert scores.accuracy == Proportion(4, 7)
    assert scores.unknown == 2
    assert (scores.decided.precision, scores.decided.recall) == (3 / 4, 3 / 5)
    assert scores.two_way.accuracy == Proportion(5, 7)
    assert scores.three_way.labels[N].precision == 1 / 3
    assert scores.confusion[E] == {E: 2, C: 0, N: 0, U: 1}


def test_any_other_answer_matches_non_entailment():
    scores = score_labels([NOT, NOT, NOT, NOT, E], [C, N, U, E, E])
    assert scores.accuracy == Proportion(4, 5)
    assert (scores.decided.precision, scores.decided.recall) == (0.5, 1.0)
    assert scores.three_way is None


def test_a_two_way_system_is_scored_two_way():
    scores = score_labels([C, N, E], [NOT, NOT, E])
    assert (scores.accuracy.value, scores.decided.recall, scores.three_way) == (1, 1, None)


def test_a_mixed_suite_is_three_way_where_it_can_be():
    assert score_labels([C, N, NOT], [C, C, C]).three_way.accuracy == Proportion(1, 2)


def test_wilson_interval():
    assert Proportion(8, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert Proportion(10, 10).interval == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_a_repeated_tag_counts_once():
    tally = Tally()
    tally.add(E, E, ["passive", "passive"])
    tally.add(E, N, ["passive"])
    assert tally.scores().by_tag == {"passive": Proportion(1, 2)}


def test_unknown_labels_are_refused():
    with pytest.raises(InputError, match="maybe"):
        score_labels([E], ["maybe"])


@pytest.mark.parametrize("seed", range(20))
def test_collapsing_labels_never_lowers_accuracy(seed):
    draw = random.Random(seed)
    scores = score_labels(draw.choices([E, C, N], k=30), draw.choices([E, C, N, U], k=30))
    assert scores.accuracy == scores.three_way.accuracy
    assert scores.two_way.accuracy.value >= scores.accuracy.value
