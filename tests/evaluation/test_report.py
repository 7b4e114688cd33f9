from dataclasses import replace
from html.parser import HTMLParser

from afazio.evaluation.report import report_html
from afazio.evaluation.runs import Evaluation, Run
from afazio.evaluation.scoring import Proportion
from afazio.evaluation.settings import MiningSettings
from afazio.evaluation.transitions import transitions
from afazio.problem import Problem

MARKUP = "<script>$\\oops$ & 猫</script>"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.links, self.text = [], set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.ids |= {value for name, value in attrs if name == "id"}
        self.links |= {value for name, value in attrs if name.endswith(("href", "src"))}

    def handle_data(self, data):
        self.text += data


def test_the_report_is_self_contained_and_keeps_text_as_text():
    problem = Problem((MARKUP,), MARKUP, MARKUP, "entailment", (MARKUP, f"{MARKUP} -> passive"))
    runs = [Run(MARKUP, ["neutral"] * 3), Run("other", ["entailment"] * 3)]
    page = Page(report_html(Evaluation([problem] * 3, runs, [MARKUP]), MiningSettings(resamples=5)))
    assert "script" not in page.tags
    assert f"H {MARKUP}" in page.text
    assert page.tags.count("svg") == 5
    assert "#suspect-1-entailment-1" in page.links
    assert all(link.startswith("data:") or link[1:] in page.ids for link in page.links)


def test_transitions_have_a_direction():
    forth = Problem(("T",), "H", label="entailment", tags=("active -> passive", "active"))
    back = replace(forth, tags=("passive -> active",))
    table = transitions([forth, back], [Run("system", ["neutral", "entailment"])])
    assert table.cells == [
        {("active", "passive"): Proportion(0, 1), ("passive", "active"): Proportion(1, 1)}
    ]
