"""Decide which ends of lines and paragraphs end a sentence, and mend the words they break."""

import re
from dataclasses import replace

from afazio.documents import english
from afazio.documents.blocks import Block
from afazio.documents.placing.courtesy import is_salutation
from afazio.documents.traced import Traced, joined

_BREAK = re.compile(r"\s*\n\s*")
_BROKEN_WORD = re.compile(r"(?<![^\W_])([^\W_]+)([-‐\xad])\n([^\W_]+)")
_CLOCK = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?[\])]?"
_FIELD = re.compile(
    rf"""(?:{_CLOCK}\s+(?:-\s+)?)? (?P<label>[^\W_][^:!?"“\n]{{0,60}}?\??) (?:\s+{_CLOCK})?
    (?: \s?:(?:\s+|$) | \s?\.{{4,}}\s* )""",
    re.VERBOSE,
)
_MOST_WORDS_IN_A_LABEL = 5
# A longer line was not wrapped to a width.
_WIDEST = 130


def labelled(text: Traced) -> tuple[Traced, Traced] | None:
    """The label and the value of `Label: value`. The value may be empty."""
    dashed = english.pattern(r"(?P<label><denying|doubting|affirming>(?: #?\d+)?) [-–—] ")
    match = _FIELD.match(text.text) or dashed.match(text.text)
    if not match or re.search(r"[a-z]{4}\. ", match["label"]):
        return None
    if len(match["label"].split()) > _MOST_WORDS_IN_A_LABEL:
        return None
    return text[slice(*match.span("label"))].strip(), text[match.end() :].strip()


def rejoined(blocks: list[Block]) -> list[Block]:
    """Join the paragraphs between which a sentence was cut."""
    runs: list[list[Block]] = []
    for block in blocks:
        last = runs[-1][-1] if runs else None
        if (
            last
            and block.kind == "paragraph"
            and last.kind in ("paragraph", "item")
            and not last.children
            and _runs_on(
                runs[-1][0].text.text, last.text.text, block.text.text, last.kind == "item"
            )
        ):
            runs[-1].append(block)
        elif block.text or block.kind != "paragraph":
            runs.append([block])
    return [replace(run[0], text=joined((each.text for each in run), "\n")) for run in runs]


def units(text: Traced) -> list[Traced]:
    """A paragraph, cut at those ends of its lines that separate two things."""
    lines = [line for line in text.split(_BREAK) if line]
    width = max((len(line.text) for line in lines), default=0)
    is_prose = width <= _WIDEST and any(english.is_terminated(line.text) for line in lines)
    runs: list[list[Traced]] = []
    for line in lines:
        if runs and _continues(runs[-1], line, width if is_prose else None):
            runs[-1].append(line)
        else:
            runs.append([line])
    return [unbroken(joined(run, "\n")) for run in runs]


def unbroken(text: Traced) -> Traced:
    """On one line, with the words that were broken at a line's end whole again."""
    if "\n" not in text.text:
        return text
    return text.replace(_BREAK, "\n").replace(_BROKEN_WORD, _whole).replace(_BREAK, " ")


def _whole(match: re.Match[str]) -> str:
    head, hyphen, tail = match.groups()
    if english.is_only("conjunction|disjunction", tail):
        return f"{head}- {tail}"
    parts_are_words = english.classes(head) and english.classes(tail)
    is_one = (
        tail.islower() and head.isalpha() and (english.classes(head + tail) or not parts_are_words)
    )
    return head + tail if is_one or hyphen == "\xad" else f"{head}-{tail}"


def _runs_on(opening: str, before: str, after: str, is_item: bool = False) -> bool:
    """Whether the words on either side of a break show that it falls within a sentence."""
    before = before[-200:].rsplit("\n", 1)[-1].strip()
    if not before or not after or english.is_terminated(before) or before.endswith(":"):
        return False
    field = labelled(Traced.at(before))
    if is_salutation(before) or (field and english.is_only("dissent", field[1].text)):
        return False
    if re.search(r"\w[-‐\xad]$", before) and len(before) > 2:
        return True
    if before[-1] == "," or (english.ends("dangling", before) and before.split()[-1].islower()):
        return not is_item or after[0].islower()
    if labelled(Traced.at(after[:100])):
        return False
    if after[0].islower():
        return not opening[:1].islower() or english.starts("qualifier|dangling", after)
    if english.starts("qualifier", after) and "," not in after and english.is_terminated(after):
        return not english.is_sentence(after.split(None, 1)[-1]) or english.starts(
            "condition", after
        )
    return english.ends("reporting", before) and english.is_clause(before)


def _continues(run: list[Traced], line: Traced, width: int | None) -> bool:
    before, after = run[-1].text, line.text
    if _runs_on(run[0].text, before, after):
        return True
    if before.endswith(":") or is_salutation(before) or is_salutation(after) or labelled(line):
        return False
    if english.is_terminated(before):
        # Sentences of one wrapped paragraph stay together, since a quotation may span them.
        return width is not None and (len(run) > 1 or len(before) > 0.75 * width > 40)
    if width is None:
        return False
    if after[0].islower() or len(before) >= max(0.75 * width, 45):
        return not labelled(run[-1]) or after[0].islower()
    if labelled(run[-1]) or not english.is_terminated(after):
        return False
    rest = re.split(r"(?<=[.!?])\s", after)[0]
    return len(run) > 1 or (english.is_clause(before) and not english.is_sentence(rest))
