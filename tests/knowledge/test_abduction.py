import json

import pytest

from afazio import InputError, Judge, Problem, learn, why_not
from afazio.cli import main
from afazio.judging.abduction import MOST_TIMEOUTS, Gap
from afazio.provers import Answer

TRAINING = [
    Problem(("Ann owns a labradoodle.",), "Ann owns a dog.", "a", "entailment"),
    Problem(("Tom fed no dog.",), "Tom fed a labradoodle.", "b", "contradiction"),
    Problem(("Tom met a cyclist.",), "Tom met a baker.", "c", "entailment"),
    Problem(("A cyclist sang.",), "A baker sang.", "d", "neutral"),
]


def words(gap):
    return [one.word for one in gap.unsupported]


def test_the_gap_names_the_word_and_the_fact(judge):
    hypothesis = "Ann owns a dog."
    gap = why_not("Ann owns a labradoodle.", hypothesis, judge)
    assert [hypothesis[one.start : one.end] for one in gap.unsupported] == ["dog"]
    assert gap.completions == (("hypernym(noun, labradoodle, dog)",),)


def test_under_negation_the_fact_runs_the_other_way(judge):
    gap = why_not("Ann owns no dog.", "Ann owns no labradoodle.", judge)
    assert words(gap) == ["labradoodle"]
    assert gap.completions == (("hypernym(noun, labradoodle, dog)",),)


def test_only_the_added_words_are_unsupported(judge):
    assert words(why_not("A poodle barked.", "A brown dog barked loudly.", judge)) == [
        "brown",
        "loudly",
    ]


def test_words_in_the_wrong_roles_are_unsupported(judge):
    gap = why_not("Ann admired Tom.", "Tom admired Ann.", judge)
    assert words(gap) == ["Tom", "Ann"]
    assert gap.completions == ()


def test_an_entailment_has_no_gap(judge):
    assert why_not("A poodle barked.", "A dog barked.", judge).lines() == []


def test_workers_learn_what_one_process_does(judge):
    assert learn(TRAINING, judge, jobs=2) == learn(TRAINING, judge, jobs=1)


def test_learning_keeps_what_helps_and_breaks_nothing(judge, tmp_path):
    learnt = learn(TRAINING, judge)
    assert [one.fact for one in learnt.facts] == ["hypernym(noun, labradoodle, dog)"]
    assert [problem.id for problem in learnt.facts[0].evidence] == ["a", "b"]
    assert (learnt.right_before, learnt.right_after) == (1, 3)
    path = tmp_path / "learnt.pl"
    path.write_text(learnt.text(), encoding="utf-8")
    verdict = Judge(lexicons=[path]).judge("A labradoodle slept.", "An animal slept.")
    assert verdict.label == "entailment"


def test_a_phrase_is_learnt_where_no_word_would_do(judge, tmp_path):
    example = Problem(
        ("Ann removed the stone of a plum.",), "Ann pitted a plum.", "a", "entailment"
    )
    path = tmp_path / "learnt.pl"
    path.write_text(learn([example], judge).text(), encoding="utf-8")
    taught = Judge(lexicons=[path])
    claim = "Tom pitted an olive."
    assert taught.judge("Tom removed the stone of an olive.", claim).label == "entailment"
    assert taught.judge("Tom removed the skin of an olive.", claim).label == "neutral"


def test_learning_needs_labels(judge):
    with pytest.raises(InputError, match="gold label"):
        learn([Problem(("Ann sang.",), "Ann sang.")], judge)


def test_the_command_writes_evidence_and_overwrites_nothing(tmp_path):
    source, output = tmp_path / "train.jsonl", tmp_path / "learnt.pl"
    rows = [
        {"premises": p.premises, "hypothesis": p.hypothesis, "label": p.label} for p in TRAINING
    ]
    source.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    assert main(["learn", str(source), "-o", str(output)]) == 0
    text = output.read_text(encoding="utf-8")
    assert "Ann owns a labradoodle. / Ann owns a dog." in text
    assert main(["learn", str(source), "-o", str(output)]) == 2
    assert output.read_text(encoding="utf-8") == text


def test_the_search_ends_when_the_prover_keeps_giving_up():
    questions = []

    class Helpless:
        languages = frozenset({"smtlib"})

        def open(self, encodings, budget):
            return self

        def check(self, names):
            questions.append(names)
            return Answer("unknown")

    judge = Judge(prover="cvc5")  # With any prover but the default, the tableau is not asked.
    judge.prover = Helpless()
    assert why_not("Ann owns a bicycle.", "Bob sold a red boat.", judge) == Gap()
    assert len(questions) == MOST_TIMEOUTS
