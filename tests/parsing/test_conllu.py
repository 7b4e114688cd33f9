import random

import pytest

from afazio.errors import InputError
from afazio.parsing import load_parser, read_conllu

FILE = """\
# newdoc
# text = Ann can't swim.
1 Ann Ann PROPN NNP Number=Sing 4 nsubj _ ner=S-PERSON
2-3 can't _ _ _ _ _ _ _ _
2 ca can AUX MD _ 4 aux _ _
3 n't not PART RB _ 4 advmod _ _
4 swim swim VERB VB VerbForm=Inf 0 root _ SpaceAfter=No
4.1 swim swim VERB VB _ _ _ 4:conj _
5 . . PUNCT . _ 4 punct _ _

1 Bob Bob PROPN NNP _ 4 nsubj _ _
2-3 won't _ _ _ _ _ _ _ _
2 will will AUX MD _ 4 aux _ _
3 not not PART RB _ 4 advmod _ _
4 dive _ VERB _ _ 0 root _ _
"""
LINES = [line if line.startswith("#") else line.replace(" ", "\t") for line in FILE.splitlines()]


def saved(folder, lines=LINES, encoding="utf-8", newline="\n"):
    path = folder / "trees.conllu"
    path.write_bytes(newline.join(lines).encode(encoding))
    return path


def written(text, sentence):
    return [text[token.start : token.end] for token in sentence.analyses[0].tokens]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_words_have_offsets_inside_multiword_tokens(tmp_path, encoding, newline):
    first, second = read_conllu(saved(tmp_path, encoding=encoding, newline=newline))
    assert written(first.text, first) == ["Ann", "ca", "n't", "swim", "."]
    assert written(second.text, second) == ["Bob", "won't", "won't", "dive"]
    scheme, tokens = first.analyses[0].to_term()
    assert scheme == "ud"
    assert tokens[0] == [1, "Ann", "Ann", "PROPN", "NNP", ["Number=Sing"], 4, "nsubj", "PERSON"]
    assert second.analyses[0].tokens[3].lemma == "dive"


@pytest.mark.parametrize(
    ("line", "old", "new", "message"),
    [
        (3, "\t", " ", "3: expected 10 columns separated by tabs, found 1"),
        (5, "2\tca", "7\tca", "5: expected word 2, found '7'"),
        (6, "\t4\t", "\t9\t", "6: HEAD must be from 0 to 5, not '9'"),
        (6, "\t4\t", "\t_\t", "6: HEAD must be"),
        (6, "PART", "_", "6: UPOS is missing"),
        (7, "VerbForm=Inf", "Inf", "7: FEATS must be"),
        (7, "\t0\t", "\t1\t", "3: the heads do not form a tree"),
        (14, "\t4\t", "\t0\t", "11: the heads do not form a tree"),
    ],
)
def test_errors_give_file_and_line(tmp_path, line, old, new, message):
    lines = [text.replace(old, new) if n == line else text for n, text in enumerate(LINES, 1)]
    with pytest.raises(InputError, match=f"trees.conllu:{message}"):
        list(read_conllu(saved(tmp_path, lines)))


def test_files_that_hold_no_trees(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        load_parser(str(tmp_path / "absent.conllu"))
    with pytest.raises(InputError, match="must be saved as UTF-8"):
        load_parser(saved(tmp_path, encoding="utf-16"))
    with pytest.raises(InputError, match="no sentence"):
        load_parser(saved(tmp_path, ["# nothing"]))


def test_a_file_as_the_parser(tmp_path):
    parser = load_parser(saved(tmp_path))
    premise, hypothesis = "bob won’t dive.  Ann can't swim !", "ANN CAN'T SWIM"
    [[(first, second), (third,)]] = parser.parse([[premise, hypothesis]])
    assert (first.text, second.text) == ("bob won’t dive.", "Ann can't swim !")
    assert written(premise, second) == ["Ann", "ca", "n't", "swim", "!"]
    assert written(hypothesis, third) == ["ANN", "CA", "N'T", "SWIM", ""]


@pytest.mark.parametrize("text", ["Ann can swim.", "Bob won't dive today.", "Ann can't swim?"])
def test_a_sentence_that_the_file_lacks_is_named(tmp_path, text):
    with pytest.raises(InputError, match=f"no tree for the sentence .{text[:-1]}"):
        load_parser(saved(tmp_path)).parse([[text]])


def test_a_damaged_file_gives_trees_or_a_clear_error(tmp_path):
    chance = random.Random(5)
    refused = 0
    for _ in range(400):
        text = list("\n".join(LINES))
        for _ in range(chance.randint(1, 3)):
            text[chance.randrange(len(text))] = chance.choice(["", *"\t\n-.0_9#²= "])
        try:
            load_parser(saved(tmp_path, ["".join(text)])).parse([["Ann can't swim."]])
        except InputError as error:
            assert "trees.conllu" in str(error)
            refused += 1
    assert 0 < refused < 400
