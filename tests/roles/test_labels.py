"""What `afazio roles` says of a sentence."""

import json

import pytest

from afazio import InputError, Judge, Options, label_roles
from afazio.cli import main


def roles(text, lemma, options=None):
    """The roles of the predicate `lemma`, as {role: word}."""
    [sentence] = label_roles(text, options)
    [predicate] = [one for one in sentence.predicates if one.lemma == lemma]
    return {a.role: sentence.words[a.index - 1] for a in predicate.arguments}


@pytest.mark.parametrize(
    "text",
    [
        "The man gave the woman a flower.",
        "The man gave a flower to the woman.",
        "A flower was given to the woman by the man.",
        "The woman was given a flower by the man.",
        "The flower is given the woman by the man.",
        "The flower which the man gave the woman smells nice.",
        "The woman to whom the man gave a flower smiled.",
        "The woman that the man gave a flower to smiled.",
        "The flower given to the woman by the man smells nice.",
        "The man tried to give the woman a flower.",
    ],
)
def test_paraphrases_get_one_proposition(text):
    assert roles(text, "give") == {"ARG0": "man", "ARG1": "flower", "ARG2": "woman"}


@pytest.mark.parametrize(
    "text",
    [
        "Caesar destroyed the city.",
        "Caesar's destruction of the city was brutal.",
        "The city's destruction by Caesar was brutal.",
        "The destruction of the city by Caesar was brutal.",
    ],
)
def test_a_nominalisation_has_its_verbs_roles(text):
    assert roles(text, "destroy") == {"ARG0": "Caesar", "ARG1": "city"}


@pytest.mark.parametrize(
    ("text", "lemma", "expected"),
    [
        ("John broke the window.", "break", {"ARG0": "John", "ARG1": "window"}),
        ("The hammer broke the window.", "break", {"ARG2": "hammer", "ARG1": "window"}),
        ("The window broke.", "break", {"ARG1": "window"}),
        ("The president died.", "die", {"ARG1": "president"}),
        ("The pilot zorped the baker.", "zorp", {"ARG0": "pilot", "ARG1": "baker"}),
        ("Ann picked the book up.", "pick_up", {"ARG0": "Ann", "ARG1": "book"}),
        ("Ann forced Bill to leave.", "leave", {"ARG0": "Bill"}),
        ("Ann promised Bill to leave.", "leave", {"ARG0": "Ann"}),
        ("Ann is a pilot.", "be", {"ARG1": "Ann", "ARG2": "pilot"}),
        ("The founder of the club sang.", "found", {"ARG0": "founder", "ARG1": "club"}),
        ("The city's destruction was brutal.", "destroy", {"ARG1": "city"}),
        ("The committee made a decision.", "decide", {"ARG0": "committee"}),
        (
            "Ann could not sing loudly in the garden yesterday.",
            "sing",
            {
                "ARG0": "Ann",
                "ARGM-MOD": "could",
                "ARGM-NEG": "not",
                "ARGM-MNR": "loudly",
                "ARGM-LOC": "garden",
                "ARGM-TMP": "yesterday",
            },
        ),
    ],
)
def test_roles(text, lemma, expected):
    assert roles(text, lemma) == expected


def test_a_user_teaches_a_nominalisation(tmp_path):
    lexicon = tmp_path / "mine.pl"
    lexicon.write_text("nominalisation(intake, onboard).\nnominalisation(onboarding, onboard).\n")
    options = Options(lexicons=[str(lexicon)])
    text = "The firm's intake of the client was quick."
    assert roles(text, "onboard", options) == {"ARG0": "firm", "ARG1": "client"}
    for premise in (text, "The firm's onboarding of the client was quick."):
        assert Judge(options).judge(premise, "The firm onboarded the client.").label == "entailment"
    assert Judge().judge(text, "The firm onboarded the client.").label == "neutral"


def test_conllu_keeps_the_files_own_heads(tmp_path, capsys):
    rows = [
        "1 Acme Acme PROPN NNP _ 2 compound",
        "2 Tools Tools PROPN NNP _ 3 nsubj",
        "3 sank sink VERB VBD _ 0 root",
    ]
    file = tmp_path / "trees.conllu"
    file.write_text("".join("\t".join([*row.split(), "_", "_", "extra"]) + "\n" for row in rows))
    assert main(["roles", "--conllu", str(file), "--json"]) == 0
    [predicate] = json.loads(capsys.readouterr().out)["predicates"]
    assert (predicate["index"], predicate["lemma"]) == (3, "sink")
    assert predicate["arguments"] == [{"role": "ARG1", "index": 2}]


def test_a_line_of_json_for_each_sentence(capsys):
    assert main(["roles", "John broke the window. Hello!", "--json"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first["predicates"][0]["arguments"][0] == {"role": "ARG0", "index": 1}
    assert second["predicates"] == []


def test_the_table_names_words_and_family(capsys):
    assert main(["roles", "The boat sank."]) == 0
    assert capsys.readouterr().out.splitlines()[1:3] == [
        "  sink: sank (3)  [Enx1V, active]",
        "    ARG1      boat (2)",
    ]


def test_bad_input_is_named(tmp_path, capsys):
    with pytest.raises(InputError, match="empty"):
        label_roles(" ")
    assert main(["roles", "--conllu", str(tmp_path / "absent.conllu")]) == 2
    assert "absent.conllu" in capsys.readouterr().err
