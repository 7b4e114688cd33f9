"""A cache that is cut short is made again, and a missing model is reported before any work."""

import json
import os
import subprocess

import pytest

from afazio.errors import MissingComponentError
from afazio.parsing import load_parser
from afazio.parsing.spacy import converted, models
from afazio.support import paths


def test_a_truncated_engine_is_compiled_again(tmp_path):
    def run():
        goal = (
            "use_compiled_engines, use_module(afazio(runtime/tables)), row_key(f(a), K), print(K)"
        )
        command = ["swipl", "-f", "none", "-g", goal, "-t", "halt"]
        environment = {**os.environ, "AFAZIO_CACHE": str(tmp_path)}
        file = paths.PROLOG / "runtime" / "compiled.pl"
        return subprocess.run([*command, file], env=environment, capture_output=True, text=True)

    assert run().stdout == "a"
    [compiled] = tmp_path.glob("engines_*/*tables.qlf")
    whole = compiled.read_bytes()
    compiled.write_bytes(whole[: len(whole) // 2])
    assert run().stdout == "a"
    assert compiled.stat().st_size == len(whole)


def test_a_truncated_transformer_is_not_whole(tmp_path):
    sizes = dict.fromkeys((converted.GRAPH, converted.EMBEDDINGS, converted.PIECES), 4)
    for name in sizes:
        (tmp_path / name).write_bytes(b"1234")
    assert not converted.is_whole(tmp_path)
    (tmp_path / "sizes.json").write_text(json.dumps(sizes))
    assert converted.is_whole(tmp_path)
    (tmp_path / converted.GRAPH).write_bytes(b"12")
    assert not converted.is_whole(tmp_path)


def test_a_missing_transformer_is_reported_at_once(monkeypatch):
    find = models.find_spec
    monkeypatch.setattr(models, "find_spec", lambda name: None if "trf" in name else find(name))
    with pytest.raises(MissingComponentError, match="--parser md"):
        load_parser()
    assert load_parser("md").parse([["Hens peck."]])
