from afazio import Judge

PREMISE, INVERSE = "Every pilot saw a plane.", "There is a plane that every pilot saw."


def test_surface_scope_is_the_default(label):
    assert label(PREMISE, INVERSE) == "neutral"


def test_some_reading_has_inverse_scope_but_not_all():
    assert Judge(readings="any").judge(PREMISE, INVERSE).label == "entailment"
    assert Judge(readings="all").judge(PREMISE, INVERSE).label == "neutral"


def test_a_repeated_sentence_keeps_its_reading():
    assert Judge(readings="all").judge(PREMISE, PREMISE).label == "entailment"


def test_like_quantifiers_commute():
    judge = Judge(readings="all")
    assert len(judge.analyse("A pilot saw a plane.").readings) == 1
    assert len(judge.analyse(PREMISE).readings) == 2
