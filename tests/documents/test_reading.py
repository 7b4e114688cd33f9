"""Each sentence is read in its place."""

import random

import pytest

from afazio.documents.document import Document, read_sentences
from afazio.documents.placing.sentences import MAX_BLOCK_CHARACTERS


def read(text, markup="text", summary=False):
    return list(read_sentences(Document(text, markup=markup), summary=summary))


def asserted(text, markup="text", summary=False):
    return [s.text for s in read(text, markup, summary) if s.kind == "statement" and not s.frame]


def stated(text, markup="text"):
    return [s.text for s in read(text, markup) if s.kind == "statement"]


@pytest.mark.parametrize("markup", ["text", "markdown"])
@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("The inn does not serve:\n\n- Wine\n- beer\n",
         ["The inn does not serve wine.", "The inn does not serve beer."]),
        ("The following items are not insured:\n\n- bicycles\n- cash\n",
         ["Bicycles are not insured.", "Cash is not insured."]),
        ("Ann will either:\n\n- fly, or\n- drive.\n", ["Ann will either fly or drive."]),
        ("A tenant may leave if all of the following apply:\n\n1. The rent is paid.\n"
         "2. The flat is clean.\n",
         ["A tenant may leave if the rent is paid and the flat is clean."]),
        ("If it snows:\n\n- The pass will close.\n", ["If it snows, the pass will close."]),
        ("## Not included\n\n- Meals\n", ["Meals are not included."]),
        ("The crew did two things:\n\n- Painted the hull\n- Mended the sail\n",
         ["The crew did two things:", "The crew painted the hull.", "The crew mended the sail."]),
        ("| Boat | Length (m) |\n|---|---|\n| Osprey II | 12 |\n",
         ["The length of Osprey II is 12 m."]),
        ("| Region | 2021 ($ million) |\n|---|---|\n| Rent | 4 |\n",
         ["The rent in 2021 was $4 million."]),
        ("Name: Ann Berg\nAge: 41\nJob: Editor\nBorn: 2 May 1983\n",
         ["The name is Ann Berg.", "Ann Berg is 41 years old.", "Ann Berg is an editor.",
          "Ann Berg was born on 2 May 1983."]),
        ("## Norvik\n\nThe firm sold a ship.\n", ["Norvik sold a ship."]),
        ("The jury found no sign that\n\nAnn lied.\n", ["The jury found no sign that Ann lied."]),
        ("The beam is un-\nsafe and well-\nknown.\n", ["The beam is unsafe and well-known."]),
        ("Ann sang\nBob left\n", ["Ann sang", "Bob left"]),
        ("The van is ~~not~~ red.[2] It has 40¹ seats.\n", ["The van is red.", "It has 40 seats."]),
        ("Entry is free.[^a]\n\n[^a]: Except on Sundays.\n",
         ["Entry is free except on Sundays.", "Except on Sundays."]),
        ("Ann: I own a boat.\nBob: I'm a pilot.\n", ["Ann owns a boat.", "Bob is a pilot."]),
    ],
)  # fmt: skip
def test_a_sentence_says_what_its_place_makes_it_say(text, sentences, markup):
    assert stated(text, markup) == sentences


@pytest.mark.parametrize("markup", ["text", "markdown"])
@pytest.mark.parametrize(
    "text",
    [
        "The suit alleges that:\n\n- Bob stole the van.\n\nAnn sang.",
        "The audit found no evidence that:\n\n- Bob stole the van.\n\nAnn sang.",
        "## Rumours\n\nBob stole the van.\n\n## News\n\nAnn sang.",
        "## Myths\n\n- Myth: Bob stole the van. Bob left.\n- Fact: Ann sang.",
        "UNCONFIRMED\n\nBob stole the van.\n\nCONFIRMED\n\nAnn sang.",
        "## The caller's account\n\nBob stole the van.\n\n## Later\n\nAnn sang.",
        "A caller wrote:\n\n> Bob stole the van.\n\nAnn sang.",
        "Ann sang.\n\n> Bob stole the van.",
        "- [ ] Bob stole the van.\n- [x] Ann sang.",
        "One of these is so:\n\n- Bob stole the van.\n- Cy stole the van.\n\nAnn sang.",
        "| Claim | Verdict |\n|---|---|\n| Bob stole the van. | False |\n| Ann sang. | True |",
        "Cy: Bob stole the van.\nBob: That is a lie.\n\nDi: Ann sang.",
        "Bob stole the van (unconfirmed). Ann sang.",
        "Did Bob steal the van? Ann sang.",
    ],
)
def test_what_is_framed_is_not_asserted_and_its_neighbour_is(text, markup):
    assert asserted(text, markup) == ["Ann sang."]
    framed = [s for s in read(text, markup) if "van" in s.text and s.kind == "statement"]
    assert framed
    assert not any(sentence.admits("Bob had stolen the van.") for sentence in framed)


def test_a_claim_that_repeats_the_frame_is_admitted():
    [_, sentence] = read("The suit alleges that:\n\n- Bob stole the van.\n")
    assert sentence.admits("The suit says that Bob stole the van.")


def test_an_answer_to_a_question_disputes_nothing():
    assert "Bob did not pay." in asserted("Ann: Did you pay?\nBob: No. I did not pay.\n")


def test_yes_and_no_say_what_was_asked():
    page = "## Is the pool open?\n\nYes.\n\n## Does the inn allow dogs?\n\nNo.\n"
    assert asserted(page) == ["The pool is open.", "It is not true that the inn allows dogs."]
    assert "The pool is open." not in asserted("## Is the pool open?\n\nYes, if it is warm.\n")


def test_a_sentence_runs_over_a_page_and_keeps_the_page_it_starts_on():
    text = (
        "Ann sang.\n\fANNUAL REPORT\nThe board did not\n\nPage 2 of 3\n\fANNUAL REPORT\nresign.\n"
    )
    document = Document(text)
    found = [(s.text, s.line, s.page) for s in read_sentences(document)]
    assert found == [("Ann sang.", 1, 1), ("The board did not resign.", 3, 2)]
    assert [each.text for each in document.skipped] == ["ANNUAL REPORT"] * 2


def test_a_letter_speaks_for_its_signer_and_not_for_the_mail_it_quotes():
    letter = "Hi Bob,\n\nI lost my keys.\n\nThanks,\nAnn\n\n-----Original Message-----\nI won.\n"
    assert asserted(letter) == ["Ann lost Ann's keys."]


def test_a_summary_claims_only_its_statements():
    summary = (
        "Sure! Here's a short summary:\n\n# Overview\n\n**Key points:**\n\n"
        "- **Sales:** Sales rose [1][2].\n"
        "- The text states that the plant closed (Source: a.pdf).\n\n"
        "## The mayor resigned\n\nSources:\n\n1. Annual report\n\nLet me know if you want more!\n"
    )
    claims = ["Sales rose.", "The plant closed.", "The mayor resigned"]
    assert asserted(summary, "markdown", summary=True) == claims
    assert asserted("Thanks to a grant, the hall opened.", summary=True) != []


def test_a_date_heads_a_diary_but_not_an_article():
    assert asserted("May 2017\n\nThe club won a cup.\n")[-1] == "The club won a cup."
    diary = "2019\n\nThe club won a cup.\n\n2020\n\nThe club folded.\n"
    assert asserted(diary) == ["In 2019, the club won a cup.", "In 2020, the club folded."]


def test_markdown_offsets_point_into_the_file():
    text = "# Notes\n\n```\nx = 1\n```\n\nDr. Lee sang. **Ann** read [a book](a.html).\n"
    document = Document(text, markdown=True)
    found = [(s.line, text[s.start : s.end]) for s in read_sentences(document)]
    assert found == [(1, "Notes"), (7, "Dr. Lee sang."), (7, "Ann** read [a book](a.html).")]
    assert [(each.what, each.line) for each in document.skipped] == [("code", 3)]


def test_an_endless_paragraph_is_cut_between_sentences():
    assert stated("The old dog barked. " * 300) == ["The old dog barked."] * 300
    assert max(len(text) for text in stated("word " * 2000)) <= MAX_BLOCK_CHARACTERS + 1


PIECES = [
    "\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\n> ", "\n# ", "\n| ", " | ", "\n|---|---|\n", "\f",
    ":", ": ", ".", "?", "**", "~~", "[ ] ", "[1]", "[^1]: ", "(", ")", "-\n", "\t", '"', "²", "*",
    "<p>", "</p>", "<li>", "<table><tr><td>", "<th>", "<tr>", "<sup>", "<dl><dt>", "<dd>", "<h2>",
    "Ann ", "I sang", " the following", " if", " or", "Myths", "No", " 12", "2021", "Price", "Hi",
]  # fmt: skip


@pytest.mark.parametrize("markup", ["text", "markdown", "html"])
def test_any_text_is_read_and_every_sentence_lies_within_it(markup):
    draw = random.Random(0)
    for _ in range(150):
        document = Document("".join(draw.choices(PIECES, k=draw.randint(1, 25))), markup=markup)
        for sentence in read_sentences(document, summary=draw.random() < 0.5):
            assert 0 <= sentence.start < sentence.end <= len(document.text), document.text
            assert sentence.text.strip()
