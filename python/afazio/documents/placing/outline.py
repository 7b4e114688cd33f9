"""Find the fields and headings that only words show, and put each block under what governs it."""

import re
from dataclasses import replace

from afazio.documents import english
from afazio.documents.blocks import Block, Kind
from afazio.documents.placing import lines
from afazio.documents.placing.courtesy import is_closing, is_salutation
from afazio.documents.placing.frames import announces_doubt
from afazio.documents.placing.values import is_period
from afazio.documents.traced import Traced

# Below every heading that markup declares.
_SHOUTED, _PLAIN, _LABEL = 7, 8, 9
_MOST_WORDS_IN_A_HEADING = 9
_LONGEST_BARE_ITEM = 120
_MOST_BARE_ITEMS = 15


def outline(blocks: list[Block]) -> list[Block]:
    """The blocks, with each heading and lead-in holding what it governs."""
    flat = [part for block in lines.rejoined(blocks) for part in _parts(block)]
    _mark_courtesies(flat)
    for number, block in enumerate(flat):
        if level := _heading_level(
            block, flat[number - 1] if number else None, flat[number + 1 :][:1]
        ):
            flat[number] = Block("heading", block.text, level=level)
    _drop_datelines(flat)
    return _sections(_introduced(flat))


def _drop_datelines(blocks: list[Block]) -> None:
    """A date on a line of its own heads what follows only in a diary, where all headings do."""
    guessed = [block for block in blocks if block.kind == "heading" and block.level >= _SHOUTED]
    dates = [block for block in guessed if is_period(block.text.text)]
    if len(dates) < 2 or len(dates) < len(guessed) - 1:
        for block in dates:
            block.kind = "paragraph"


def _parts(block: Block) -> list[Block]:
    if block.kind != "paragraph":
        block = replace(block, text=lines.unbroken(block.text), children=outline(block.children))
        return [_with_label(block) if block.kind == "item" else block]
    parts: list[Block] = []
    pending = lines.units(block.text)[::-1]
    while pending:
        unit = pending.pop()
        listed = (
            _bare_items(pending) if unit.text.endswith(":") and not is_salutation(unit.text) else []
        )
        label = lines.labelled(unit)
        if label and len(listed) == 1:
            parts.append(Block("field", listed[0], label=label[0]))
        else:
            parts.append(_with_label(Block("paragraph", unit)))
            parts += [Block("item", each) for each in listed]
    return parts


def _bare_items(pending: list[Traced]) -> list[Traced]:
    """Take the lines after a colon that are a list without bullets."""
    items: list[Traced] = []
    while pending and len(items) < _MOST_BARE_ITEMS:
        text = pending[-1].text
        if lines.labelled(pending[-1]) or text.endswith(":") or len(text) > _LONGEST_BARE_ITEM:
            break
        is_prose = english.is_terminated(text) and not text[0].islower()
        if items and is_prose and not english.is_terminated(items[0].text):
            break
        items.append(pending.pop())
    return items


def _with_label(block: Block) -> Block:
    label, value = lines.labelled(block.text) or (Traced(), Traced())
    if not value:
        return block
    kind: Kind = "item" if block.kind == "item" else "field"
    return Block(kind, value, block.children, label=label)


def _mark_courtesies(blocks: list[Block]) -> None:
    is_letter = signing = False
    for block in blocks:
        text = block.text.text
        is_short = block.kind == "paragraph" and len(text.split()) <= 6
        is_letter = is_letter or (
            block is blocks[-1]
            and blocks[0].text.text.endswith(":")
            and any(b.kind == "quote" for b in blocks)
        )
        if is_short and is_salutation(text):
            block.kind, is_letter, signing = "courtesy", True, is_closing(text)
        elif is_short and is_letter and english.is_name(text.lstrip("-–— ")):
            block.kind, block.label, signing = "courtesy", block.text, True
        elif is_short and signing and not english.is_terminated(text) and text[-1:] != ":":
            block.kind = "courtesy"
        else:
            signing = False


def _heading_level(block: Block, before: Block | None, after: list[Block]) -> int | None:
    text = block.text.text
    words = text.split()
    if block.kind not in ("paragraph", "item") or block.label or block.children or not after:
        return None
    if not 0 < len(words) <= _MOST_WORDS_IN_A_HEADING or text[0].islower() or text[-1] in ",;":
        return None
    [following] = after
    if block.kind == "item":
        # A numbered title is an item that stands alone.
        alone = following.kind in ("paragraph", "field") and not (before and before.kind == "item")
        introduced = before and (before.text.text.endswith(":") or before.kind == "heading")
        if not alone or introduced:
            return None
    if english.is_terminated(text) or following.kind in ("courtesy", "rule"):
        return None
    if text.isupper() and len(text) > 3 and not text.endswith(":"):
        return _SHOUTED
    if text.endswith(":"):
        is_label = following.kind in ("paragraph", "field") and lines.labelled(block.text)
        return _LABEL if is_label and not english.is_clause(text) else None
    said = following.text.text
    if following.kind == "paragraph" and not english.is_terminated(said) and said[-1] != ":":
        return None
    return None if english.ends("dangling", text) or english.is_clause(text) else _PLAIN


def _introduced(blocks: list[Block]) -> list[Block]:
    """Put under each lead-in the list, quotation, table or paragraphs that it introduces."""
    result: list[Block] = []
    position = 0
    while position < len(blocks):
        block, end = blocks[position], position + 1
        if block.kind in ("paragraph", "field") and not block.children:
            end = _reach(blocks, position)
            block = replace(block, children=_introduced(blocks[position + 1 : end]))
        result.append(block)
        position = end
    return result


def _reach(blocks: list[Block], position: int) -> int:
    text, end = blocks[position].text.text, position + 1
    kind = blocks[end].kind if end < len(blocks) else None
    last = re.split(r"(?<=[a-z]{2}[.!?])\s+", text[-400:])[-1]
    doubts = announces_doubt(last)
    if kind in ("item", "quote", "table"):
        if blocks[position].label and not text.endswith(":") and not doubts:
            return end
        while end < len(blocks) and blocks[end].kind == kind:
            end += 1
    elif kind == "paragraph" and (doubts or text.endswith(":")):
        end += 1
        wide = doubts or english.starts("supposition", last)
        while (
            wide
            and end < min(len(blocks), position + _MOST_BARE_ITEMS)
            and _is_one_line(blocks[end])
        ):
            end += 1
        if (
            blocks[end - 1].text.text.endswith(":")
            and blocks[end:][:1]
            and blocks[end].kind != kind
        ):
            end = _reach(blocks, end - 1)
    return end


def _is_one_line(block: Block) -> bool:
    text = block.text.text
    return block.kind == "paragraph" and not text.endswith(":") and not re.search(r"[.!?] ", text)


def _sections(blocks: list[Block]) -> list[Block]:
    top: list[Block] = []
    open_headings: list[Block] = []
    for block in blocks:
        if block.kind in ("heading", "rule"):
            level = block.level if block.kind == "heading" else _SHOUTED
            while open_headings and open_headings[-1].level >= level:
                open_headings.pop()
        (open_headings[-1].children if open_headings else top).append(block)
        if block.kind == "heading":
            open_headings.append(block)
    return top
