"""The public interface, from raw text."""

import json
import pickle
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import z3

import afazio
from afazio import InputError, Judge, Problem
from afazio.cli import main
from afazio.export import export_problem
from afazio.judging import limits

PAIRS = [
    (["No student managed to leave."], "A student left.", "contradiction"),
    (["Every animal sleeps.", "Ann sang.", "Rex is a dog."], "Rex sleeps.", "entailment"),
    (["Ann is a singer."], "Ann is a pianist.", "neutral"),
    (["Ann sang.", "Ann did not sing."], "Bill left.", "unknown"),
]
PROBLEMS = [(premises, hypothesis) for premises, hypothesis, _ in PAIRS]
LABELS = [label for *_, label in PAIRS]
needs_e = pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")


@pytest.mark.parametrize("prover", ["z3", "cvc5", pytest.param("eprover", marks=needs_e)])
def test_each_prover_gives_the_same_labels(prover):
    assert [verdict.label for verdict in Judge(prover=prover).judge_many(PROBLEMS)] == LABELS


def test_proof_names_its_premises_axioms_and_words(judge):
    premises, hypothesis = PROBLEMS[1]
    verdict = judge.judge(premises, hypothesis)
    assert verdict.premises == (1, 3)
    assert verdict.axioms == ("hypernym(noun, dog, animal)",)
    texts = [hypothesis, *premises]
    words = {texts[span.text][span.start : span.end] for span in verdict.spans}
    assert {"animal", "dog", "sleeps"} <= words
    assert "sang" not in words


def test_inconsistent_premises_are_named(judge):
    verdict = judge.judge(["Ann sang.", "Bill left.", "Ann did not sing."], "Bill left.")
    assert (verdict.label, verdict.basis, verdict.premises) == ("unknown", "inconsistent", (1, 3))


def test_one_premise_need_not_be_in_a_list():
    assert afazio.judge("A dog barked.", "An animal barked.").label == "entailment"


@pytest.mark.parametrize(
    ("premises", "hypothesis", "message"),
    [
        ("Ann sang.", " \n", "the hypothesis is empty"),
        (["Ann sang.", ""], "Ann sang.", "premise 2 is empty"),
        ([], "Ann sang.", "no premise"),
        (None, "Ann sang.", "premise 1 must be text"),
        (b"Ann sang.", "Ann sang.", "not bytes"),
        ("Ann \udcff sang.", "Ann sang.", "not valid Unicode"),
    ],
)
def test_bad_text_is_refused(judge, premises, hypothesis, message):
    with pytest.raises(InputError, match=message):
        judge.judge(premises, hypothesis)


@pytest.mark.parametrize(
    "options",
    [{"timeout": 0}, {"timeout": float("nan")}, {"prover": "otter"}, {"lexicons": "absent.pl"}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        Judge(**options)


def test_a_bad_problem_costs_only_itself(judge):
    good = Problem(("A dog barked.",), "An animal barked.", "good")
    problems = [
        {"id": 7, "premises": [""], "hypothesis": "Ann sang."},
        good,
        (["Ann sang."] * (limits.MAX_PREMISES + 1), "Ann sang."),
        ("a very " * 1000 + "long sentence", "Ann sang."),
        ("Ann sang. " * limits.MAX_CHARACTERS, "Ann sang."),
        "not a problem",
        good,
    ]
    verdicts = list(judge.judge_many(problems))
    bases = ["error", "proof", "limit", "limit", "limit", "error", "proof"]
    assert [verdict.basis for verdict in verdicts] == bases
    assert [verdict.id for verdict in verdicts[:2]] == ["7", "good"]


def test_judge_many_is_lazy(judge):
    def endless():
        while True:
            yield PROBLEMS[0]

    assert next(judge.judge_many(endless(), batch_size=2)).label == LABELS[0]


def test_verdicts_do_not_depend_on_order_thread_or_copy(judge):
    expected = list(judge.judge_many(PROBLEMS))
    copy = pickle.loads(pickle.dumps(judge))
    assert list(copy.judge_many(reversed(PROBLEMS))) == expected[::-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda pair: judge.judge(*pair), PROBLEMS * 5)) == expected * 5


def test_edited_lexicon_is_read_again(tmp_path):
    lexicon = tmp_path / "words.pl"
    verdicts = []
    for kind in ("dog", "cat"):
        lexicon.write_text(f"hypernym(noun, wug, {kind}).\n")
        verdicts.append(afazio.judge("Ann saw a wug.", "Ann saw a dog.", lexicons=[lexicon]))
    assert [verdict.label for verdict in verdicts] == ["entailment", "neutral"]
    assert verdicts[0].lexicon_version != verdicts[1].lexicon_version


@pytest.mark.parametrize(
    ("question", "answer"), [("entailment", "unsat"), ("contradiction", "sat")]
)
def test_exported_smtlib_is_decided_by_z3(judge, question, answer):
    solver = z3.Solver()
    solver.from_string(export_problem(*PROBLEMS[1], "smtlib", question, judge))
    assert str(solver.check()) == answer


@needs_e
@pytest.mark.parametrize(
    ("question", "status"), [("contradiction", "Theorem"), ("entailment", "CounterSatisfiable")]
)
def test_exported_tptp_is_decided_by_e(judge, question, status):
    problem = export_problem(
        "No student\nmanaged to leave.", "A student left.", "tptp", question, judge
    )
    result = subprocess.run(
        ["eprover", "--auto", "-s"], input=problem, capture_output=True, text=True
    )
    assert f"SZS status {status}" in result.stdout


def test_judge_command(capsys):
    assert main(["judge", "A dog barked.", "An animal barked."]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "entailment",
        "  1. A dog barked.       premise 1",
        "  2. An animal barked.   1; every dog is an animal",
    ]
    assert main(["judge", "--json", "An animal barked.", "A dog barked."]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["label"], verdict["basis"]) == ("neutral", "countermodel")
    assert [word["word"] for word in verdict["why_not"]["unsupported"]] == ["dog"]


def test_empty_text_gets_one_message(capsys):
    assert main(["judge", "", "Ann sang."]) == 2
    assert capsys.readouterr() == ("", "afazio: premise 1 is empty\n")


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("text", "∀x1"),
        ("flat", "every("),
        ("tptp", "tff("),
        ("smtlib", "(forall"),
        ("latex", "\\forall"),
        ("nltk", "all x1"),
    ],
)
def test_logic_command(capsys, name, part):
    assert main(["logic", "Every dog barked.", "--format", name]) == 0
    assert part in capsys.readouterr().out


def test_counts_have_every_notation(judge):
    logic = judge.analyse("Most dogs chased at least two cats.")
    assert "#{x" in logic.formula
    assert "\\#\\{" in logic.format("latex")
    solver = z3.Solver()
    solver.from_string(logic.format("smtlib"))
    assert "count" in solver.sexpr()


def test_formula_as_an_nltk_expression(judge):
    pytest.importorskip("nltk")
    expression = judge.analyse("Every dog barked.").to_nltk()
    assert not expression.free()
    assert {"noun_dog", "verb_bark"} <= {str(name) for name in expression.predicates()}
