"""Cut a text into blocks that no sentence crosses: paragraphs, headings and list items."""

import re
from collections.abc import Iterator

# A longer block is cut where a sentence seems to end, to stay within what the parser accepts.
MAX_BLOCK_CHARACTERS = 2_500

_LINE = re.compile(r"^[^\S\n]*(\S.*)", re.MULTILINE)
_MARKER = re.compile(r"(#{1,6}|[-*+•–]|\d{1,3}[.)])\s+")
_SENTENCE_END = re.compile(r".*[a-z]{4}[.!?]\s(?=\s*[A-Z])", re.DOTALL)
_WORD_END = re.compile(r".*\s", re.DOTALL)
_MARKUP = re.compile(
    r"""^```(?s:.*?)(?:^```|\Z)          # code
    | <!--(?s:.*?)(?:-->|\Z)
    | !\[[^\]\n]{0,500}\]\([^)\n]{0,2000}\)  # an image
    | \[(?=[^\]\n]{0,500}\]\() | \]\([^)\n]{0,2000}\)  # what surrounds the text of a link
    | ^[ >]*> | ^[-=*_]{3,}$ | `+
    | (?<![\w*])[*_]{1,3}(?=\w) | (?<=[\w.,!?])[*_]{1,3}(?![\w*])  # emphasis
    """,
    re.MULTILINE | re.VERBOSE,
)


def without_markdown(text: str) -> str:
    """The text with spaces in place of Markdown's marks, so that every offset stays true."""
    return _MARKUP.sub(lambda match: re.sub(".", " ", match[0]), text)


def block_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each block, without its bullet or heading mark."""
    for lines in _paragraphs(text):
        # Wrapped prose has lines that start in lower case; a list of claims has none.
        if any(line[1][0].islower() for line in lines[1:]):
            lines_of_blocks = [lines]
        else:
            lines_of_blocks = _split_lines(lines)
        for block in lines_of_blocks:
            marker = _MARKER.match(block[0][1])
            yield from _bounded(
                text, block[0].start(1) + (marker.end() if marker else 0), block[-1].end()
            )


def _paragraphs(text: str) -> Iterator[list[re.Match[str]]]:
    lines: list[re.Match[str]] = []
    for line in _LINE.finditer(text):
        if lines and (
            line.start() > lines[-1].end() + 1 or _MARKER.match(line[1]) or lines[-1][1][0] == "#"
        ):
            yield lines
            lines = []
        lines.append(line)
    if lines:
        yield lines


def _split_lines(lines: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """A block a line, unless full stops show that a sentence runs over a line's end."""
    ends = [line[1].rstrip().rstrip("\"'”’)")[-1:] in ".!?" for line in lines]
    return [lines] if any(ends) and not all(ends) else [[line] for line in lines]


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > MAX_BLOCK_CHARACTERS:
        limit = start + MAX_BLOCK_CHARACTERS
        head = _SENTENCE_END.match(text, start, limit) or _WORD_END.match(text, start, limit)
        cut = head.end() if head else limit
        yield start, cut
        start = cut
    yield start, end
