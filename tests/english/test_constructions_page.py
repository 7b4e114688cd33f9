import runpy
from pathlib import Path


def test_the_manual_shows_the_formulas_that_the_examples_get(judge):
    script = runpy.run_path(str(Path(__file__).with_name("refresh_constructions.py")))
    assert script["refreshed"](judge) == script["PAGE"].read_text("utf-8")
