import pytest

from afazio.assist.neural import NliModel, model_labels
from afazio.errors import InputError
from afazio.problem import Problem


def test_labels_come_from_their_names():
    assert model_labels(["NEUTRAL", "Entailment", "contradictory"]) == (
        "neutral",
        "entailment",
        "contradiction",
    )
    assert model_labels(["entailment", "not_entailment"]) == ("entailment", "non-entailment")


@pytest.mark.parametrize("names", [["LABEL_0", "LABEL_1"], ["entailment"] * 2, ["entailment"]])
def test_other_names_are_never_guessed(names):
    with pytest.raises(InputError, match="not inference labels"):
        model_labels(names)


def test_batches_keep_order_and_long_premises_are_not_cut(tmp_path):
    transformers = pytest.importorskip("transformers")
    transformers.set_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "owls", "hoot"]
    (tmp_path / "vocab.txt").write_text("\n".join(words))
    config = transformers.BertConfig(
        vocab_size=len(words),
        hidden_size=8,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=8,
        max_position_embeddings=16,
        initializer_range=0.5,
        id2label={0: "neutral", 1: "contradiction", 2: "entailment"},
    )
    transformers.BertForSequenceClassification(config).save_pretrained(tmp_path)
    model = NliModel(str(tmp_path), batch_size=2)
    problems = [Problem(("owls hoot",) * count, "hoot") for count in (5, 1, 20, 3)]
    predictions = list(model.predict_many(problems))
    assert (predictions[2].label, predictions[2].message[:9]) == ("unknown", "44 tokens")
    for index in 0, 1, 3:
        alone = model.predict(problems[index].premises, "hoot")
        assert predictions[index].probabilities == pytest.approx(alone.probabilities, abs=1e-5)
        assert alone.label == max(alone.probabilities, key=alone.probabilities.get)
    assert predictions[0].probabilities != pytest.approx(predictions[1].probabilities, abs=1e-3)
