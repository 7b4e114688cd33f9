"""What is no English sentence gets no verdict, and no word or sign is left out of a formula."""

import random

import pytest

from afazio import Judge

NO_SENTENCES = [
    *("Oslo", "New York", "Nina and Omar", "qwfp", "qwfp zxcv arst", "71", "...", "[2]", "Hello"),
    *("Pedro baila.", "El gato come pescado.", "Die Katze schläft nicht.", "Il est malade."),
    *("Она поёт.", "她在唱歌。", "y = g(z);", "https://example.org/a"),
]
SENTENCES = ["Omar blicks.", "Omar is a wug.", "Nina ate pho.", "Nina is Omar.", "A red kettle."]
FRAMES = {
    "Nina bought tea {} milk.": ["and", "or", "/", "+", "±", "→", "=", "≠", "^", "|", "@", "×"],
    "The inn has {}20 beds.": ["", "<", ">", "≤", "~", "-", "±", "#", "≪", "*"],
    "The fee rose by 20{}.": ["", "%", "‰", "°", "k", "bn", "kg", "²", "€"],
    "Nina paid {}20.": ["", "$", "€", "£", "¥", "-$"],
    "Nina paid the bill {}.": ["", "✗", "🙄", "(?)", "§", "(false)", "twice", "bit-by-bit"],
    "The list was read {}.": ["word-by-word", "page-by-page", "aloud", "in-house", "off-site"],
}
WORDS = [
    ["tall", "angry", "so-called", "well-fed"],
    ["cook", "pilot", "ex-pilot", "nurse"],
    ["quickly", "proudly", "nvr", "half-heartedly"],
    ["sold", "painted", "re-painted", "hid"],
    ["red", "wooden", "rust-free", "second-hand"],
    ["boat", "cart", "go-kart", "sled"],
    ["Oslo", "Lima", "Aix-en-Provence", "Cairo"],
]


@pytest.mark.parametrize("text", NO_SENTENCES)
def test_no_verdict_on_what_is_no_sentence(judge, text):
    for verdict in judge.judge("The jury left.", text), judge.judge(text, "The jury left."):
        assert (verdict.label, verdict.basis) == ("unknown", "unanalysed")
        assert "English sentence" in verdict.message


@pytest.mark.parametrize("text", SENTENCES)
def test_unknown_words_and_captions_are_read(label, text):
    assert label(text, text) == "entailment"


def test_no_formula_is_true(judge):
    assert "⊤" not in {judge.analyse(text).format("text") for text in NO_SENTENCES[:7]}


@pytest.mark.parametrize("frame", FRAMES)
def test_each_sign_changes_the_formula(judge, frame):
    formulas = {}
    for filler in FRAMES[frame]:
        formula = judge.analyse(frame.format(filler)).format("text")
        assert formulas.setdefault(formula, filler) == filler


def test_each_content_word_changes_the_formula(judge):
    def formula(words):
        return judge.analyse("The {} {} {} {} a {} {} in {}.".format(*words)).format("text")

    chance = random.Random(0)
    for _ in range(4):
        words = [chance.choice(choices) for choices in WORDS]
        original = formula(words)
        for place, choices in enumerate(WORDS):
            other = chance.choice([word for word in choices if word != words[place]])
            assert formula([*words[:place], other, *words[place + 1 :]]) != original, (words, other)


def test_a_long_list_keeps_its_or(label):
    items = [f"{a} {b}" for a in ("old", "new", "blue", "tiny") for b in ("cups", "jars", "pans")]
    premise = f"Nina sold {', '.join(items * 3)} or big pots."
    assert label(premise, "Nina sold new jars.") != "entailment"


def test_a_treebanks_hyphenated_word_is_one_word(tmp_path):
    trees = [
        "The/DET/DT/2/det gum/NOUN/NN/6/nsubj is/AUX/VBZ/6/cop salt/NOUN/NN/6/obl:unmarked"
        " -/PUNCT/HYPH/4/punct free/ADJ/JJ/0/root",
        "The/DET/DT/2/det gum/NOUN/NN/4/nsubj is/AUX/VBZ/4/cop free/ADJ/JJ/0/root",
    ]
    lines = []
    for tree in trees:
        for number, word in enumerate(tree.split(), 1):
            form, upos, tag, head, relation = word.split("/")
            lemma = "be" if form == "is" else form
            lines.append(f"{number}\t{form}\t{lemma}\t{upos}\t{tag}\t_\t{head}\t{relation}\t_\t_")
        lines.append("")
    (file := tmp_path / "trees.conllu").write_text("\n".join(lines))
    judge = Judge(parser=str(file))
    assert judge.judge("The gum is salt-free", "The gum is free").label == "neutral"
    assert "salt-free" in judge.analyse("The gum is salt-free").format("text")
