"""The 8-bit graphs: near to PyTorch, the same in any batch, and the same on any CPU."""

import json
import os
import random
import subprocess
import sys

import numpy as np
import onnx
import pytest

from afazio.assist.models import QuantisedModel, load_model
from afazio.assist.neural import NliModel
from afazio.errors import InputError
from afazio.options import DEFAULT_MODEL
from afazio.problem import Problem

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "owls", "hoot", "rain", "fell", "."]
SIZES = {
    "vocab_size": len(WORDS),
    "hidden_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 64,
    "max_position_embeddings": 48,
    "initializer_range": 0.2,
    "id2label": {0: "neutral", 1: "contradiction", 2: "entailment"},
}
DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 8,
    "pooler_hidden_size": 32,
}


def random_problems(count):
    draw = random.Random(0)

    def text():
        return " ".join(draw.choices(WORDS[4:], k=draw.randint(1, 18)))

    return [Problem((text(),), text()) for _ in range(count)]


@pytest.fixture(scope="module", params=["DebertaV2", "Bert", "Roberta"])
def folder(request, tmp_path_factory):
    """A small random model, with the cache that its conversion goes to inside its folder."""
    transformers = pytest.importorskip("transformers")
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    folder, kind = tmp_path_factory.mktemp("model"), request.param
    transformers.set_seed(0)
    config = getattr(transformers, f"{kind}Config")(**SIZES, **DEBERTA_V3 if "V2" in kind else {})
    getattr(transformers, f"{kind}ForSequenceClassification")(config).save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    inputs = ["input_ids", "attention_mask", *["token_type_ids"] * (kind == "Bert")]
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, pad_token="[PAD]", sep_token="[SEP]", model_input_names=inputs
    ).save_pretrained(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AFAZIO_CACHE", str(folder / "cache"))
        yield folder


def test_a_graph_agrees_with_pytorch(folder):
    model, problems = load_model(str(folder)), random_problems(20)
    assert isinstance(model, QuantisedModel)
    ours, theirs = (
        np.array([list(each.probabilities.values()) for each in system.predict_many(problems)])
        for system in (model, NliModel(str(folder)))
    )
    assert np.abs(ours - theirs).mean() < 0.03
    assert np.corrcoef(ours[:, 0], theirs[:, 0])[0, 1] > 0.97


def test_a_result_does_not_depend_on_its_batch(folder):
    model, problems = load_model(str(folder)), random_problems(30)
    alone = [next(model.predict_many([problem])) for problem in problems]
    assert list(model.predict_many(problems)) == alone


def test_no_sum_of_two_products_overflows_sixteen_bits(folder):
    load_model(str(folder))
    [graph] = folder.glob("cache/models/*/encoder.onnx")
    constants = map(onnx.numpy_helper.to_array, onnx.load(graph).graph.initializer)
    largest = max(int(np.abs(each).max()) for each in constants if each.dtype == np.int8)
    assert 2 * 255 * largest < 2**15


@pytest.mark.parametrize("config", [None, "{", '{"model_type": "bert"}'])
def test_a_folder_that_holds_no_inference_model_is_refused(tmp_path, config):
    if config:
        (tmp_path / "config.json").write_text(config)
    with pytest.raises(InputError, match="cannot use the model"):
        load_model(str(tmp_path))


def test_damaged_weights_are_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("AFAZIO_CACHE", str(tmp_path / "cache"))
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "bert", **SIZES}))
    (tmp_path / "tokenizer.json").write_text("{}")
    (tmp_path / "model.safetensors").write_text("cut short")
    with pytest.raises(InputError, match="is damaged"):
        load_model(str(tmp_path))


def test_with_no_network_and_no_stored_model_the_message_says_what_to_do(tmp_path):
    command = [sys.executable, "-m", "afazio", "judge", "--assist", "Rain fell.", "It rained."]
    environment = os.environ | {
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_CACHE": str(tmp_path),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 2
    assert f"hf download {DEFAULT_MODEL}" in result.stderr
    assert "Traceback" not in result.stderr
