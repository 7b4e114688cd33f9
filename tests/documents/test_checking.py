"""`check` with the default model: guesses, guards, parts, rows and the report."""

import json
import random
from dataclasses import replace

import pytest

from afazio import Judge
from afazio.assist.marking import Wording
from afazio.assist.predictions import Prediction
from afazio.cli import main
from afazio.documents import Collection, Document, check_text, report_html, search
from afazio.documents.aliases import find_aliases
from afazio.documents.claims.amounts import amounts, unrounded
from afazio.documents.claims.checker import Checker
from afazio.documents.claims.columns import read_claim_records
from afazio.documents.claims.parts import split_claim
from afazio.errors import InputError
from afazio.formats import Layout

STORY = """Patient: Odile Marchand

The Harbour Rescue Service (HRS) was founded in 1987 by Teo Varga. It has 240 volunteers.

Last winter a storm tore the roof off its boathouse. Repairs cost $41.6 million.

The crew will get a new boat if the council approves the grant.

Odile Marchand broke her wrist during a drill in March.
"""


@pytest.fixture(scope="module")
def assisted():
    return Judge(assist=True)


@pytest.fixture(scope="module")
def story():
    return Collection(Document(STORY, "story"))


@pytest.fixture
def checked(assisted, story):
    return lambda text: check_text(text, story, assisted).claims[-1]


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("Bad weather damaged the boathouse.", "Last winter a storm"),
        ("Fixing the boathouse cost about $42 million.", "Repairs cost"),
        ("Teo Varga set up the HRS.", "The Harbour Rescue"),
        ("The patient suffered a fracture.", "Odile Marchand broke"),
    ],
)
def test_free_wording_is_supported_with_its_evidence(checked, claim, evidence):
    found = checked(claim)
    assert (found.label, found.score >= 0.5) == ("entailment", True)
    assert any(passage.text.startswith(evidence) for passage in found.evidence)


class Agreeing:
    name, max_tokens = "agreeing", 512

    def count_tokens(self, premise, hypothesis):
        return 1

    def predict_many(self, problems):
        return (Prediction("entailment", {"entailment": 1.0}) for _ in problems)


@pytest.mark.parametrize(
    ("claim", "label"),
    [
        ("The service relies on 240 volunteers.", True),
        ("The service relies on 420 volunteers.", False),
        ("The service was started in 1978 by Teo Varga.", False),
        ("The service was started in 1987 by Ivo Brandt.", False),
        ("Odile Marchand hurt her wrist during a drill in June.", False),
        ("The wind never tore the roof off the boathouse.", False),
        ("The crew will get a new vessel.", False),
    ],
)
def test_a_model_never_confirms_a_changed_number_date_name_or_polarity(
    assisted, story, claim, label
):
    checker = Checker(assisted, story, 5)
    checker.assistant = replace(checker.assistant, model=Agreeing())
    [found] = checker.claims(Document(claim))
    assert (found.label == "entailment", found.score >= 0.5) == (label, label)


def test_another_name_of_one_country_is_no_change(assisted):
    source = "Angry British farmers blocked the road to the port."
    assert check_text("Angry U.K. growers blocked the road.", source, assisted)
    assert not check_text("Angry U.S. growers blocked the road.", source, assisted)


def test_the_part_that_fails_is_named(checked):
    found = checked("Teo Varga founded the Harbour Rescue Service and won a medal for bravery.")
    assert found.label != "entailment"
    assert [(part.text, part.label == "entailment") for part in found.parts] == [
        ("Teo Varga founded the Harbour Rescue Service.", True),
        ("Teo Varga won a medal for bravery.", False),
    ]


def test_a_pronoun_in_the_summary_stands_for_its_antecedent(checked):
    assert checked("Odile Marchand took part in a drill. She hurt her wrist.").score >= 0.5
    assert checked("Greta Holm took part in a drill. She hurt her wrist.").score < 0.5


@pytest.mark.parametrize(
    ("sentence", "parts"),
    [
        ("Ines sold the mill and bought a farm.", ["Ines sold the mill.", "Ines bought a farm."]),
        ("Prices rose, but wages fell.", ["Prices rose.", "Wages fell."]),
        ("Ines Vidal, a nurse, resigned.", ["Ines Vidal resigned.", "Ines Vidal is a nurse."]),
        ("The mill, which Ines sold, burned down.", []),
        ("The mayor, who lives here, resigned.", ["The mayor resigned.", "The mayor lives here."]),
        ("No pilot sang a song and danced.", []),
        ("A pilot sang a song and danced.", []),
        ("Ines sold the mill or bought a farm.", []),
        ("Ines washed and dried the dishes.", []),
        ("Ines denied that Omar sang a song and danced.", []),
    ],
)
def test_a_sentence_is_split_only_into_claims_that_it_makes(judge, story, sentence, parts):
    checker = Checker(judge, story, 1)
    assert split_claim(checker.marked(sentence), checker.wording) == parts


def test_numbers_are_read_in_figures_and_in_words(judge):
    wording, draw = Wording.load(judge.settings()), random.Random(0)
    text = "twenty-five of 1,200 paid $4.5 million in 2019, 7 at most"
    assert [each.value for each in amounts(text, wording)] == [25, 1200, 4_500_000, 2019, 7]
    numbers = [draw.randrange(10 ** draw.randint(1, 12)) for _ in range(50)]
    assert [
        each.value for each in amounts(" and ".join(f"{n:,}" for n in numbers), wording)
    ] == numbers


def test_a_rounded_figure_is_made_exact_for_the_model_but_a_bound_is_not(judge):
    wording, evidence = Wording.load(judge.settings()), "It cost $41.6 million in 1998."
    for claim in "It cost about $40 million.", "It cost $42 million.":
        assert "$41.6 million" in unrounded(claim, evidence, wording)
    for claim in "It cost over $42 million.", "It cost $40 million.", "It was about 2000.":
        assert unrounded(claim, evidence, wording) == claim


def test_short_forms_and_roles_are_found():
    texts = [
        "The Board of Fine Arts (BFA) met (twice) in Oslo (Norway).",
        'Vell Ltd (the "Seller") agrees.',
        "The patient is Odile Marchand.",
    ]
    assert [alias[:2] for alias in find_aliases(texts)] == [
        ("Board of Fine Arts", "BFA"),
        ("Vell Ltd", "Seller"),
        ("Odile Marchand", "patient"),
    ]


def test_search_adds_guesses_but_not_for_a_changed_number(assisted, story):
    findings = search("A storm damaged the boathouse.", story, assisted)
    assert {finding.label for finding in findings} == {"entailment"}
    changed = search("The service relies on 420 volunteers.", story, assisted)
    assert "entailment" not in [finding.label for finding in changed]


def test_a_report_can_be_asserted_and_escapes_its_text(judge):
    report = check_text(Document("Rain fell. A <script> tag fell."), "Rain fell.", judge)
    assert not report
    assert check_text("Rain fell.", "Rain fell.", judge)
    assert str(report).startswith("1 of 2 claims not supported")
    assert (report.label, report.score) == ("neutral", 0)
    page = report_html(report)
    assert "&lt;script&gt;" in page
    assert "<script" not in page


def records(tmp_path, *rows):
    file = tmp_path / "rows.jsonl"
    file.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows))
    return list(read_claim_records(file, Layout()))


@pytest.mark.parametrize(
    ("row", "sources", "label"),
    [
        (
            {"user_input": "Why?", "retrieved_contexts": ["A b.", "C d."], "response": "T u."},
            2,
            None,
        ),
        ({"question": "Why?", "contexts": ["A b."], "answer": "T u."}, 1, None),
        ({"source": "web", "doc": "A b.", "claim": "T u.", "label": 0}, 1, "non-entailment"),
        ({"query": "T u.", "context": "A b.", "label": "REFUTES"}, 1, "contradiction"),
        ({"claim": "T u.", "evidence": [["Page", "0", "A b."], ["Page", 1, "C d."]]}, 2, None),
        ({"claim": "T u.", "evidence": [{"title": "Page", "text": "A b."}]}, 1, None),
    ],
)
def test_the_columns_of_the_usual_data_sets(tmp_path, row, sources, label):
    [record] = records(tmp_path, row)
    problem = record.problem
    assert (record.error, problem.hypothesis, problem.label) == (None, "T u.", label)
    assert len(problem.premises) == sources
    assert problem.premises[0].endswith("A b.")


def test_bad_rows_say_what_is_wrong(tmp_path):
    ids, broken = records(tmp_path, {"claim": "T u.", "evidence": [[[1, 2, "Page", 0]]]}, "{oops")
    assert "none of their text" in ids.error
    assert (broken.row.line, bool(broken.error)) == (2, True)
    with pytest.raises(InputError, match="--premise-column"):
        records(tmp_path, {"claim": "T u."})


def test_rows_are_checked_resumed_and_gated(tmp_path):
    rows = [
        {"contexts": ["Rain fell.", "No dog barked."], "response": text, "score": 7}
        for text in ("Rain fell.", "Rain fell. A dog barked.", "")
    ]
    file, output = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
    file.write_text("\n".join(map(json.dumps, rows)))
    command = ["check", "--rows", str(file), "-o", str(output), "--no-assist", "--jobs", "1"]
    assert main(command) == 0
    whole = output.read_text()
    found = list(map(json.loads, whole.splitlines()))
    assert [row["label"] for row in found] == ["entailment", "contradiction", "unknown"]
    assert [row["score"] for row in found] == [1, 0, 0]
    assert (len(found[1]["claims"]), found[1]["input_score"]) == (2, 7)
    output.write_text(whole[:-20])
    assert main([*command, "--resume", "--fail-on", "contradiction"]) == 1
    assert output.read_text() == whole


def test_the_command_assists_by_default_and_writes_a_report(tmp_path, capsys):
    summary, source, page = (tmp_path / name for name in ("summary.txt", "story.txt", "page.html"))
    summary.write_text("Bad weather damaged the boathouse.")
    source.write_text(STORY)
    command = ["check", str(summary), str(source), "--fail-on", "neutral"]
    assert main([*command, "--html", str(page)]) == 0
    assert "1 of 1 claims supported" in page.read_text()
    assert main([*command, "--no-assist"]) == 1
    assert main([*command, "--html", str(source)]) == 2
    assert source.read_text() == STORY
