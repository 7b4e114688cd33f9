from dataclasses import replace
from html.parser import HTMLParser

from afazio.evaluation.mining import mine
from afazio.evaluation.paper import write_paper
from afazio.evaluation.report import analyse, report_html
from afazio.evaluation.runs import Evaluation, Run
from afazio.evaluation.scoring import Proportion
from afazio.evaluation.settings import MiningSettings
from afazio.evaluation.tables import suspects_text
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
    assert page.tags.count("svg") == 2 * 5  # wide and narrow
    assert "#suspect-1-entailment-1" in page.links
    assert all(link.startswith("data:") or link[1:] in page.ids for link in page.links)


def test_transitions_have_a_direction():
    forth = Problem(("T",), "H", label="entailment", tags=("active -> passive", "active"))
    back = replace(forth, tags=("passive -> active",))
    table = transitions([forth, back], [Run("system", ["neutral", "entailment"])])
    assert table.cells == [
        {("active", "passive"): Proportion(0, 1), ("passive", "active"): Proportion(1, 1)}
    ]


def depth_evaluation():
    problems = [
        Problem(("T",), "H", f"{depth}-{n}", "entailment", tags)
        for depth in (1, 2, 3)
        for n in range(6)
        for tags in [(f"depth:{depth}", "direction:forward", "T:both-neg:bottom"[: 17 * (n < 2)])]
    ]
    problems = [replace(p, tags=tuple(filter(None, p.tags))) for p in problems]
    labels = ["neutral" if len(p.tags) == 3 else "entailment" for p in problems]
    return Evaluation(problems, [Run("=sys_1 & co", labels)], [])


def test_the_report_opens_with_its_finding_in_english():
    html = report_html(depth_evaluation(), MiningSettings(resamples=5))
    text = Page(html).text
    assert "gets 66.7% of 18 problems right, and fails most" in text
    assert "a verb like 'pretend'" in text.partition("entailment problems")[0]
    assert "depth of the proof" in text
    assert "direction:forward" not in text
    assert "_blank" not in html


def test_tables_and_figures_are_exported(tmp_path):
    write_paper(tmp_path, analyse(depth_evaluation(), MiningSettings(resamples=5)))
    assert (tmp_path / "depth.pdf").read_bytes().startswith(b"%PDF")
    assert r"sys\_1 \& co" in (tmp_path / "scores.tex").read_text()
    assert "'=sys_1 & co" in (tmp_path / "suspects.csv").read_text()


def test_the_terminal_glosses_suspects_and_leaves_out_those_that_score_zero():
    tagged = [("kind:voice",)] * 6 + [("kind:dative",)] * 6
    problems = [Problem(("A",), "B", str(n), "entailment", tags) for n, tags in enumerate(tagged)]
    suspects = mine(problems, [Run("system", ["neutral"] * 7 + ["entailment"] * 5)])
    assert [suspect.score > 0 for suspect in suspects["entailment"]] == [True, False]
    text = suspects_text(suspects)
    assert "a problem on voice" in text
    assert "dative" not in text
