"""The compilers of the role lexicons. Rebuilding needs NLTK's data, and is skipped without it."""

import random

import pytest

from afazio import InputError, MissingComponentError
from afazio.compilers.build import build_lexicons
from afazio.compilers.output import prolog_text
from afazio.prolog import bridge
from afazio.support import paths


@pytest.mark.parametrize("name", ["nombank", "nomlex", "verbs"])
def test_rebuilding_gives_the_shipped_bytes(name, tmp_path):
    try:
        [written] = build_lexicons(tmp_path, only=[name])
    except MissingComponentError as error:
        pytest.skip(str(error).splitlines()[0])
    text = written.read_bytes()
    assert text == (paths.LEXICONS / "generated" / written.name).read_bytes()
    assert b"Source:" in text
    assert b"Terms:" in text


def test_an_unknown_compiler_is_refused(tmp_path):
    with pytest.raises(InputError, match="choose from"):
        build_lexicons(tmp_path, only=["framenet"])


def test_any_word_is_written_as_itself(tmp_path):
    chance = random.Random(0)
    words = ["".join(chance.choices("aZ_1'\\%. -é", k=chance.randint(1, 6))) for _ in range(200)]
    file = tmp_path / "written_words.pl"
    header = ":- module(written_words, [words/1]).\n:- encoding(utf8).\n"
    file.write_text(f"{header}words({prolog_text(words)}).\n", encoding="utf-8")
    bridge.load(file)
    assert bridge.call("written_words", "words") == words
