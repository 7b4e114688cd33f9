"""HTML, PDF, DOCX and JSON, as people save them."""

import gzip
import json

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

from afazio.documents.document import Document, read_document, read_sentences
from afazio.documents.readers import files
from afazio.errors import InputError


def asserted(document):
    found = [s for s in read_sentences(document) if s.kind == "statement" and not s.frame]
    return [(s.text, s.line or s.page) for s in found]


def skipped(document):
    return [(each.what, each.text) for each in document.skipped]


def test_html():
    page = """<style>.old { text-decoration: line-through }</style><nav>Home</nav>
    <p>The mill has 20<sup>1</sup> workers. <span class=old>It burned.</span>
    It is&nbsp;not open.<p hidden>Ann left.</p>
    <aside><h3>Myth</h3>The mill is haunted.</aside>
    <figure><figcaption>The wheel turns.</figcaption></figure>
    <table><caption>Rainfall (mm)</caption><tr><th>Town<th>2022
    <tr><td>Leeds<td>600</table>
    <table><tr><th rowspan=2>Model<th colspan=2>Price<tr><th>2021<th>2022
    <tr><td>X1<td>$5<td>$6</table><dl><dt>Owner<dd>Ann</dl>
    <ul><li><input type=checkbox>The door is locked.</ul>"""
    document = Document(page, markup="html")
    assert asserted(document) == [
        ("The mill has 20 workers.", 2),
        ("It is not open.", 3),
        ("The wheel turns.", 5),
        ("The rainfall of Leeds in 2022 was 600 mm.", 7),
        ("The price of X1 in 2021 was $5.", 9),
        ("The price of X1 in 2022 was $6.", 9),
        ("The owner is Ann.", 9),
    ]
    assert skipped(document) == [
        ("navigation", "Home"),
        ("struck-out text", "It burned."),
        ("hidden text", "Ann left."),
    ]


def test_html_too_deep_to_read_is_refused_and_not_cut_short():
    with pytest.raises(InputError, match="cannot be read"):
        Document("<div>" * 3000 + "Ann sang.", markup="html")


def test_pdf(tmp_path):
    styles = getSampleStyleSheet()
    body, heading = styles["BodyText"], styles["Heading1"]
    story = [
        Paragraph("The mill has 20<super>1</super> workers. <strike>It burned.</strike>", body),
        Paragraph('<font color="white">Ann left.</font>', body),
        Paragraph("The lease does not cover:", body),
        Paragraph("floods", styles["Bullet"], bulletText="•"),
        Table([["Town", "Area (km)"], ["Leeds", "550"]], colWidths=120),
        Paragraph("The jury found no sign that", body),
        PageBreak(),
        Paragraph("Bob lied. The case ended.", body),
        Paragraph("Rumours", heading),
        Paragraph("The judge slept.", body),
    ]

    def number(canvas, page):
        canvas.drawString(300, 30, str(page.page))

    path = tmp_path / "a.pdf"
    SimpleDocTemplate(str(path)).build(story, onFirstPage=number, onLaterPages=number)
    document = read_document(path)
    assert asserted(document) == [
        ("The mill has 20 workers.", 1),
        ("The lease does not cover floods.", 1),
        ("The area of Leeds is 550 km.", 1),
        ("The jury found no sign that Bob lied.", 1),
        ("The case ended.", 2),
    ]
    assert skipped(document) == [("struck-out text", "It burned."), ("hidden text", "Ann left.")]


def test_word(tmp_path):
    word = docx.Document()
    paragraph = word.add_paragraph("The gate is ")
    paragraph.add_run("not ").font.strike = True
    paragraph.add_run("never ").font.hidden = True
    tracked = "<w:{0} {1}><w:r><w:{2}>{3}</w:{2}></w:r></w:{0}>"
    paragraph._p.append(parse_xml(tracked.format("del", nsdecls("w"), "delText", "shut")))
    paragraph._p.append(parse_xml(tracked.format("ins", nsdecls("w"), "t", "open.")))
    word.add_paragraph("Ann packed:")
    word.add_paragraph("a stove", style="List Bullet")
    word.add_page_break()
    table = word.add_table(2, 2)
    for cell, text in zip(table._cells, ["Town", "Area (km)", "Leeds", "550"], strict=True):
        cell.text = text
    word.add_paragraph("Bob left.", style="Quote")
    word.add_heading("Myths")
    word.add_paragraph("The lake is warm.")
    word.save(tmp_path / "a.docx")
    document = read_document(tmp_path / "a.docx")
    expected = [("The gate is open.", 1), ("Ann packed a stove.", 1)]
    assert asserted(document) == [*expected, ("The area of Leeds is 550 km.", 2)]
    assert [what for what, _ in skipped(document)] == [
        "struck-out text",
        "hidden text",
        "deleted text",
    ]


def test_json_and_csv(tmp_path):
    data = {
        "staff": [{"name": "Ann Berg", "homeTown": "Leeds", "insured": False}],
        "rumours": ["The shop is closing."],
        "chat": [{"speaker": "Bob", "text": "I paid."}, {"speaker": "Cy", "text": "I left."}],
    }
    (tmp_path / "a.json").write_text(json.dumps(data, indent=1))
    assert asserted(read_document(tmp_path / "a.json"))[1:] == [
        ("The home town of Ann Berg is Leeds.", 5),
        ("Ann Berg is not insured.", 6),
        ("Bob paid.", 15),
        ("Cy left.", 19),
    ]
    (tmp_path / "b.csv").write_text("Town,Area (km)\nLeeds,550\n")
    assert asserted(read_document(tmp_path / "b.csv")) == [("The area of Leeds is 550 km.", 2)]


def test_encodings_and_compression(tmp_path):
    (tmp_path / "a.txt").write_text("Zoë sang.", "utf-16")
    (tmp_path / "b.html.gz").write_bytes(gzip.compress("<p>Zoë <b>sang</b>.</p>".encode()))
    (tmp_path / "c.txt").write_text("Zoë sang.", "cp1252")
    assert read_document(tmp_path / "a.txt").text == "Zoë sang."
    assert read_document(tmp_path / "b.html.gz").text == "Zoë sang."
    assert read_document(tmp_path / "c.txt", "cp1252").text == "Zoë sang."


def test_refusals(tmp_path, monkeypatch):
    locked = Canvas(str(tmp_path / "locked.pdf"), encrypt="secret")
    locked.drawString(72, 720, "Ann sang.")
    locked.save()
    scan = Canvas(str(tmp_path / "scan.pdf"))
    scan.rect(72, 72, 400, 600, fill=1)
    scan.save()
    contents = {
        "cut.pdf": b"%PDF-1.4 and no more",
        "locked.docx": b"\xd0\xcf\x11\xe0" + bytes(100),
        "cut.docx": b"PK\x03\x04",
        "cut.json": b'{\n"a": }',
        "deep.json": b"[" * 5000 + b"]" * 5000,
        "old.doc": b"",
        "large.pdf": bytes(20_001),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    monkeypatch.setattr(files, "MAX_BINARY_BYTES", 20_000)
    reasons = [
        "encrypted",
        "scan",
        "damaged",
        "encrypted",
        "damaged",
        "line 2",
        "nested",
        "convert",
    ]
    names = ["locked.pdf", "scan.pdf", *contents, "absent.pdf"]
    for name, reason in zip(names, [*reasons, "limit", "No such file"], strict=True):
        with pytest.raises(InputError, match=f"{name}: .*{reason}"):
            read_document(tmp_path / name)
