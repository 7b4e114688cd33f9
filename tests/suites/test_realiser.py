import pytest

from afazio.errors import InputError
from afazio.suites import realise

EXAMPLE_11 = """l0:a(B, l1, h0), l1:give(B,C,D,E), l1:passive(B), l2:the(C), l2:man(C),
    l3:the(D), l3:woman(D), l4:the(E), l4:flower(E), l5:a(M, l6, l0), l6:smell(M,E,N), l7:nice(N)"""


def texts(formula, **options):
    return {sentence.text for sentence in realise(formula, **options)}


def test_the_flower_of_the_thesis_gives_its_eight_sentences():
    expected = set()
    for pronoun in ("which", "that"):
        for given in ("is given to the woman by the man", "is given the woman by the man"):
            expected.add(f"The flower {pronoun} smells nice {given}.")
            expected.add(f"The flower {pronoun} {given} smells nice.")
    assert texts(EXAMPLE_11) == expected


def test_a_verb_is_tagged_with_the_fragments_of_its_tree():
    first = "The flower which smells nice is given to the woman by the man."
    predicates = next(s.predicates for s in realise(EXAMPLE_11) if s.text == first)
    assert "n0Vn1Pn2:passive:CanByAgent" in predicates["give"]
    assert predicates["smell"] == ("n0Va1:active:RelativeOvertSubject",)


def test_phrases_and_words_are_synonyms():
    assert texts("l1:a(e, l2, h0), l2:die(e, j), l2:past(e), l3:john(j)") == {
        "John died.",
        "John perished.",
        "John passed away.",
        "John kicked the bucket.",
    }


def test_a_binary_antonym_is_the_negated_predicate():
    dry = "l1:the(X), l1:earth(X), l2:dry(X)"
    assert texts(dry) == {"The earth is dry."}
    assert texts(f"{dry}, l3:not(l2), l4:not(l3)") == {"The earth is not wet."}


def test_an_unnamed_agent_gives_the_ergative_or_the_short_passive():
    sinks = "l0:john(J), l1:a(S,l2,h0), l2:sink(S,_,J)"
    assert texts(sinks) == {"John sinks."}
    assert texts(f"{sinks}, l2:passive(S)") == {"John is sunk."}


def test_polarity_literals_are_read():
    formula = """l0:equals(CO,true), l1:bill(C), l2:inv(PR,CO), l3:a(R,l4,h0), l4:past(R),
        l4:manage(R,C,L), l4:pol(PR), l4:equals(PL,PR), l5:comp(L), l5:a(L,l7,l1), l7:leave(L,C),
        l7:pol(PL)"""
    assert texts(formula) == {"Bill did not manage to leave."}


def test_a_relative_stays_in_the_restriction_of_every():
    formula = """l0:every(X,l1,l2), l1:boy(X), l1:a(E,l3,h0), l3:sing(E,X), l2:a(F,l4,h0),
        l4:dance(F,X)"""
    found = texts(formula)
    assert {"Every boy who sings dances.", "All boys who sing dance."} <= found
    assert "Every boy who dances sings." not in found


def test_a_users_word_takes_the_type_of_its_hypernym(tmp_path):
    lexicon = tmp_path / "words.pl"
    lexicon.write_text("hypernym(noun, zorbist, doctor).\n")
    formula = """l0:the(X), l0:zorbist(X), l1:a(E,l2,l3), l2:sing(E,X), l3:a(F,l4,h0),
        l4:dance(F,X)"""
    assert "The zorbist who sings dances." in texts(formula, lexicons=[lexicon])
    assert "The zorbist which sings dances." in texts(formula)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("", "empty"),
        ("l0:a(X,l1", "syntax error"),
        ("sing(E,X)", "expected label:predicate"),
        ("l0:a(X,l1,h0)", "no literal has the label l1"),
        ("l0:a(X,l0,h0)", "inside its own scope"),
        ("l0:a(E,l1,h0), l1:sing(E,X)", "nothing binds the variable X"),
        ("l0:a(X,l1,h0), l1:dog(X), l2:a(E,l3,h0), l3:run(E,X)", "outside the scope"),
        ("l0:most(X,l1,l2), l1:dog(X), l2:a(E,l3,h0), l3:run(E,X)", "no way to express most"),
        ("l0:ann(A), l0:ed(B), l1:a(E,l2,h0), l2:run(E,A), l3:a(F,l4,h0), l4:run(F,B)", "linked"),
        ("l0:dog(X). halt", "full stop"),
        ("l0:dog(f(X))", "must be variables or labels"),
        ("l0:dog(X), " * 3000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_is_refused_with_its_cause(formula, cause):
    with pytest.raises(InputError, match=cause):
        realise(formula)
