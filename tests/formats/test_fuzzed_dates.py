"""Whatever stands in the place of a date or a number, the judge answers without an error."""

import random

PIECES = ["0", "00", "7", "13", "29", "31", "60", "2024", "9999", "1" * 25, "1e9", "2nd", "0th"]
PIECES += [
    "May",
    "Feb",
    "Monday",
    "pm",
    "BC",
    "Q5",
    "-",
    "-",
    "/",
    "/",
    ":",
    ".",
    ",",
    " ",
    " ",
    " ",
]
FRAMES = ["The fair opened on {}.", "The fair ran from {} to {}.", "The fair lasted {} days."]


def test_no_date_is_an_error(judge):
    chance = random.Random(4)

    def sentence():
        dates = ("".join(chance.choices(PIECES, k=chance.randint(1, 5))) for _ in range(2))
        return chance.choice(FRAMES).format(*dates)

    problems = [(sentence(), sentence()) for _ in range(60)]
    verdicts = zip(problems, judge.judge_many(problems), strict=True)
    assert [(p, v.message) for p, v in verdicts if v.basis in ("error", "limit")] == []
