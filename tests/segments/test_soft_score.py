import random

import pytest

from afazio.errors import InputError
from afazio.segments import Corpus, error_rates, read_corpora, score_corpora, soft_score


@pytest.mark.parametrize(("window", "f"), [(0, 0.2222), (1, 0.5), (2, 0.75)])
def test_near_misses_count_within_the_window(window, f):
    assert round(soft_score({10, 20, 30, 40}, {10, 11, 22, 29, 35}, window).f, 4) == f


def test_f_never_falls_as_the_window_grows():
    draw = random.Random(0)
    for _ in range(500):
        truth, predicted = (draw.sample(range(40), draw.randrange(12)) for _ in range(2))
        scores = [soft_score(truth, predicted, window).f for window in range(5)]
        assert scores == sorted(scores)


def test_a_window_does_not_reach_into_another_corpus():
    lines = dict.fromkeys(range(1, 10), "")
    gold = [Corpus(1, lines, frozenset({2})), Corpus(2, lines, frozenset({8}))]
    crossed = [Corpus(1, lines, frozenset({8})), Corpus(2, lines, frozenset({2}))]
    assert [score.f for score in score_corpora(gold, crossed)] == [0, 0, 0]


def test_predictions_hold_every_line_or_only_starts():
    gold = [Corpus(1, dict.fromkeys([1, 2, 3], ""), frozenset({1, 3}))]
    assert score_corpora(gold, [Corpus(1, {3: ""}, frozenset({3}))])[0].recall == 0.5
    for wrong, complaint in ({1: "", 2: ""}, "lack 1 lines"), ({4: ""}, "<1.4> is not"):
        with pytest.raises(InputError, match=complaint):
            score_corpora(gold, [Corpus(1, wrong)])


def test_reading_a_corpus(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_bytes("\ufeff<2.22> Déjà vu.\r\n\r\n<2.23x> Autre <2.1> sujet.\r\n".encode())
    assert read_corpora(path) == [Corpus(2, {22: "Déjà vu.", 23: "Autre <2.1> sujet."}, {23})]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"<1.1> a\nb\n", ":2: a line must"),
        (b"<1.1> a\n<1.1x> b\n", ":2: <1.1> is repeated"),
        (b"<1.1> d\xe9j\xe0\n", "--encoding"),
        (b"", "is empty"),
    ],
)
def test_bad_corpora(tmp_path, content, complaint):
    path = tmp_path / "corpus.txt"
    path.write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        read_corpora(path)


def test_error_rates_agree_with_nltk():
    from nltk.metrics import pk, windowdiff

    chance = random.Random(0)
    lines = dict.fromkeys(range(1, 61), "text")
    for _ in range(20):
        starts = [frozenset({1, *chance.sample(range(2, 61), size)}) for size in (4, 6)]
        gold, guess = ("".join("01"[n in s] for n in range(2, 61)) for s in starts)
        rates = error_rates([Corpus(1, lines, starts[0])], [Corpus(1, lines, starts[1])])
        expected = pk(gold, guess, 6), windowdiff(gold, guess, 6)
        assert (rates.pk, rates.window_diff) == pytest.approx(expected)
