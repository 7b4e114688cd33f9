"""Find the label in what a system wrote. A reply with none, or with several, is unknown."""

import re
from collections.abc import Mapping

from afazio.errors import InputError
from afazio.evaluation.runs import answer_label
from afazio.evaluation.scoring import NON_ENTAILMENT, UNKNOWN
from afazio.formats.labels import NumericLabelError

_THOUGHT = re.compile(r"<(think|thinking|reasoning)>.*?(</\1>|\Z)", re.DOTALL)
_ANNOUNCED = re.compile(r"\b(?:answer|label|verdict|conclusion)\b(?:\s+is\b|[\s*_\"'`]*[:=])")
_MENTION = re.compile(
    r"(?P<denied>\b(?:non|not|no|neither|nor|\w+n't)[\s_-]+(?:an?\s+)?)?"
    r"\b(?P<word>entail(?:ment|s|ed)?|contradict(?:ion|s|ed|ory)?|neutral)\b"
)
_TRUTH = re.compile(
    r"(?<!if the )(?<!whether the )(?<!that the )"
    r"\bhypothesis (?:is|must (?:then )?be) (?:also |indeed |therefore )?(true|false)\s*(?:[.!]|$)"
)
_OPENING = re.compile(r"\W*(\w+)\s*(?:[^\w\s]|$)", re.MULTILINE)


def reply_label(reply: object, mapping: Mapping[str, str] | None = None) -> str:
    """One of `ANSWER_LABELS`. Raises NumericLabelError for a number that `mapping` lacks."""
    try:
        return answer_label(reply, mapping)
    except NumericLabelError:
        raise
    except InputError:
        text = _THOUGHT.sub("", str(reply).casefold())
    *earlier, conclusion = _ANNOUNCED.split(text)
    last_line = text.strip().rpartition("\n")[2]
    for part in (conclusion if earlier else "", last_line):
        if label := _opening(part, mapping) or _only_mention(part):
            return label
    return _opening(text, mapping) or _only_mention(text) or _truth(text) or UNKNOWN


def _truth(text: str) -> str | None:
    """The label of "the hypothesis is false", in a reply that names none."""
    values = set(_TRUTH.findall(text))
    if len(values) != 1 or _MENTION.search(text):
        return None
    return "entailment" if values == {"true"} else "contradiction"


def _opening(text: str, mapping: Mapping[str, str] | None) -> str | None:
    """The label that stands alone at the start, as in "Neutral. The premise..."."""
    found = _OPENING.match(text)
    if (
        not found
        or len(found[1]) < 2
        or _MENTION.match(text.lstrip()[len(found[1]) :].lstrip(", /"))
    ):
        return None
    try:
        return answer_label(found[1], mapping)
    except InputError:
        return None


def _only_mention(text: str) -> str | None:
    mentions = [(answer_label(m["word"]), bool(m["denied"])) for m in _MENTION.finditer(text)]
    affirmed = {label for label, denied in mentions if not denied}
    if not affirmed and ("entailment", True) in mentions:
        return "neutral" if ("contradiction", True) in mentions else NON_ENTAILMENT
    return affirmed.pop() if len(affirmed) == 1 else None
