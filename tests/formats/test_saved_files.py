"""Files as spreadsheets, Windows, old Macs and data sets' own scripts save them."""

import json

import openpyxl
import pytest

from afazio import Judge
from afazio.errors import InputError
from afazio.formats import read_problems, read_records
from afazio.formats.texts import read_text


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        file = tmp_path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return save


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("N Y N", "non-entailment entailment non-entailment"),
        ("N E C", "neutral entailment contradiction"),
        ("False True Uncertain", "contradiction entailment neutral"),
        ("Unknown False", "neutral contradiction"),
        ("True False", "entailment non-entailment"),
        ("SUPPORT CONTRADICT not_supported", "entailment contradiction non-entailment"),
    ],
)
def test_a_label_is_read_among_the_others(saved, written, meant):
    rows = "".join(f"Hens peck.,Hens eat.,{label}\n" for label in written.split())
    problems = read_problems(saved("rows.csv", f"premise,hypothesis,label\n{rows}"))
    assert [problem.label for problem in problems] == meant.split()


def test_the_gold_label_is_last_however_many_annotators_voted(saved):
    header = "sentence1\tsentence2\tlabel1\tlabel2\tlabel3\tgold_label\n"
    rows = "A.\tB.\tneutral\tentailment\nA.\tB.\tneutral\tneutral\tneutral\tcontradiction\n"
    problems = read_problems(saved("rows.tsv", header + rows))
    assert [problem.label for problem in problems] == ["entailment", "contradiction"]


@pytest.mark.parametrize(
    "cell",
    ["['Hens peck.' 'Cows low.']", "['Hens peck.'\n 'Cows low.']", "['Hens peck.', 'Cows low.']"],
)
def test_a_printed_array_is_a_list(saved, cell):
    [problem] = read_problems(saved("rows.csv", f'context,claim\n"{cell}",Cows low.\n'))
    assert problem.premises == ("Hens peck.", "Cows low.")


def test_an_abridged_array_is_a_bad_row(saved):
    [record] = read_records(saved("rows.csv", "context,claim\n['A.' ... 'Z.'],Cows low.\n"))
    assert "left out" in record.error


def test_a_workbook_s_line_break(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["premise", "hypothesis"])
    book.active.append(["Hens peck._x000D_\nCows low.", "Cows low."])
    book.save(file := tmp_path / "rows.xlsx")
    assert next(read_problems(file)).premises == ("Hens peck.\nCows low.",)


def test_a_table_in_another_encoding_is_refused_once(saved):
    file = saved("rows.csv", "premise,hypothesis\nA.,B.\nZoë sang.,B.\n".encode("cp1252"))
    with pytest.raises(InputError, match=r"line 3: .*--encoding cp1252"):
        list(read_records(file))
    assert list(read_problems(file, encoding="cp1252"))[1].premises == ("Zoë sang.",)


@pytest.mark.parametrize(
    "tag", ['<meta charset="windows-1252">', '<meta content="text/html; charset=ISO-8859-1">']
)
def test_a_page_names_its_encoding(saved, tag):
    assert read_text(saved("page.html", f"{tag}Zoë’s".encode("cp1252"))).endswith("Zoë’s")


def test_carriage_returns_end_lines(saved):
    assert read_text(saved("note.txt", "One\r\rTwo\r\n")) == "One\n\nTwo\r\n"
    lexicon = saved("words.pl", "\ufeff% Pets\rhypernym(noun, wug, dog).\r")
    assert Judge(lexicons=[lexicon]).judge("A wug sat.", "A dog sat.").label == "entailment"
    faulty = saved("faulty.pl", "% Pets\rhypernym(noun, wug, dog).\rhypernym(noun wug).\r")
    with pytest.raises(InputError, match=r"faulty\.pl:3:"):
        Judge(lexicons=[faulty]).settings()


def test_false_beside_uncertain_can_be_overruled(saved):
    rows = [{"premise": "A.", "conclusion": "B.", "label": x} for x in ("False", "Uncertain")]
    file = saved("rows.jsonl", "\n".join(map(json.dumps, rows)))
    assert next(read_problems(file, labels={"False": "neutral"})).label == "neutral"


def pairs(file):
    return [(problem.premises[0], problem.hypothesis) for problem in read_problems(file)]


@pytest.mark.parametrize(
    "table",
    [
        {"premise": {"0": "A", "1": "C"}, "hypothesis": {"0": "B", "1": "D"}},
        {"premise": ["A", "C"], "hypothesis": ["B", "D"]},
        {"columns": ["premise", "hypothesis"], "index": [0, 1], "data": [["A", "B"], ["C", "D"]]},
        {"version": 2, "data": [{"premise": p, "hypothesis": h} for p, h in ("AB", "CD")]},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_a_whole_table_in_one_json_object(saved, table, indent):
    assert pairs(saved("table.json", json.dumps(table, indent=indent))) == [("A", "B"), ("C", "D")]


def test_a_row_with_a_list_of_data_is_still_one_row(saved):
    row = {"data": [{"premise": "C", "hypothesis": "D"}], "premises": ["A"], "hypothesis": "B"}
    assert pairs(saved("rows.jsonl", json.dumps(row))) == [("A", "B")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("table.md", "| premise | hypothesis |\n|:---|---|\n| A | B |\n"),
        ("joined.csv", "premise,hypothesis\r\nA,B\r\n\x1a"),
        ("joined.jsonl", '{"premise": "A", "hypothesis": "B"}\r\n\x1a'),
    ],
)
def test_rules_and_end_marks_are_not_rows(saved, name, text):
    assert pairs(saved(name, text)) == [("A", "B")]


@pytest.mark.parametrize(
    ("content", "kind"),
    [(r"{\rtf1\ansi premise}", "RTF"), ("<html><table><tr><td>premise", "HTML")],
)
def test_a_file_that_is_not_what_its_name_says(saved, content, kind):
    with pytest.raises(InputError, match=f"{kind} files are not read"):
        pairs(saved("pairs.csv", content))


def test_a_text_in_another_encoding_is_refused_with_its_line(saved):
    with pytest.raises(InputError, match=r"line 2: .*--encoding"):
        read_text(saved("note.txt", "One\nZoë\n".encode("cp1252")))
