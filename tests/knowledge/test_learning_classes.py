from afazio import Judge, Problem, learn, why_not

STOOPED = Problem(("Ann stooped to cheat.",), "Ann cheated.", "a", "entailment")


def facts(problems, judge):
    return [one.fact for one in learn(problems, judge).facts]


def test_an_embedding_verb_gets_a_class_and_no_hypernym(judge, tmp_path):
    learnt = learn([STOOPED], judge)
    assert [one.fact for one in learnt.facts] == ["implicative(stoop, to, pos_equal)"]
    assert (learnt.right_before, learnt.right_after) == (0, 1)
    path = tmp_path / "learnt.pl"
    path.write_text(learnt.text(), encoding="utf-8")
    taught = Judge(lexicons=[path])
    assert taught.judge("Bill stooped to beg.", "Bill begged.").label == "entailment"
    assert taught.judge("Ann stooped to tie her shoe.", "Ann cheated.").label == "neutral"


def test_a_class_is_no_stronger_than_its_evidence(judge):
    denied = Problem(("Bill did not stoop to beg.",), "Bill begged.", "b", "contradiction")
    assert facts([STOOPED, denied], judge) == ["implicative(stoop, to, both_equal)"]


def test_a_class_that_breaks_a_problem_is_not_learnt(judge):
    counter = Problem(("Bill stooped to beg.",), "Bill begged.", "b", "neutral")
    assert facts([STOOPED, counter], judge) == []


def test_no_fact_relates_a_verb_to_its_complement(judge):
    assert why_not("Ann stooped to cheat.", "Ann cheated.", judge).completions == ()
