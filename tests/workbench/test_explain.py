import json
import random
import re
from html.parser import HTMLParser

import pytest

from afazio import explain
from afazio.cli import main
from afazio.explanation.layout import formula_lines

MARKUP = 'Ann wrote <script>alert("x")</script> & <b onclick=x>left</b>.'


def marks(judge, sentence):
    [layers] = explain(sentence, "Ann sang.", judge).texts[0].sentences
    return {word.form: (word.monotonicity, word.polarity) for word in layers.words}


def tags_and_text(html):
    tags, pieces, parser = set(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    parser.handle_data = pieces.append
    parser.feed(html)
    return tags, "".join(pieces)


@pytest.mark.parametrize(
    ("sentence", "word", "polarity"),
    [
        ("Ann managed to leave.", "leave", "+"),
        ("Ann did not manage to leave.", "leave", "-"),
        ("Ann did not forget to leave.", "leave", "+"),
        ("Ann managed to forget to leave.", "leave", "-"),
        ("Ann wanted to leave.", "leave", "?"),
        ("Ann did not know that Bill left.", "left", "+"),
        ("If Ann left, Bill sang.", "sang", "?"),
        ("Ann sang or danced.", "sang", "?"),
        ("Nobody sang.", "sang", "-"),
        ("The council met to discuss the plan.", "met", "+"),
        ("Ann left, although Bill sang.", "sang", "+"),
    ],
)
def test_polarity(judge, sentence, word, polarity):
    assert marks(judge, sentence)[word][1] == polarity


@pytest.mark.parametrize(
    "frame",
    [
        "A {} barked.",
        "Every {} barked.",
        "No {} barked.",
        "Not every {} barked.",
        "Most {}s barked.",
        "At most two {}s barked.",
        "Every girl who owns no {} sang.",
        "Ann did not see a {}.",
    ],
)
def test_monotonicity_agrees_with_the_prover(judge, label, frame):
    found = marks(judge, frame.format("dog"))
    direction = (found.get("dog") or found["dogs"])[0]
    narrow, wide = frame.format("poodle"), frame.format("dog")
    assert (label(narrow, wide) == "entailment") == (direction == "up")
    assert (label(wide, narrow) == "entailment") == (direction == "down")


def test_a_proof_lists_only_what_it_needs(judge):
    found = explain(["Ann sang.", "A poodle barked."], "A dog barked.", judge)
    assert [ground.title for ground in found.grounds] == [
        "premise 2",
        "hypernym(noun, poodle, dog)",
        "the denial of the hypothesis",
    ]
    assert not found.countermodel


def test_the_steps_come_before_the_layers(judge):
    found = explain("Ann forgot to leave.", "Ann left.", judge)
    assert found.to_text().splitlines()[:3] == [
        "contradiction",
        "  1. Ann forgot to leave.   premise 1",
        "  2. Ann did not leave.     1; to forget to do something is not to do it",
    ]
    for html in (found.to_html(), found.verdict._repr_html_()):
        assert "Ann did not leave." in tags_and_text(html)[1]


def test_an_unsupported_word_is_marked_in_its_layer(judge):
    found = explain("Ann chased a red dog.", "Ann chased a poodle.", judge)
    assert found.countermodel == ("The red dog is not a poodle.", "Ann did not chase a poodle.")
    [hypothesis] = found.texts[-1].sentences
    assert [word.form for word in hypothesis.words if word.part == "unsupported"] == ["poodle"]


def test_an_elliptical_sentence_shows_its_own_words(judge):
    found = explain(["Ann sang.", "Bill did too."], "Bill sang.", judge)
    assert [word.form for word in found.texts[1].sentences[0].words] == ["Bill", "did", "too", "."]
    assert "sing(" in found.texts[1].formula
    assert "<svg" in found.to_html()


def test_a_problem_past_the_limits_is_still_explained(judge):
    found = explain("la " * 2000, "Ann sang.", judge)
    assert found.verdict.basis == "limit"
    assert found.verdict.message in tags_and_text(found.to_html())[1]
    assert found.to_text().startswith("unknown")


def test_text_stays_text_in_files_notebooks_and_terminals(judge):
    found = explain(MARKUP, MARKUP, judge)
    for html in (found.to_html(), found._repr_html_(), judge.judge(MARKUP, MARKUP)._repr_html_()):
        tags, text = tags_and_text(html)
        assert not tags & {"script", "onclick", "src"}
        assert MARKUP in text
    assert "\x1b" not in explain("Ann \x1b[2J sang.", "Ann sang.", judge).to_text()


def test_flat_semantics_hides_the_traits_of_referents(judge):
    flat = judge.analyse("Every girl saw a man. He sang.").format("flat")
    assert "every(X1" in flat and "pronoun(he" in flat
    assert "traits" not in flat


def test_breaking_a_formula_loses_nothing():
    chance = random.Random(0)

    def formula(depth):
        if not depth or chance.random() < 0.3:
            return chance.choice(["dog(x1)", '"a ( b ∧ c"', "'it\\'s'(e1)", "2 ≤ #{x1 : cat(x1)}"])
        parts = (formula(depth - 1) for _ in range(chance.randint(2, 4)))
        return f"¬(∃x1. {chance.choice([' ∧ ', ' → ']).join(parts)})"

    for text in (formula(3) for _ in range(100)):
        lines = formula_lines(text, 60)
        assert " ".join(map(str.strip, lines)) == text
        assert max(map(len, lines)) <= 60


def test_the_command(tmp_path, capsys):
    pair = ["No cat slept.", "A kitten slept."]
    assert main(["explain", *pair, "--html", str(tmp_path / "why.html")]) == 0
    assert re.search(r"^contradiction\n.*polarity +↓ +↓ false", capsys.readouterr().out, re.DOTALL)
    assert (tmp_path / "why.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    assert main(["explain", *pair, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["explanation"]["grounds"][0]["kind"] == "premise"
    assert main(["explain", *pair, "--html", str(tmp_path / "absent" / "why.html")]) == 2
    assert "No such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("texts", "warning"),
    [
        (["Ann", "sang.", "Ann", "sang."], "quotation marks"),
        (["notes.txt", "Ann sang."], "notes.txt is taken as a text"),
        (["Ann sang.", "Stop!", "Ann sang."], ""),
    ],
)
def test_arguments_that_are_hardly_texts_get_a_warning(
    tmp_path, monkeypatch, capsys, texts, warning
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").touch()
    assert main(["explain", *texts]) == 0
    errors = capsys.readouterr().err
    assert warning in errors and bool(errors) == bool(warning)
