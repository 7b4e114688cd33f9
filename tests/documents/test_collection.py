import gzip

import pytest

from afazio.documents import Collection, Document, read_document
from afazio.documents.blocks import MAX_BLOCK_CHARACTERS, block_spans
from afazio.errors import InputError


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("The dog that\nbarked left.\n\nAnn sang.", ["The dog that\nbarked left.", "Ann sang."]),
        ("The dog bit\nAnn. She left.", ["The dog bit\nAnn. She left."]),
        ("Ann sang\r\nBob left\r\n", ["Ann sang", "Bob left"]),
        ("Ann sang.\r\n\r\nthe end", ["Ann sang.", "the end"]),
        (
            "# News\nAnn sang.\n- a cat\n  sat\n2. Bob left",
            ["News", "Ann sang.", "a cat\n  sat", "Bob left"],
        ),
    ],
)
def test_blocks(text, blocks):
    assert [text[start:end].strip() for start, end in block_spans(text)] == blocks


def test_an_endless_paragraph_is_cut_between_sentences():
    text = "The old dog barked. " * 1000
    blocks = [text[start:end] for start, end in block_spans(text)]
    assert "".join(blocks) == text
    assert all(len(each) <= MAX_BLOCK_CHARACTERS and each.endswith(". ") for each in blocks)


def test_a_stretch_with_no_full_stop_does_not_cost_the_document():
    collection = Collection(Document("word " * 800 + "\n\nAnn sang."))
    assert collection.sentences[-1].text == "Ann sang."


def test_markup_is_not_judged_and_offsets_stay_true():
    text = "# Notes\n\n```\nx = 1\n```\n\nDr. Lee sang. **Ann** read [a book](a.html).\n"
    collection = Collection(Document(text, markdown=True))
    found = [(each.line, each.text.replace(" .", ".")) for each in collection.sentences]
    assert found == [(1, "Notes"), (7, "Dr. Lee sang."), (7, "Ann read a book.")]
    passage = collection.passage(2)
    assert text[passage.start : passage.end] == passage.text == "Ann** read [a book](a.html)."


def test_context_reaches_a_pronouns_antecedent_but_not_another_document():
    story = Document("Rain fell. Ann bought a bicycle. She paid. She waved. She sold a boat.")
    collection = Collection([story, Document("He sold a boat.")])
    assert collection.context(4) == range(1, 5)
    assert collection.context(5) == range(5, 6)
    assert collection.retrieve(collection.split(Document("Ann sells boats.")), 1) == [4]


def test_documents_as_people_save_them(tmp_path):
    (tmp_path / "a.txt").write_text("Zoë sang.", "utf-16")
    (tmp_path / "b.html").write_text("<script>x()</script><p>Zoë <b>sang</b>.</p>", "utf-8")
    (tmp_path / "c.txt").write_text("Zoë sang.", "cp1252")
    assert read_document(tmp_path / "a.txt").text == "Zoë sang."
    assert read_document(tmp_path / "b.html").text == "Zoë sang."
    assert read_document(tmp_path / "c.txt", "cp1252").text == "Zoë sang."
    for name, message in ("c.txt", "--encoding"), ("d.pdf", "convert"), ("e.txt", "No such file"):
        with pytest.raises(InputError, match=f"{name}: .*{message}"):
            read_document(tmp_path / name)


def test_a_page_is_read_once_so_that_it_may_be_compressed(tmp_path):
    (tmp_path / "page.html").write_bytes(gzip.compress(b"<p>Ann <b>sang</b>.</p>"))
    assert read_document(tmp_path / "page.html").text == "Ann sang."


def test_irregular_forms_and_accents_are_found_without_parsing():
    source = "A man slept. The children bought geese. Zoë left. They founded a club. Prices fell."
    collection = Collection(Document(source))
    queries = "A child buys a goose.", "Zoe is leaving.", "Someone will found it.", "A fall."
    found = [collection.retrieve(collection.split(Document(query)), 1) for query in queries]
    assert found == [[1], [2], [3], [4]]
