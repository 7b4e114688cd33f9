import gzip
import io
import json
import sys

import openpyxl
import pytest

from afazio.errors import InputError
from afazio.formats import Layout, normalise_label, parse_label_mapping, read_problems, read_records
from afazio.formats.layout import MAX_ROW_CHARACTERS
from afazio.problem import Problem

CLEAN = [
    Problem(('Zoë said "no", twice.',), "Zoë spoke.", "a", "entailment"),
    Problem(("Rex barked; Ann woke.",), "Ann slept.", "b", None),
]
CSV = (
    'id,premise,hypothesis,label\na,"Zoë said ""no"", twice.",Zoë spoke.,entailment\n'
    "b,Rex barked; Ann woke.,Ann slept.,\n"
)
TSV = (
    "pair_ID\tsentence_A\tsentence_B\tentailment_judgment\n"
    'a\tZoë said "no", twice.\tZoë spoke.\tENTAILMENT\nb\tRex barked; Ann woke.\tAnn slept.\t-\n'
)
OBJECTS = [
    {"pairID": "a", "sentence1": 'Zoë said "no", twice.', "sentence2": "Zoë spoke.", "gold": "E"},
    {"pairID": "b", "sentence1": "Rex barked; Ann woke.", "sentence2": "Ann slept.", "gold": "-"},
]
JSONL = "".join(json.dumps(item) + "\n" for item in OBJECTS)
SEMICOLONS = (
    'ID;Premise;Hypothesis;Gold Label\na;"Zoë said ""no"", twice.";Zoë spoke.;Entails\n'
    'b;"Rex barked; Ann woke.";Ann slept.;\n'
)
SAVED = {
    "plain.csv": CSV.encode(),
    "bom.csv": CSV.encode("utf-8-sig"),
    "windows.csv": CSV.replace("\n", "\r\n").encode(),
    "old-mac.csv": CSV.replace("\n", "\r").encode(),
    "semicolons.csv": f"sep=;\n{SEMICOLONS};;;\n".encode(),
    "titled.csv": f"Pairs, batch 2,,\n,,,\n{CSV}\n\n".encode(),
    "sick.txt": TSV.encode(),
    "unicode.txt": TSV.encode("utf-16"),
    "excel.tsv": TSV.replace('Zoë said "no", twice.', '"Zoë said ""no"", twice."').encode(),
    "zipped.tsv.gz": gzip.compress(TSV.encode()),
    "snli.jsonl": JSONL.encode(),
    "powershell.jsonl": JSONL.encode("utf-16"),
    "no-extension": JSONL.encode(),
    "list.json": json.dumps(OBJECTS, indent=2).encode(),
    "one-line.json": json.dumps(OBJECTS).encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("name", SAVED)
def test_however_a_file_is_saved_it_holds_the_same_problems(saved, name):
    assert list(read_problems(saved(name, SAVED[name]))) == CLEAN


@pytest.mark.parametrize("name", ["plain.csv", "zipped.tsv.gz", "unicode.txt", "snli.jsonl"])
def test_standard_input(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(SAVED[name]))))
    assert list(read_problems("-")) == CLEAN


def test_a_workbook_with_a_sheet_of_notes_and_a_title(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "none yet"])
    sheet = book.create_sheet("Pairs")
    for row in ["Week 3"], [], [None, "Id", "Premise", "Hypothesis"], [None, 7.0, "A.", "B."]:
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    (record,) = read_records(tmp_path / "book.xlsx")
    assert (record.problem, record.row.line) == (Problem(("A.",), "B.", "7"), 4)
    with pytest.raises(InputError, match="found Sheet, Pairs"):
        list(read_problems(tmp_path / "book.xlsx", sheet="Other"))


def test_quotation_marks_in_tsv_are_text(saved):
    path = saved("q.tsv", 'premise\thypothesis\n"Go home\tAnn left.\n"Rex"\tHe said "hi"\n')
    texts = [(*problem.premises, problem.hypothesis) for problem in read_problems(path)]
    assert texts == [('"Go home', "Ann left."), ('"Rex"', 'He said "hi"')]


def test_a_json_list_on_one_line_may_be_longer_than_a_row(saved):
    item = {"premise": "A" * 1000, "hypothesis": "B."}
    assert len(list(read_problems(saved("l.json", json.dumps([item] * 1100))))) == 1100


def test_a_list_of_premises_as_pandas_saves_it(saved):
    premises = ("Ann didn't go.", "Bob went.")
    path = saved("f.tsv", f"premises\thypothesis\n{list(premises)}\tB.\n[sic] A.\tB.\n")
    assert [problem.premises for problem in read_problems(path)] == [premises, ("[sic] A.",)]


@pytest.mark.parametrize("delimiter", ",\t")
def test_a_cell_may_span_lines(saved, delimiter):
    text = 'premise,hypothesis\n"Ann came.\nShe sat.",Ann sat.\nA.,B.\n'
    path = saved("m.txt", text.replace(",", delimiter))
    found = [(record.row.line, record.problem.premises) for record in read_records(path)]
    assert found == [(2, ("Ann came.\nShe sat.",)), (4, ("A.",))]


@pytest.mark.parametrize(
    ("name", "bad_row", "reason"),
    [
        ("x.csv", b'"Ann left,Ann went.', "quotation mark"),
        ("x.csv", b"Ann left, sadly,Ann went.", "3 cells"),
        ("x.csv", b"Ann left.,", "hypothesis is missing"),
        ("x.csv", b"Zo\xc3\xab left.,Zo\xeb went.", "--encoding"),
        ("x.csv", b"a" * (MAX_ROW_CHARACTERS + 5), "over the limit"),
        ("x.jsonl", b'{"premise": "Ann', "not valid JSON"),
        ("x.jsonl", b'{"premise": 3, "hypothesis": "B."}', "not text"),
        ("x.jsonl", b'{"premise": "\\ud800", "hypothesis": "B."}', "not valid in its encoding"),
        ("x.jsonl", b"42", "found int"),
        ("x.jsonl", b'{"a":' * 60 + b"1" + b"}" * 60, "nested"),
        ("x.jsonl", b"[" * 100_000, "nested"),
    ],
    ids=range(11),
)
def test_a_bad_row_costs_that_row(saved, name, bad_row, reason):
    top, good = b"premise,hypothesis\n", b'"A, B.",C.\n'
    if name.endswith("jsonl"):
        top, good = b"\n", b'{"premise": "A, B.", "hypothesis": "C."}\n'
    path = saved(name, top + good + bad_row + b"\n" + good + good)
    first, bad, *rest = read_records(path)
    assert reason in bad.error
    assert [(each.error, each.problem.hypothesis) for each in (first, *rest)] == [(None, "C.")] * 3
    with pytest.raises(InputError, match=f"{name}: line 3: "):
        list(read_problems(path))


def test_other_encodings_and_columns_can_be_named(saved):
    path = saved("w.csv", "Quelle,Frage,text\nZoë left.,Zoë went.,memo\n".encode("cp1252"))
    layout = Layout(encoding="cp1252", premise_columns=("quelle",), hypothesis_column="Frage")
    (problem,) = read_problems(path, layout)
    assert (problem, problem.columns) == (
        Problem(("Zoë left.",), "Zoë went.", "1"),
        {"text": "memo"},
    )
    with pytest.raises(InputError, match="no hypothesis column among 'Quelle', 'Frage'"):
        list(read_problems(path, encoding="cp1252"))
    with pytest.raises(InputError, match="no column is called 'Gold'"):
        list(read_problems(path, layout, label_column="Gold"))


def test_a_table_without_a_header(saved):
    path = saved("n.tsv", "A.\tB.\nC.\tD.\n")
    found = read_problems(path, header=False, premise_columns=("1",), hypothesis_column="2")
    assert [problem.hypothesis for problem in found] == ["B.", "D."]


def test_numbered_premise_columns(saved):
    path = saved("p.csv", "premise 2,premise 1,hypothesis\nB.,A.,C.\n,A.,C.\n")
    assert [problem.premises for problem in read_problems(path)] == [("A.", "B."), ("A.",)]


def test_numeric_labels_are_never_guessed(saved):
    path = saved("g.tsv", "sentence1\tsentence2\tlabel\nA.\tB.\t-1\nA.\tB.\t1\nA.\tB.\t0.0\n")
    with pytest.raises(InputError, match=r"line 3: .*--labels"):
        list(read_records(path))
    labels = parse_label_mapping("entailment,not_entailment")
    assert labels == parse_label_mapping("0=entailment, 1=not_entailment")
    found = [problem.label for problem in read_problems(path, labels=labels)]
    assert found == [None, "non-entailment", "entailment"]
    with pytest.raises(InputError, match="VALUE=LABEL"):
        parse_label_mapping("0=entailment,1=maybe")


@pytest.mark.parametrize(
    ("spelling", "label"),
    [
        ("Not_Entailment", "non-entailment"),
        (" CONTRADICTION ", "contradiction"),
        ("NOT ENOUGH INFO", "neutral"),
        ("unknown", "neutral"),
        (True, "entailment"),
        (float("nan"), None),
    ],
)
def test_label_spellings(spelling, label):
    assert normalise_label(spelling) == label


def test_unknown_is_not_neutral_as_a_verdict():
    assert normalise_label("Unknown", verdict=True) == "unknown"


def rte(*answers):
    pairs = (f'<pair entailment="{answer}"><t>A &amp; B.</t><h>C.</h></pair>' for answer in answers)
    return f'<!DOCTYPE corpus SYSTEM "absent.dtd"><corpus>{"".join(pairs)}</corpus>'


def test_no_is_a_contradiction_only_in_three_way_rte(saved):
    def labels(*answers):
        return [problem.label for problem in read_problems(saved("r.xml", rte(*answers)))]

    assert labels("NO", "YES") == ["non-entailment", "entailment"]
    assert labels("NO", "UNKNOWN") == ["contradiction", "neutral"]


def test_fracas(saved):
    text = """<set><comment class="section"> 2 PLURALS </comment>
    <problem id="09" fracas_answer="no"><p idx="1"> Ann
      sang. </p><p idx="2">Bob sang.</p><q>Who?</q><h>Nobody sang.</h><a>No</a></problem></set>"""
    expected = Problem(
        ("Ann sang.", "Bob sang."), "Nobody sang.", "09", "contradiction", ("plurals",)
    )
    assert list(read_problems(saved("f.xml", text))) == [expected]


def test_xml_entities_neither_expand_nor_read_files(saved):
    secret = saved("secret.dtd", '<!ENTITY e "hidden">')
    body = "<c><pair><t>A &e;</t><h>B.</h></pair></c>"
    for declaration in '"ha ha"', f'SYSTEM "{secret.as_uri()}"':
        with pytest.raises(InputError, match="entity declarations"):
            list(read_problems(saved("e.xml", f"<!DOCTYPE c [<!ENTITY e {declaration}>]>{body}")))
    (record,) = read_records(saved("e.xml", f'<!DOCTYPE c SYSTEM "{secret}">{body}'))
    assert "&e; is not defined" in record.error
    assert record.problem.premises == ("A",)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("e.csv", b"", "no problems found"),
        ("c.gz", gzip.compress(CSV.encode())[:-12], "cut short"),
        ("p.parquet", b"PAR1....", "Parquet"),
        ("b.xlsx", b"PK\x03\x04...", "not a readable xlsx"),
        ("u.csv", CSV.encode("utf-16-le"), "--encoding"),
        ("t.xml", b"<a>\n<pair></a>", "line 2: not well-formed"),
        ("d.xml", b"<a>" * 100, "nested"),
        ("l.json", json.dumps(OBJECTS).encode()[:-1], "cut short"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_says_why(saved, name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        list(read_records(saved(name, content)))


def test_python_objects():
    assert list(read_problems(OBJECTS)) == list(read_problems(CLEAN)) == CLEAN
    assert list(read_problems(iter([("A.", "B."), (["A.", "C."], "B.", "neutral")]))) == [
        Problem(("A.",), "B.", "1"),
        Problem(("A.", "C."), "B.", "2", "neutral"),
    ]
    with pytest.raises(InputError, match="item 1: expected an object"):
        list(read_problems(["A.", "B."]))


def test_a_pandas_frame():
    frame = pytest.importorskip("pandas").DataFrame(OBJECTS).set_index("pairID")
    frame.loc["b", "gold"] = None
    assert list(read_problems(frame)) == CLEAN


def test_a_hugging_face_dataset_names_its_own_labels():
    datasets = pytest.importorskip("datasets")
    columns = {"premise": ["A.", "A."], "hypothesis": ["B.", "C."], "label": [1, -1]}
    classes = datasets.ClassLabel(names=["neutral", "entailment"])
    dataset = datasets.Dataset.from_dict(columns).cast_column("label", classes)
    assert [problem.label for problem in read_problems(dataset)] == ["entailment", None]
    with pytest.raises(InputError, match="choose one split"):
        list(read_problems(datasets.DatasetDict(train=dataset)))
