import json

import pytest

E, C, N = "entailment", "contradiction", "neutral"


@pytest.fixture
def gold(jsonl):
    rows = [("Ann ran.", E), ("Ann did not run.", C), ("Bob swam.", N), ("Ann moved.", "-")]
    return jsonl(
        "gold",
        (
            {"id": n, "premise": "Ann ran.", "hypothesis": h, "label": label, "tags": ["run"]}
            for n, (h, label) in enumerate(rows)
        ),
    )


def answers(*pairs):
    return [{"id": key, "label": label} for key, label in pairs]


def test_answers_are_joined_by_id(gold, jsonl, afazio):
    given = jsonl("system", answers(("2", "unknown"), (0, "ENTAILMENT"), (1.0, E)))
    status, out, err = afazio("score", gold, given, "--json")
    scores = json.loads(out)
    assert (status, scores["correct"], scores["total"], scores["unknown"]) == (0, 2, 3, 1)
    assert scores["baselines"]["word_overlap"]["accuracy"] == 1
    assert "no gold label (1): 3" in err
    assert "66.7% (2 of 3" in afazio("score", gold, given)[1]


def test_every_mismatch_is_reported(gold, jsonl, afazio):
    given = jsonl("system", answers((0, E), (0, N), (9, E), (1, "perhaps")))
    for options, expected in ([], 2), (["--partial"], 0):
        status, _, err = afazio("score", gold, given, *options)
        assert status == expected
        assert "repeated ids (1): 0 at line 2" in err
        assert "unknown ids (1): 9 at line 3" in err
        assert "line 4: the label 'perhaps'" in err
        assert "missing ids (1): 2" in err


def test_a_table_without_ids_follows_the_gold(gold, tmp_path, afazio):
    path = tmp_path / "system.csv"
    path.write_text("label,prediction\n1,0\n1,2\n1,1\n1,1\n")
    assert "--labels" in afazio("score", gold, path)[2]
    out = afazio("score", gold, path, "--labels", "entailment,neutral,contradiction", "--json")[1]
    assert json.loads(out)["accuracy"] == 1


def test_ranking_by_accuracy(gold, jsonl, afazio):
    good = jsonl("good", answers((0, E), (1, C), (2, N)))
    poor = jsonl("poor", answers((0, E), (1, E), (2, E)))
    entries = [("red", poor), ("blue/old", poor), ("blue/new", good)]
    options = [word for entry in entries for word in ("--submission", *entry)]
    standings = json.loads(afazio("rank", "--gold", gold, *options, "--json")[1])
    assert [(s["team"], s["submission"], s["rank_sum"]) for s in standings] == [
        ("blue", "new", 1),
        ("red", "1", 2.5),
    ]
