"""Take page numbers and running heads out of a text, so that sentences run over its pages."""

import re
from collections import Counter

from afazio.documents import english
from afazio.documents.blocks import Layout
from afazio.documents.traced import Traced

_LINE_END = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_PAGE_END = re.compile(r"\f")
_NAMED = r"<page_word>\.?\s*\d{1,4}(?:\s*(?:/|<page_of>)\s*\d{1,4})?"
_NUMBER = rf"\W*{_NAMED}\W*|[-–—\[]+ ?\d{{1,4}} ?[-–—\]]+|\d{{1,3}}(?: ?/ ?\d{{1,4}})?"
_MOST_CHARACTERS = 90
_EDGE_LINES = 2


def running_lines(text: Traced, layout: Layout) -> list[Traced]:
    """The lines of a text, without the furniture of its pages."""
    pages = [page.split(_LINE_END) for page in text.split(_PAGE_END)]
    repeated = Counter(key for page in pages for key in {_key(page[n]) for n in _edges(page)})
    lines: list[Traced] = []
    for page in pages:
        edges = _edges(page) if len(pages) > 1 else []
        turned = bool(lines)
        for number, line in enumerate(page):
            bare = line.text.strip()
            if not bare:
                lines.append(Traced())
            elif _is_page_number(page, number, edges, lines) or (
                number in edges and _is_running_head(bare, repeated[_key(line)], len(pages), lines)
            ):
                if not english.pattern(_NUMBER).fullmatch(bare):
                    layout.skip("a running head or foot", layout.place(line.start), bare)
                turned = True
            else:
                if turned:
                    _turn_page(lines)
                lines.append(line)
                turned = False
    return lines


def _edges(page: list[Traced]) -> list[int]:
    written = [number for number, line in enumerate(page) if line.text.strip()]
    return written[:_EDGE_LINES] + written[-_EDGE_LINES:]


def _key(line: Traced) -> str:
    """The line without a page's number at either end."""
    return re.sub(r"^\d+\b|\b\d+$", "", " ".join(line.text.split()))


def _last(lines: list[Traced]) -> str:
    return next((line.text.strip() for line in reversed(lines) if line), "")


def _is_page_number(
    page: list[Traced], number: int, edges: list[int], before: list[Traced]
) -> bool:
    bare = page[number].text.strip()
    if len(bare) > _MOST_CHARACTERS or not english.pattern(_NUMBER).fullmatch(bare):
        return False
    around = [*page[max(number - 1, 0) : number], *page[number + 1 : number + 2]]
    alone = len(page) > 2 and not any(line.text.strip() for line in around)
    outermost = number in edges[:1] + edges[-1:]
    return outermost or not bare[0].isdigit() or (alone and not _last(before).endswith(":"))


def _is_running_head(line: str, times: int, pages: int, before: list[Traced]) -> bool:
    if len(line) > _MOST_CHARACTERS or english.is_terminated(line) or "\t" in line:
        return False
    if english.pattern(rf"^{_NAMED}|{_NAMED}$").search(line) and not english.is_clause(line):
        return True
    interrupts = english.ends("dangling", _last(before)) and line.isupper()
    return interrupts or (times > 1 and 2 * times >= pages - 1 and not line.endswith(":"))


def _turn_page(lines: list[Traced]) -> None:
    """A sentence that is unfinished at the foot of a page goes on at the top of the next."""
    if not english.is_terminated(_last(lines)):
        while lines and not lines[-1]:
            lines.pop()
