import json

import pytest

from afazio import InputError, Judge
from afazio.cli import main
from afazio.lexicons import check_lexicons, declared_predicates, look_up


@pytest.fixture
def lexicon(tmp_path):
    def save(text, name="mine.pl"):
        path = tmp_path / name
        path.write_text(text, encoding="utf-8")
        return path

    return save


def test_a_users_fact_chains_with_wordnet_and_is_named_in_the_proof(lexicon):
    judge = Judge(lexicons=[lexicon("hypernym(noun, labradoodle, dog).")])
    verdict = judge.judge("A labradoodle barked.", "An animal barked.")
    assert verdict.label == "entailment"
    assert "hypernym(noun, labradoodle, dog)" in verdict.axioms
    assert judge.judge("Rex is a labradoodle.", "Rex is a cat.").label == "contradiction"


def test_wordnet_chains_into_a_users_fact(lexicon):
    judge = Judge(lexicons=[lexicon("hypernym(noun, dog, mascot).")])
    assert judge.judge("A poodle barked.", "A mascot barked.").label == "entailment"


def test_judges_with_different_lexicons_do_not_affect_each_other(lexicon, judge):
    dogs = Judge(lexicons=[lexicon("hypernym(noun, labradoodle, dog).", "dogs.pl")])
    cakes = Judge(lexicons=[lexicon("hypernym(noun, labradoodle, cake).", "cakes.pl")])
    labels = [
        one.judge("Ann has a labradoodle.", "Ann has an animal.").label
        for one in (dogs, cakes, judge, dogs)
    ]
    assert labels == ["entailment", "neutral", "neutral", "entailment"]


def test_a_word_added_to_a_short_lexicon_reaches_the_rules_that_read_it(lexicon, label):
    judge = Judge(lexicons=[lexicon("determiner_adjective(some, brown).")])
    problem = "Some dog barked.", "A brown dog barked."
    assert (label(*problem), judge.judge(*problem).label) == ("neutral", "entailment")


def test_a_users_fact_overrides_a_shipped_one(lexicon, label):
    pair = "Ann managed to leave.", "Ann left."
    assert label(*pair) == "entailment"
    doubting = Judge(lexicons=[lexicon("implicative(manage, to, both_indef).")])
    assert doubting.judge(*pair).label == "neutral"


def test_a_relation_from_wordnet_can_be_removed(lexicon, label):
    pair = "Ann ate a tomato.", "Ann ate a vegetable."
    assert label(*pair) == "entailment"
    botanist = Judge(lexicons=[lexicon("remove(hypernym(noun, tomato, vegetable)).")])
    assert botanist.judge(*pair).label == "neutral"


def test_a_word_listed_as_disjoint_counts_in_every_sense(lexicon):
    judge = Judge(lexicons=[lexicon("disjoint([invoice, receipt]).")])
    verdict = judge.judge("The attachment is an invoice.", "The attachment is a receipt.")
    assert verdict.label == "contradiction"


def test_aliases_instances_and_parts(lexicon):
    text = "alias('Zorbix', 'Quellco'). instance(zorbix, bakery). part(elmstow, france)."
    judge = Judge(lexicons=[lexicon(text)])
    assert judge.judge("Ann sued Zorbix.", "Ann sued Quellco.").label == "entailment"
    assert judge.judge("Ann sued Zorbix.", "Ann sued a shop.").label == "entailment"
    assert judge.judge("Ann lives in Elmstow.", "Ann lives in Europe.").label == "entailment"


def test_an_english_rule_holds_in_every_tense(lexicon):
    rule = "Every customer who complains gets a refund."
    judge = Judge(lexicons=[lexicon(f'rule("{rule}").')])
    verdict = judge.judge("A customer complained.", "A customer got a refund.")
    assert verdict.label == "entailment"
    assert verdict.premises == (1,)
    assert any(rule in fact for fact in verdict.axioms)
    assert judge.judge("A customer sang.", "A customer got a refund.").label == "neutral"


def test_an_english_rule_can_state_a_paraphrase(lexicon):
    judge = Judge(lexicons=[lexicon('rule("If someone signs a lease, they are a tenant.").')])
    assert judge.judge("Ann signed a lease.", "Ann was a tenant.").label == "entailment"
    assert judge.judge("Ann signed a letter.", "Ann was a tenant.").label == "neutral"


def test_a_lexicon_is_never_run(lexicon, tmp_path):
    marker = tmp_path / "ran"
    path = lexicon(f":- open('{marker}', write, S), close(S).\n".replace("S", "_S"))
    with pytest.raises(InputError, match=r"mine\.pl:1: .*never run"):
        Judge(lexicons=[path]).judge("Ann sang.", "Ann sang.")
    assert not marker.exists()


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("% mine\nimplicativ(contrive, to, both_equal).", 2, "did you mean implicative?"),
        ("implicative(contrive, to, both_equl).", 1, "did you mean both_equal?"),
        ("implicative(contrive, both_equal).", 1, "takes 3 arguments"),
        ("implicative(vex, to, both_equal).\nimplicative(vex, to, both_inv).", 2, "conflict"),
        ("hypernym(noun, wug, dog).\nhypernym(noun, wug, cat).", 2, "conflict"),
        ("hypernym(noun, wug, dax).\nhypernym(noun, dax, wug).", 2, "cycle"),
        ("hypernym(noun, animal, dog).", 1, "cycle"),
        ("hypernym(noun, wug, geese).", 1, "geese is a form of goose"),
        ("\nrule(“Every wug sings.”).", 2, "straight quotation marks"),
        ("rule(Ann’s wug sings).", 1, "quote a sentence"),
        ("# my words\nhypernym(noun, wug, dog).", 1, "a comment begins with %"),
        ("Hypernym(noun, wug, dog).", 1, "a small letter"),
        ("hypernym (noun, wug, dog).", 1, "no space"),
        ("hypernym(noun, wug, dog),\nhypernym(noun, dax, dog).", 1, "full stop"),
        ("{\\rtf1\\ansi hypernym(noun, wug, dog).}", 1, "plain text"),
        ('declare(wug(), "nothing").', 1, "declare/2 takes"),
        ("declare(wug(word), kind(of)).", 1, "a description in quotes"),
    ],
)
def test_check_names_the_line_and_the_fix(lexicon, text, line, advice):
    finding = check_lexicons([lexicon(text)])[-1]
    assert finding.line == line
    assert advice in finding.message


def test_check_goes_on_after_a_fault_and_sets_the_exit_status(lexicon, capsys):
    path = lexicon("hypernym(noun wug).\nhypernym(noun, wug, dog).\nsynonim(noun, a, b).\n")
    assert main(["lexicon", "check", "--json", str(path)]) == 2
    assert [json.loads(line)["line"] for line in capsys.readouterr().out.splitlines()] == [1, 3]
    assert main(["lexicon", "check", str(lexicon("hypernym(noun, wug, dog).", "good.pl"))]) == 0


def test_the_shipped_lexicons_have_no_fault():
    assert [str(finding) for finding in check_lexicons()] == []


def test_show_gives_each_fact_with_its_source(lexicon):
    path = lexicon("\nhypernym(verb, manage, wrangle).")
    entry = look_up("Managed", [path])
    sources = {one.fact: one.source for one in entry.facts}
    assert sources["hypernym(verb, manage, wrangle)"] == f"{path}:2"
    assert sources["implicative(manage, to, both_equal)"] == "lexicons/implicatives.pl"
    assert any(sense.word_class == "verb" and sense.weight == 100 for sense in entry.senses)


def test_show_without_a_word_lists_the_predicates():
    assert any(signature.startswith("hypernym(") for signature in declared_predicates())
