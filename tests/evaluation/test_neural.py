import json

import pytest

from afazio.assist.neural import NliModel
from afazio.assist.predictions import model_labels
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


def saved_with_tokenizer(folder, model):
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast

    words = ["<s>", "<pad>", "</s>", "<unk>", "owls"]
    tokenizer = Tokenizer(models.WordLevel({w: i for i, w in enumerate(words)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<s>",
        pad_token="<pad>",
        eos_token="</s>",
        model_input_names=["input_ids", "attention_mask"],
    ).save_pretrained(folder)
    model.save_pretrained(folder)
    return NliModel(str(folder))


SMALL = {"vocab_size": 5, "id2label": {0: "entailment", 1: "neutral", 2: "contradiction"}}


def test_an_end_mark_in_a_text_stays_text(tmp_path):
    transformers = pytest.importorskip("transformers")
    sizes = {
        f"{side}_{size}": 1
        for side in ("encoder", "decoder")
        for size in ("layers", "attention_heads", "ffn_dim")
    }
    config = transformers.BartConfig(d_model=4, **sizes, **SMALL)
    model = saved_with_tokenizer(tmp_path, transformers.BartForSequenceClassification(config))
    problems = [Problem(("owls </s> owls",), "owls"), Problem(("owls",), "owls")]
    assert [len(each.probabilities) for each in model.predict_many(problems)] == [3, 3]


def test_roberta_has_two_positions_that_hold_no_token(tmp_path):
    transformers = pytest.importorskip("transformers")
    config = transformers.RobertaConfig(
        hidden_size=4,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=4,
        max_position_embeddings=14,
        **SMALL,
    )
    model = saved_with_tokenizer(tmp_path, transformers.RobertaForSequenceClassification(config))
    assert model.max_tokens == 12
    assert model.predict("owls " * 7, "owls").label != "unknown"
    assert model.predict("owls " * 8, "owls").label == "unknown"


def test_xlnet_has_no_limit(tmp_path):
    transformers = pytest.importorskip("transformers")
    config = transformers.XLNetConfig(d_model=4, n_layer=1, n_head=1, d_inner=4, **SMALL)
    model = saved_with_tokenizer(tmp_path, transformers.XLNetForSequenceClassification(config))
    assert model.predict("owls " * 600, "owls").label != "unknown"


def test_a_model_that_needs_its_own_code_is_refused_without_a_prompt(tmp_path, capsys):
    pytest.importorskip("transformers")
    config = {"model_type": "homemade", "auto_map": {"AutoConfig": "homemade.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "homemade.py").write_text("print('ran')")
    with pytest.raises(InputError, match="cannot use the model"):
        NliModel(str(tmp_path))
    assert capsys.readouterr().out == ""
