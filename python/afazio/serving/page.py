"""The page's forms, and its answer to each."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from afazio.documents import report_html
from afazio.errors import InputError
from afazio.explanation import explain
from afazio.explanation.pages import render_findings
from afazio.judging import limits
from afazio.serving.service import SWITCHES, Service
from afazio.serving.teaching import lessons, offer
from afazio.theories import Theory

TABS = {"judge": "Judge a claim", "ask": "Ask, or find conflicts", "check": "Check a summary"}


@dataclass(frozen=True, slots=True)
class Form:
    """What the fields of one tab hold, and which of its buttons was pressed."""

    action: str = "judge"
    premises: str = ""
    hypothesis: str = ""
    facts: str = ""
    document: str = ""
    question: str = ""
    source: str = ""
    summary: str = ""
    same_scene: bool = False
    formal: bool = False
    strict: bool = False
    assist: bool = False

    @classmethod
    def blank(cls, service: Service) -> "Form":
        """As the page opens."""
        switches = {name: getattr(service.options, name) for name in SWITCHES}
        return cls(**switches, assist=service.assists_check)

    @classmethod
    def read(cls, sent: Mapping[str, str]) -> "Form":
        """From the fields that a browser sent."""
        values: dict[str, Any] = {
            each.name: each.name in sent if each.type is bool else sent[each.name]
            for each in fields(cls)
            if each.type is bool or each.name in sent
        }
        form = replace(cls(**values), **EXAMPLES.get(sent.get("example", ""), {}))
        facts = (part.strip() for part in (form.facts, sent.get("add", "")))
        return replace(form, facts="\n".join(filter(None, facts)))

    @property
    def tab(self) -> str:
        """The tab that it belongs to."""
        return {"ask": "ask", "conflicts": "ask", "check": "check"}.get(self.action, "judge")


EXAMPLES: dict[str, dict[str, Any]] = {
    "quantifier": {
        "premises": "No child is allowed in the bar.\nTom is a boy.",
        "hypothesis": "Tom is not allowed in the bar.",
    },
    "implicative": {"premises": "Ann forgot to feed the cat.", "hypothesis": "Ann fed the cat."},
    "new word": {"premises": "Every dog barks.\nRex is a schnoodle.", "hypothesis": "Rex barks."},
    "policy": {
        "action": "ask",
        "document": "Every employee who works at least 35 hours gets a pension.\n"
        "No contractor gets a pension.\nBo is an employee. Bo works 38 hours.\n"
        "Cy is a contractor.",
        "question": "Who gets a pension?",
    },
    "report": {
        "action": "check",
        "source": "The museum hired 62 guides. The director failed to open the new wing.",
        "summary": "The museum hired more than 50 guides. The director opened the new wing.",
    },
}


def render_page(form: Form, limit: int, **values: Any) -> str:
    """The whole page. `values` are an `error`, or what the answer's template shows."""
    explanation = values.pop("explanation", None)
    shown = {"form": form, "limit": limit, "tabs": TABS, "examples": EXAMPLES, "error": ""}
    return render_findings("workbench.html", explanation, **shown | values)


def answer(service: Service, form: Form, limit: int) -> str:
    """The page with the answer to a form. Raises InputError if it is not filled in."""
    answers = {"judge": _judged, "ask": _asked, "conflicts": _conflicts, "check": _checked}
    if form.action not in answers:
        raise InputError(f"there is no action {form.action!r}")
    return render_page(form, limit, **answers[form.action](service, form))


def _judged(service: Service, form: Form) -> dict[str, Any]:
    limits.check_text(form.premises, "the box for premises")
    if message := limits.excess(form.premises, form.hypothesis):
        raise InputError(f"the text is too long: {message}")
    taught = service.taught({k: v for k, v in asdict(form).items() if k != "assist"})
    judge = taught.judge
    found = explain(form.premises, form.hypothesis, judge)
    return {
        "explanation": found,
        "offers": [offer(judge, facts) for facts in found.gap.completions],
        "lessons": lessons(judge, form.facts, taught.doubts, found),
    }


def _asked(service: Service, form: Form) -> dict[str, Any]:
    limits.check_text(form.question, "the question")
    with service.theory({"document": form.document}) as theory:
        found = theory.ask(form.question)
        # What is missing is sought on first use, and needs the theory open.
        _ = found.alternatives
        return {"result": "answer.html", "answer": found, "places": _places(theory)}


def _conflicts(service: Service, form: Form) -> dict[str, Any]:
    with service.theory({"document": form.document}) as theory:
        return {
            "result": "conflicts.html",
            "conflicts": theory.conflicts(),
            "unsettled": theory.unsettled,
            "unread": theory.unread,
            "places": _places(theory),
        }


def _places(theory: Theory) -> dict[int, str]:
    return {sentence.number: f"sentence {sentence.number}" for sentence in theory.sentences}


def _checked(service: Service, form: Form) -> dict[str, Any]:
    report = service.report({"summary": form.summary, "source": form.source, "assist": form.assist})
    return {"result": "checked.html", "report": report_html(report, fragment=True)}
