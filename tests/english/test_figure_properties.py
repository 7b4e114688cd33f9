"""Seeded checks that a figure is read as its value, however it is written."""

import random

from afazio.problem import Problem

_SMALL = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NAMES = """Adam Alice Brian Carol Colin Diana Edgar Elena Felix Fiona Gavin Helen Henry Irene Jacob
Julia Kevin Laura Lewis Maria Martin Nadia Nigel Olga Oscar Paula Peter Rachel Ralph Sarah Simon
Tanya Thomas Ursula Victor Wanda Walter Xavier Yvonne Zachary"""


def labels(judge, pairs):
    problems = (Problem((premise,), hypothesis) for premise, hypothesis in pairs)
    return [verdict.label for verdict in judge.judge_many(problems)]


def test_numbers_in_words_are_their_figures(judge):
    draw = random.Random(1)
    pairs, expected = [], []
    for _ in range(6):
        hundreds, tens, ones = draw.randrange(9), draw.randrange(8), draw.randrange(9)
        words = f"{_SMALL[hundreds]} hundred and {_TENS[tens]}-{_SMALL[ones]}"
        value = 100 * (hundreds + 1) + 10 * (tens + 2) + ones + 1
        for figure, label in ((value, "entailment"), (value + 1, "contradiction")):
            pairs.append((f"Ann sold {words} books.", f"Ann sold {figure} books."))
            expected.append(label)
    assert labels(judge, pairs) == expected


def test_spelt_thousands_are_no_range(judge):
    draw = random.Random(3)
    pairs = []
    for _ in range(5):
        tens, ones = draw.randrange(8), draw.randrange(9)
        words, value = f"{_TENS[tens]}-{_SMALL[ones]} thousand", 10 * (tens + 2) + ones + 1
        pairs.append((f"Ann sold {words} books.", f"Ann sold {value},000 books."))
    assert set(labels(judge, pairs)) == {"entailment"}


def test_a_product_is_proved_and_its_neighbour_refuted(judge):
    draw = random.Random(4)
    pairs, expected = [], []
    for _ in range(5):
        count, dose = draw.randrange(2, 9), 5 * draw.randrange(2, 40)
        for total, label in ((count * dose, "entailment"), (2 * count * dose, "contradiction")):
            pairs.append(
                (f"Ann took {_SMALL[count - 1]} {dose} mg pills.", f"Ann took {total} mg.")
            )
            expected.append(label)
    assert labels(judge, pairs) == expected


def test_bounds_follow_arithmetic_across_units(judge):
    draw = random.Random(2)
    pairs, expected = [], []
    for _ in range(10):
        grams, kilos = draw.randrange(1001, 9000, 2), draw.randrange(2, 9)
        pairs.append((f"Ann bought {grams:,} g of rice.", f"Ann bought over {kilos} kg of rice."))
        expected.append("entailment" if grams > 1000 * kilos else "contradiction")
    assert labels(judge, pairs) == expected


def test_forty_names_and_millions_are_decided(judge):
    *names, last = _NAMES.split()
    phoned = f"Ann has phoned {', '.join(names)} and {last}."
    pairs = [
        (phoned, "Ann has phoned more than 39 people."),
        (phoned, "Ann has phoned fewer than 40 people."),
        (phoned, "Ann has phoned more than 40 people."),
        ("At least 7,000,001 people voted.", "More than seven million people voted."),
        ("At least 7,000,001 people voted.", "More than eight million people voted."),
    ]
    assert labels(judge, pairs) == [
        "entailment",
        "contradiction",
        "neutral",
        "entailment",
        "neutral",
    ]
