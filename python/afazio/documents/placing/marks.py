"""Citation marks, and the notes that they point to."""

import re
from decimal import Decimal

from afazio.documents import english
from afazio.documents.traced import Traced

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED + "⁻", "0123456789-")
_POWER = re.compile(
    rf"(?:\b(\d+(?:\.\d+)?) ?[×x] ?)?(?<![\d,.])10(⁻?[{_RAISED}]{{1,2}})(?![{_RAISED}])"
)
_SIGNS = r"(?<=[\w.,%)])(?:\*{1,3}|[†‡]+)(?![\w*])"
_MARK = (
    r"\s*(?:\[\^[^\]\s]{1,30}\]|\[\d{1,3}(?:\s*[,;–-]\s*\d{1,3})*\]|【[^】]{1,60}】"
    r"|[\[(](?:<citation_word>|[A-Za-z]{3,8}(?=_?\d{1,2}\]))"
    r"(?:[:.]\s*[^()\[\]]{1,80}|[ _#-]*\d[^()\[\]]{0,30})[\])]"
    r"|\[<citation_word>\]|[\[(](?:https?://[^\s()\]]+|[\w-]+\.(?:pdf|md|txt|docx|html)\b[^()\[\]]{0,20})[\])]"
    r"|\((?:[A-Z][\w'’-]+ (?:& [A-Z][\w'’-]+ )?)<et_al>\.?,? \d{4}[a-z]?\))"
    # Square metres and powers of two are no marks.
    rf"|(?<!\b[a-zA-Z2])(?<!\b[ckm]m)(?<!\bft)(?<![{_RAISED}⁻\s])[{_RAISED}]+(?:[,˒][{_RAISED}]+)*"
    rf"|{_SIGNS}"
)
_NOTE = re.compile(rf"(\[\^?[^\]\s]{{1,30}}\]:?|[{_RAISED}]+|\*{{1,3}}|[†‡]+)\s*(?=\S)")


def key(mark: str) -> str:
    return mark.translate(_LOWERED).strip("[]^: ")


def note_of(paragraph: str) -> tuple[str, str] | None:
    """The key and the text of a paragraph that is a note."""
    match = _NOTE.match(paragraph)
    return (key(match[1]), paragraph[match.end() :]) if match else None


def without_marks(text: Traced) -> tuple[Traced, list[tuple[int, str]]]:
    """The text without its marks, and the offset and key of each."""
    if text.text.isascii() and not re.search(r"[\[(*]", text.text):
        return text, []
    text = text.replace(_POWER, _power)
    marks = english.pattern(_MARK)
    found = [(text.offsets[match.start()], key(match[0])) for match in marks.finditer(text.text)]
    return text.replace(marks).strip(), found


def _power(match: re.Match[str]) -> str:
    """Written out, since a model reads 10⁴ as 104."""
    return f"{Decimal(match[1] or 1).scaleb(int(match[2].translate(_LOWERED))):,f}"
