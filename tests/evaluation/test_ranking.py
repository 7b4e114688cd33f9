import random

import pytest

from afazio.errors import InputError
from afazio.evaluation.ranking import Result, rank


def results(**rows):
    return [
        Result(name[0], name, f"corpus {number}", score)
        for name, scores in rows.items()
        for number, score in enumerate(scores)
    ]


def places(**rows):
    return [(s.place, s.submission, s.rank_sum) for s in rank(results(**rows))]


def test_ranks_count_and_not_margins():
    assert places(a=[0.5, 0.5, 0.1], b=[0.4, 0.4, 0.9]) == [(1, "a", 4), (2, "b", 5)]


def test_a_submission_is_ranked_whole_and_among_all_others():
    assert places(a1=[0.9, 0.1], a2=[0.2, 0.9], b=[0.1, 0.5]) == [(1, "a2", 3), (2, "b", 5)]


def test_ties():
    assert places(a=[0.5], b=[0.5], c=[0.1]) == [(1, "a", 1.5), (1, "b", 1.5), (3, "c", 3)]
    assert places(a=[0.6, 0.1], b=[0.5, 0.9]) == [(1, "b", 3), (2, "a", 3)]


def test_leaving_out_a_corpus_ranks_last_on_it():
    assert places(a=[0.1], b=[0.2, 0.0]) == [(1, "b", 2), (2, "a", 4)]


def test_a_repeated_score_is_refused():
    with pytest.raises(InputError, match="two scores"):
        rank(results(a=[0.1]) * 2)


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_rows_does_not_matter(seed):
    draw = random.Random(seed)
    rows = results(**{name: draw.choices([0.1, 0.2], k=3) for name in ["a1", "a2", "b", "c"]})
    assert rank(draw.sample(rows, len(rows))) == rank(rows)


def test_a_spreadsheet_of_scores(tmp_path, afazio):
    path = tmp_path / "scores.csv"
    path.write_text("Team;Corpus;Score\nred;laws;0,25\nblue;laws;0,5\n", encoding="utf-8-sig")
    assert afazio("rank", path)[1].splitlines()[1].split()[:2] == ["1", "blue"]
    path.write_text("team,corpus,score\nred,laws,high\n")
    status, _, err = afazio("rank", path)
    assert status == 2
    assert "line 2" in err


def test_tied_submissions_share_the_mean_of_their_ranks():
    chance = random.Random(0)
    scores = [chance.randrange(5) for _ in range(40)]
    for standing in rank(Result(str(team), "1", "c", score) for team, score in enumerate(scores)):
        own = scores[int(standing.team)]
        better = sum(score > own for score in scores)
        assert standing.place == better + 1
        assert standing.rank_sum == better + (scores.count(own) + 1) / 2
