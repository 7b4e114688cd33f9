"""Questions put to a theory."""

import json

import pytest

from afazio import InputError, Theory
from afazio.cli import main
from afazio.documents import Document
from afazio.prolog import bridge
from afazio.theories import store

CLUB = """# Rowing club

Every member who has passed the swimming test may use the boats.
No guest may use the boats.
Every coach is a member.

Ann is a coach. She has passed the swimming test.
Bob is a member.
Cy is a guest.
Ann bought a red kayak.
Bob lives in Leeds.
"""


@pytest.fixture(scope="module", params=["whole", "selected"])
def club(judge, request):
    """Once as a small theory, and once as if only selection could be afforded."""
    with pytest.MonkeyPatch.context() as patch:
        theory = Theory(Document(CLUB, "club.md", markdown=True), judge)
        if request.param == "selected":
            patch.setattr(store, "SMALL", 0)
        yield theory


@pytest.mark.parametrize(
    ("question", "label", "cited"),
    [
        ("Ann may use the boats.", "entailment", (1, 3, 4, 5)),
        ("May Ann use the boats?", "entailment", (1, 3, 4, 5)),
        ("May Cy use the boats?", "contradiction", (2, 7)),
        ("May Bob use the boats?", "neutral", ()),
        ("Did Ann buy a boat?", "entailment", (8,)),
        ("Did Bob buy a boat?", "neutral", ()),
        ("Is it true that Ann is a member?", "entailment", (3, 4)),
        ("Is there a guest?", "entailment", (7,)),
    ],
)
def test_an_answer_cites_its_sentences(club, question, label, cited):
    answer = club.ask(question)
    assert (answer.label, answer.verdict.premises) == (label, cited)
    assert [sentence.number for sentence in answer.sentences] == list(cited)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Who is a member?", ["Ann", "Bob"]),
        ("Who may use the boats?", ["Ann"]),
        ("Which coaches are members?", ["Ann"]),
        ("What did Ann buy?", ["a red kayak"]),
        ("What did Bob buy?", []),
        ("Where does Bob live?", ["in Leeds"]),
    ],
)
def test_who_which_and_what(club, question, answers):
    assert [found.text for found in club.ask(question).answers] == answers


def test_an_open_answer_names_the_fact_that_would_settle_it(club):
    assert club.ask("May Bob use the boats?").missing == ("Bob has passed the swimming test.",)
    assert club.ask("May Ann use the boats?").missing == ()


def test_a_sentence_keeps_its_line(club):
    assert [(s.document, s.line) for s in club.ask("Is Cy a guest?").sentences] == [("club.md", 9)]


def test_steps_cite_the_theorys_own_numbers(club):
    steps = club.ask("May Cy use the boats?", steps=True).to_dict()["steps"]
    assert {number for step in steps for number in step["premises"]} == {2, 7}


def test_telling_settles_a_question(judge):
    theory = Theory("Every cook who sings is happy. Ann is a cook.", judge)
    assert theory.ask("Is Ann happy?").label == "neutral"
    assert theory.tell("Ann sings.") == ()
    assert theory.ask("Is Ann happy?").verdict.premises == (1, 2, 3)


def test_what_does_nothing_is_named(judge):
    text = "Ann is a cook.\n\nWash your hands.\n\n## Myths\n\nEvery cook is rich.\n"
    theory = Theory(Document(text, markdown=True), judge)
    answer = theory.ask("Is Ann rich?")
    assert answer.label == "neutral"
    assert [each["number"] for each in answer.to_dict()["unread"]] == [2, 3]


def test_an_instruction_with_a_condition_is_a_rule(judge):
    theory = Theory(Document("If you feel dizzy, leave the water. Omar feels dizzy."), judge)
    answer = theory.ask("Should Omar leave the water?")
    assert (answer.label, answer.to_dict()["unread"]) == ("entailment", [])


def test_a_large_theory_finds_the_rule_that_facts_meet_in_other_words(judge):
    trades = ["baker", "tailor", "pilot", "nurse", "judge", "clerk", "farmer", "miner", "sailor"]
    things = ["van", "badge", "diary", "desk", "key", "ladder", "manual", "lamp", "map", "bell"]
    text = " ".join(f"Every {trade} must own a {thing}." for trade in trades for thing in things)
    text += " The pool is free for children. Leo is a child. Adults pay $6. Mia is 34 years old."
    text += " Non-members must sign the book. Mia is not a member."
    theory = Theory(Document(text), judge)
    questions = ["Is the pool free for Leo?", "Does Mia pay $6?", "Must Mia sign the book?"]
    assert [theory.ask(question).label for question in questions] == ["entailment"] * 3


def test_judge_takes_a_question_but_a_premise_that_asks_says_nothing(judge):
    assert judge.judge("Ann bought a kayak.", "Did Ann buy a boat?").label == "entailment"
    assert judge.judge("Ann bought no boat.", "Did Ann buy a kayak?").label == "contradiction"
    assert judge.judge("Did Ann buy a boat?", "Did Ann buy a boat?").label == "neutral"


def test_refusals_say_what_to_do(judge, monkeypatch):
    theory = Theory("Ann sings.", judge)
    with pytest.raises(InputError, match="who, which, what"):
        theory.ask("Why does Ann sing?")
    monkeypatch.setattr(store, "MAX_SENTENCES", 2)
    with pytest.raises(InputError, match="at most 2: split it"):
        theory.tell("Bob sings. Cy sings.")
    assert len(theory) == 1
    theory.close()
    with pytest.raises(InputError, match="closed"):
        theory.ask("Ann sings.")


def test_the_commands(tmp_path, capsys):
    (policy := tmp_path / "policy.md").write_text("No guest votes. Every member votes.\n")
    (facts := tmp_path / "facts.txt").write_text("Ann is a member.\nBob is a guest.\nBob votes.\n")
    assert main(["ask", "Who votes?", str(policy), str(facts), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [found["text"] for found in answer["answers"]] == ["Ann"]
    assert "Bob (inconsistent)" in answer["message"]
    assert main(["conflicts", str(policy), str(facts), "--json", "--fail"]) == 1
    assert json.loads(capsys.readouterr().out)["sentences"] == [1, 4, 5]
    assert main(["ask", "Who votes?", str(tmp_path / "absent.txt")]) == 2


def test_prolog_gets_answers_on_backtracking(tmp_path):
    from afazio.support.paths import PROLOG

    (module := tmp_path / "singers.pl").write_text(
        f""":- module(singers, [singers/1]).
        :- use_module('{PROLOG.as_posix()}/afazio').
        singers(All) :-
            theory("Every cook sings. Ann is a cook.", Theory),
            tell_theory(Theory, "Bob is a cook."),
            findall(Atom, ( answer(Theory, "Who sings?", Who), atom_string(Atom, Who) ), All).
        """
    )
    pytest.importorskip("janus_swi")
    bridge.load(module)
    assert bridge.call("singers", "singers") == ["Ann", "Bob"]
