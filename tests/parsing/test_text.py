"""How text is typed does not change its analysis, and offsets point into what was typed."""

import random
import unicodedata

import pytest

from afazio.parsing import SentenceTooLongError
from afazio.parsing.analysis import is_tree
from afazio.parsing.normalise import normalise

CLEAN = "Susan's brother didn't visit Paris, and I stayed."


def analysis(tree):
    return [token[:-2] for token in tree]


@pytest.mark.parametrize(
    "typed",
    [
        "Susan’s brother didn’t visit Paris, and I stayed.",
        "\ufeff Susan's\u00a0bro\u00adther  didn't\tvisit\r\nParis,\u2009and I\u200b stayed. ",
        "Susan 's brother did n't visit Paris , and I stayed .",
        "Susan's brother didn't visit Paris, and I stayed",
        "Ｓｕｓａｎ's brother didn't vísit Paris, and I stayed．",
        CLEAN.lower(),
        CLEAN.upper(),
        "Susan's Brother Didn't Visit Paris, And I Stayed.",
    ],
)
def test_typing_does_not_matter(best, typed):
    assert analysis(best(typed)[0]) == analysis(best(CLEAN)[0])


def test_offsets_point_into_the_text_as_typed(best):
    text = "  the ﬁddler  can’t find the cafe\u0301"
    words = [text[token.start : token.end] for token in best(text)[0]]
    assert words == ["the", "ﬁddler", "ca", "n’t", "find", "the", "cafe\u0301", ""]


def test_a_text_without_capitals_follows_the_spelling_of_the_others(best):
    premise, hypothesis = best("The senate heard Hope and NATO.", "the senate heard hope and nato")
    assert analysis(premise) == analysis(hypothesis)


def test_a_name_keeps_its_accents_and_shares_them(best):
    trees = best("Zoë waved.", unicodedata.normalize("NFD", "Zoë waved."), "Zoe waved.")
    assert [tree[0].lemma for tree in trees] == ["Zoë"] * 3


@pytest.mark.parametrize("name", ["Łukasz", "Иван", "Σοφία", "李明", "محمد", "さくら", "अनिल"])
@pytest.mark.parametrize("frame", ["{} praised the cook.", "Every cook gave {} a spoon."])
def test_names_in_other_scripts_are_names(best, name, frame):
    def shape(tree):
        return [(token.upos, token.head, token.relation) for token in tree]

    tree = best(frame.format(name))[0]
    assert name in [token.lemma for token in tree]
    assert shape(tree) == shape(best(frame.format("Helen"))[0])


def test_a_hyphenated_modifier_is_an_adjective(parser):
    [[[sentence]]] = parser.parse([["Helen sat by a well-known lake."]], thorough=True)
    assert {analysis.tokens[4][1:4] for analysis in sentence.analyses} == {
        ("well-known", "well-known", "ADJ")
    }


def test_a_last_word_of_one_letter_is_not_an_initial(best):
    assert [token.form for token in best("Kiwis contain vitamin C")[0][-2:]] == ["C", "."]


@pytest.mark.parametrize(
    "text",
    [
        "The kettle boiled.| Nobody heard it!| Why not?",
        "the kettle boiled.| nobody heard it",
        "THE KETTLE BOILED .| NOBODY HEARD IT .",
        "Dr. Okafor told Sgt. Lee that Mrs. Bell had called.",
        "The tour costs $3.50, i.e. less than No. 7 does.",
        "The judge said no.| Seven jurors agreed.",
        "J. K. Marsh says the U.S. Navy bought the ship.",
        "The firm moved to the U.S.| Its profits fell.",
        "Acme Inc. hired a clerk on Jan. 5 at 9 a.m. and fired him.",
        "The ferry left at 9 p.m.| Helen missed it.",
        'She wrote "The dam broke. Everyone drowned." in her novel.',
        'He shouted "Stop!"| The bus stopped.',
        "The clerk waited... and waited.",
        "Yahoo! bought the firm.",
        "Annual report|\n\nSales rose\nsharply.",
    ],
)
def test_sentences_end_where_marked(parser, text):
    [[sentences]] = parser.parse([[text.replace("|", "")]])
    assert [sentence.text for sentence in sentences] == [part.strip() for part in text.split("|")]


def test_blank_text_has_no_sentence(parser):
    assert parser.parse([["", " \u200b\n"], []]) == [[[], []], []]


def test_an_endless_sentence_is_refused(parser):
    with pytest.raises(SentenceTooLongError, match="the limit is 3,000"):
        parser.parse([["The cat saw " + "a dog and " * 400 + "a bird."]])


def test_any_text_gives_trees_with_offsets_in_order(parser):
    pieces = ["Cat", "ran", "É", "ß", "İ", "猫", "🙂", "\u0301", "\x00", "7", "\n\n", "n't", "Mr."]
    pieces += [*" \t\u00a0.,;?'\"“(`)…-", " ", " ", ". "]
    chance = random.Random(1)
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 9))) for _ in range(150)]
    groups = list(zip(texts[::2], texts[1::2], strict=True))
    for group, parsed in zip(groups, parser.parse(groups), strict=True):
        for text, sentences in zip(group, parsed, strict=True):
            assert bool(sentences) == bool(normalise(text).text)
            for sentence in sentences:
                tokens = sentence.analyses[0].tokens
                assert is_tree(tokens)
                assert sentence.text == text[sentence.start : sentence.end]
                assert all(sentence.start <= t.start <= t.end <= sentence.end for t in tokens)
                assert [t.start for t in tokens] == sorted(t.start for t in tokens)
