"""A model whose answer is fixed shows who decided each problem."""

import json

import pytest

from afazio import Judge
from afazio.cli import main
from afazio.documents import Document, check, search
from afazio.errors import InputError

transformers = pytest.importorskip("transformers")

UNRELATED = ("Ann painted a boat.", "Ann is an artist.")


def saved_model(folder, logits, names=("neutral", "contradiction", "entailment")):
    import torch

    (folder / "vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]))
    config = transformers.BertConfig(
        vocab_size=5,
        hidden_size=4,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=4,
        max_position_embeddings=40,
        id2label=dict(enumerate(names)),
    )
    model = transformers.BertForSequenceClassification(config)
    with torch.no_grad():
        model.classifier.weight.zero_()
        model.classifier.bias.copy_(torch.tensor(logits))
    model.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def agreeing(tmp_path_factory):
    return Judge(assist=saved_model(tmp_path_factory.mktemp("model"), [0.0, 0.0, 9.0]))


def test_a_guess_carries_its_basis_and_probability(agreeing):
    verdict = agreeing.judge(*UNRELATED)
    assert (verdict.label, verdict.basis) == ("entailment", "model")
    assert verdict.to_dict()["probability"] == pytest.approx(1, abs=0.001)


def test_a_proof_is_never_overruled(agreeing):
    verdict = agreeing.judge("No dog barked.", "A poodle barked.")
    assert (verdict.label, verdict.basis, verdict.probability) == ("contradiction", "proof", None)


def test_the_same_words_in_another_structure_are_left_to_logic(agreeing):
    verdict = agreeing.judge("The nurse thanked the pilot.", "The pilot thanked the nurse.")
    assert (verdict.label, verdict.basis) == ("neutral", "countermodel")


def test_a_verb_may_imply_its_infinitive_so_the_model_is_asked(agreeing):
    assert agreeing.judge("Ann hoped to leave.", "Ann left.").basis == "model"


def test_a_premise_too_long_for_the_model_is_not_cut(agreeing):
    verdict = agreeing.judge(["Ann painted a boat."] * 10, UNRELATED[1])
    assert (verdict.label, verdict.basis) == ("neutral", "countermodel")
    assert "reads 40" in verdict.reason


def test_a_hesitant_guess_does_not_overrule_a_countermodel(tmp_path):
    verdict = Judge(assist=saved_model(tmp_path, [0.0, 0.0, 1.0])).judge(*UNRELATED)
    assert (verdict.label, verdict.basis) == ("neutral", "countermodel")
    assert "leans to entailment" in verdict.message


def test_a_two_way_model_denies_by_neutral(tmp_path, capsys):
    model = saved_model(tmp_path, [0.0, 9.0], ["entailment", "not_entailment"])
    main(["judge", *UNRELATED, "--assist", model, "--json"])
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["label"], verdict["basis"]) == ("neutral", "model")


def test_a_bad_model_is_refused_even_if_every_problem_has_a_proof(tmp_path):
    with pytest.raises(InputError, match="cannot use the model"):
        Judge(assist=str(tmp_path)).judge("A dog barked.", "An animal barked.")


def test_documents_prefer_proofs_and_refute_only_from_the_closest_passage(tmp_path):
    denying = Judge(assist=saved_model(tmp_path, [0.0, 9.0, 0.0]))
    source = Document("Ann painted a boat.\n\nRain fell.\n\nBill sang.")
    proved, guessed = check(Document("Bill sang. Ann painted a mural."), source, denying)
    assert (proved.label, proved.basis) == ("entailment", "proof")
    assert (guessed.label, guessed.basis) == ("contradiction", "model")
    assert guessed.to_dict()["probability"] > 0.99
    [finding] = search("Ann painted a mural.", source, denying)
    assert [passage.text for passage in finding.evidence] == ["Ann painted a boat."]
