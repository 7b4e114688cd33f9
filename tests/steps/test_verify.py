"""`afazio verify` accepts proofs, and refuses them once they are tampered with."""

import copy
import json
import random
import subprocess
import sys
from itertools import pairwise

import pytest

from afazio import Judge, verify
from afazio.cli import main
from afazio.support import paths

NOUNS = ["baker", "pilot", "singer", "farmer", "dancer", "lawyer"]


def chain(chance):
    """A problem whose proof climbs through a few rules, in a random order."""
    nouns = chance.sample(NOUNS, chance.randint(2, 5))
    rules = [f"Every {low} is a {high}." for low, high in pairwise(nouns)]
    premises = [f"Ann is a {nouns[0]}.", *rules, f"No {nouns[-1]} owns an animal."]
    chance.shuffle(premises)
    joined = [" ".join(premises)] if chance.random() < 0.5 else premises
    return joined, chance.choice(["Ann owns a dog.", "Ann does not own a dog."])


@pytest.fixture(scope="module")
def proofs():
    chance = random.Random(0)
    problems = [chain(chance) for _ in range(4)]
    problems.append((["Bo works 38 hours."], "Bo works at least 35 hours."))
    return [json.loads(json.dumps(v.to_dict())) for v in Judge(steps=True).judge_many(problems)]


def changed(proofs, change):
    """Each proof with one step changed, in each way that `change` lists."""
    for proof in proofs:
        for number, step in enumerate(proof["steps"]):
            for fields in change(step):
                tampered = copy.deepcopy(proof)
                tampered["steps"][number] |= fields
                yield tampered


def test_whole_proofs_are_accepted(proofs):
    assert [verify(proof) for proof in proofs] == [[]] * len(proofs)
    assert max(len(proof["steps"]) for proof in proofs) > 6


def test_a_proof_with_any_support_removed_is_refused(proofs):
    def removals(step):
        for key in ("premises", "steps", "sentences", "reasons"):
            for item in step[key]:
                if key != "reasons" or item["formulas"]:
                    yield {key: [other for other in step[key] if other is not item]}

    tampered = list(changed(proofs, removals))
    assert len(tampered) > 35
    assert all(map(verify, tampered))


def test_a_proof_with_any_formula_changed_is_refused(proofs):
    def changes(step):
        yield {"formula": f"(not {step['formula']})"}
        yield {"formula": "false"}
        if step["kind"] != "arithmetic":
            yield {"formula": "true"}

    tampered = list(changed(proofs[::2], changes))
    assert len(tampered) > 20
    assert all(map(verify, tampered))


def test_the_steps_must_reach_the_label(proofs):
    proof = proofs[0]
    other = {"entailment": "contradiction", "contradiction": "entailment"}[proof["label"]]
    assert "does not give" in str(verify(proof | {"label": other})[0])
    assert verify(proof | {"steps": proof["steps"][:-1]})
    assert verify(proof | {"steps": []})


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"steps": [99]}, "does not come before"),
        ({"reasons": [{"formulas": ["false"]}]}, "inconsistent"),
        ({"formula": "true)) (assert false) (assert (and true"}, "not a formula"),
        ({"formula": 7}, "malformed"),
    ],
)
def test_a_step_cannot_cheat(proofs, fields, complaint):
    proof = copy.deepcopy(proofs[0])
    proof["steps"][-1] |= fields
    assert complaint in " ".join(map(str, verify(proof)))


def test_the_command(proofs, tmp_path, capsys):
    def run(*rows):
        file = tmp_path / "verdicts.jsonl"
        file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return main(["verify", str(file)]), "".join(capsys.readouterr())

    status, printed = run(proofs[0], {"label": "neutral", "basis": "countermodel"})
    assert status == 0
    assert "1 of 1 proofs verified" in printed and "fit the English" in printed
    status, printed = run(proofs[0], next(changed(proofs, lambda step: [{"formula": "false"}])))
    assert status == 1
    assert "line 2: step 1 does not follow" in printed
    status, printed = run({"label": "entailment", "basis": "proof"})
    assert status == 2
    assert "--steps" in printed


def test_a_batch_can_be_verified_from_a_table(tmp_path, capsys):
    source, output = tmp_path / "problems.csv", tmp_path / "verdicts.csv"
    rows = ["premise,hypothesis", "A poodle barked.,A dog barked.", "Ann sang.,Bo sang."]
    source.write_text("\n".join(rows), encoding="utf-8")
    assert main(["batch", str(source), "-o", str(output), "--steps", "-j", "1"]) == 0
    assert main(["verify", str(output)]) == 0
    assert "1 of 1 proofs verified (2 steps); 1 verdicts" in capsys.readouterr().out


def test_it_loads_neither_parser_nor_grammar_nor_the_prover_that_found_the_proof(proofs):
    script = (
        "import json, sys; sys.path.insert(0, sys.argv[1]); import afazio\n"
        "assert afazio.verify(json.load(sys.stdin)) == []\n"
        "assert not {'spacy', 'z3', 'afazio.prolog', 'afazio.parsing'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", script, str(paths.ROOT / "python")]
    subprocess.run(command, input=json.dumps(proofs[0]), text=True, check=True)
