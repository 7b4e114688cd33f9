"""Mending keeps offsets, leaves ordinary text alone, and copes with anything."""

import random

import pytest

from afazio.parsing.typed import clean


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("The jury re-\njected it be-\r\ncause of that", "The jury rejected it because of that"),
        (
            "an ex-\njuror and a well-\nknown Anglo-\nSaxon",
            "an ex-juror and a well-known Anglo-Saxon",
        ),
        ("a cafÃ© â€” â€œshutâ€\x9d", 'a cafe — "shut"'),
        ("It rose 5-10% to $1.5k", "It rose 5% to 10% to $1,500"),
        ("5m people walked 5m east", "5 million people walked 5 m east"),
        ("It was - 5 or –6", "It was -5 or -6"),
    ],
)
def test_mended(typed, meant):
    assert clean(typed).text == meant


@pytest.mark.parametrize(
    "text",
    [
        "pre- and post-war R&D in the 1990s",
        "They won 3-1 at home in 1990-1995 seasons",
        "On May 5 200 men ran a 5k race",
        "The inn - a ruin - shut (Oslo, 2004)",
        "Open C:\\new or example.org for 2*3*4 and a_b_c",
        "Can T cells cover 5 metres²?",
    ],
)
def test_left_alone(text):
    assert clean(text).text == text


def test_offsets_point_into_the_text_as_typed(best):
    text = "The **jury** didn&#39;t re-\nject it.[3]"
    words = [text[token.start : token.end] for token in best(text)[0]]
    assert words == ["The", "jury", "did", "n&#39;t", "re-\nject", "it", "."]


@pytest.mark.parametrize(
    "text",
    [
        "Nina fed the hens|\nOmar milked a cow",
        "Nina knows that\nOmar left.",
        "Rash: none|\nThe patient slept.",
        "Findings|\nThe patient slept.",
        "Chores|\r\rNina swept.",
    ],
)
def test_lines_end_sentences_where_marked(parser, text):
    [[sentences]] = parser.parse([[text.replace("|", "")]])
    assert [sentence.text for sentence in sentences] == [part.strip() for part in text.split("|")]


def test_any_text_keeps_its_offsets_in_order():
    pieces = ["&#39;", "&amp;", "&#99999999;", "â€™", "\\ud800", "\\x80", "-\n", "[1]", "<b>", "**"]
    pieces += ["un", "is", "n ' t", "safe", "The", "000", "5", "k", "mg", "½", "²", "\x00", "~~"]
    pieces += [*"<>~$%+-–.,:()[]_\n\r    "]
    chance = random.Random(2)
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 10)))
        mended = clean(text)
        assert len(mended.text) == len(mended.starts) == len(mended.ends), text
        assert list(mended.starts) == sorted(mended.starts), text
        spans = zip(mended.starts, mended.ends, strict=True)
        assert all(0 <= start <= end <= len(text) for start, end in spans), text
        mended.text.encode()


@pytest.mark.parametrize("opening", ["The mayor denied that", "It is false that"])
def test_a_clause_on_the_next_line_is_not_asserted(label, opening):
    assert label(f"{opening}\nAcme paid", "Acme paid") != "entailment"
