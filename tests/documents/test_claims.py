import json

import pytest

from afazio.cli import main
from afazio.documents import Collection, Document, check, search

REPORT = """The farmer bought a red tractor. No dog barked.

Mary opened the shop. She sold a lamp.

A storm destroyed the bridge. Rain fell. Snow fell. John painted a boat.
"""


@pytest.fixture(scope="module")
def report():
    return Collection(Document(REPORT, "report"))


def outcome(claim):
    return claim.label, [passage.text for passage in claim.evidence]


def test_each_claim_gets_its_evidence_or_its_unsupported_words(judge, report):
    summary = "The farmer bought a tractor. A dog barked. John painted a wooden boat."
    entailed, contradicted, open_claim = check(Document(summary), report, judge)
    assert outcome(entailed) == ("entailment", ["The farmer bought a red tractor."])
    assert outcome(contradicted) == ("contradiction", ["No dog barked."])
    assert outcome(open_claim) == ("neutral", [])
    assert (open_claim.closest.line, open_claim.unsupported) == (5, ("wooden",))


def test_a_claim_may_join_distant_passages(judge, report):
    (claim,) = check(Document("John painted a boat and Mary opened the shop."), report, judge)
    assert outcome(claim) == ("entailment", ["Mary opened the shop.", "John painted a boat."])


def test_a_pronoun_in_the_source_keeps_its_antecedent(judge, report):
    claims = check(Document("Mary sold a lamp. John sold a lamp."), report, judge)
    assert [claim.label for claim in claims] == ["entailment", "neutral"]


def test_the_summary_is_no_evidence_for_itself(judge, report):
    claims = check(Document("John stole a red car. He stole a car."), report, judge)
    assert "entailment" not in [claim.label for claim in claims]


def test_sources_that_disagree(judge):
    sources = [Document("No dog barked."), Document("A big dog barked.")]
    (claim,) = check(Document("A dog barked."), sources, judge)
    assert (claim.label, claim.basis, len(claim.evidence)) == ("unknown", "inconsistent", 2)


def test_search_reports_each_passage_once(judge, report):
    (finding,) = search("The bridge was destroyed.", report, judge)
    assert outcome(finding) == ("entailment", ["A storm destroyed the bridge."])
    assert finding.evidence[0].text in finding.context.text
    assert search("A cat slept.", report, judge) == []


def test_commands(tmp_path, capsys):
    summary, source = tmp_path / "summary.txt", tmp_path / "source.txt"
    source.write_text(REPORT)
    summary.write_text("- John painted a boat\n- A cat slept\n")
    command = ["check", str(summary), str(source), "--no-assist"]
    assert main([*command, "--json", "--fail-on", "contradiction"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    evidence = first["evidence"][0]
    assert REPORT[evidence["start"] : evidence["end"]] == "John painted a boat."
    assert second["label"] == "neutral"
    assert main([*command, "--fail-on", "neutral"]) == 1
    assert "unsupported: cat, slept" in capsys.readouterr().out
    assert main(["search", "A dog barked.", str(source), "--no-assist"]) == 0
    assert capsys.readouterr().out == f"contradiction (proof)\n  {source}:1: No dog barked.\n"


def test_a_finding_is_not_repeated_with_a_sentence_to_spare(judge):
    minutes = Document("The council approved the plan. Ann Lee opposed it. The mayor left.")
    [finding] = search("The council approved the plan.", minutes, judge)
    assert outcome(finding) == ("entailment", ["The council approved the plan."])


def test_two_sentences_that_meet_at_an_abbreviation_are_both_evidence(judge):
    source = Document("Ann lives in the U.S. The farmer bought a red tractor.")
    claims = check(Document("Ann lives in the U.S. The farmer bought a tractor."), source, judge)
    assert [claim.label for claim in claims] == ["entailment", "entailment"]
