"""Plain text, with the conventions of mail, reports and casual Markdown."""

import re
from collections.abc import Sequence

from afazio.documents import english
from afazio.documents.blocks import Block, Cell, Layout
from afazio.documents.readers.pages import running_lines
from afazio.documents.readers.sheet import line_places
from afazio.documents.traced import Traced, joined

BULLET = re.compile(
    r"""\s*(?: (?P<sign>[-*+–—·o](?=\s)|[•◦▪▫■‣●○➢►\uf0b7])
    | (?P<clause>\d{1,2}(?:\.\d{1,2})+\.?(?=\s+[A-Z]))
    | (?P<number>(?:\d{1,3}[.)]|\(\d{1,3}\))(?=\s))
    | (?P<roman>\(?(?:i{1,3}|iv|vi{0,3}|ix)\)(?=\s)|(?:i{1,3}|iv)\.(?=\s))
    | (?P<letter>(?:\(?[a-zA-Z]\)|[a-h]\.)(?=\s))
    | (?P<box>(?=\[[ xX✓]?\]\s|[☐☑☒✓✔✗✘✅❌]))
    )\s*(?=\S)""",
    re.VERBOSE,
)
_HEADING = re.compile(r"\s{0,3}(#{1,6})\s+(.*?)[\s#]*")
_RULE = re.compile(r"\s*([-=*_~])(?: ?\1){2,}\s*")
_QUOTED = re.compile(r"\s*> ?(?![=\d$])")
_TABLE_RULE = re.compile(r"[\s|:+]*[-=]{2,}[-=\s|:+]*")
_SEPARATORS = re.compile(r"\|"), re.compile(r"\t"), re.compile(r"(?<=[^\s.:?!,]) {2,}")
_UNREAD = {
    "code": re.compile(r"^```.*?(?:^```|\Z)", re.DOTALL | re.MULTILINE),
    "a comment": re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL),
    "struck-out text": re.compile(
        r"~~(?=[^\s~])[^~]{1,2000}~~|(?:.[\u0335\u0336])+|<(del|s)>.{0,2000}?</\1>", re.DOTALL
    ),
    "an image": re.compile(r"!\[[^\]\n]{0,500}\]\([^)\n]{0,2000}\)"),
}
_MARKS = re.compile(
    r"""\[(?=[^\]\n]{0,500}\]\((?:\w+:|[#/.])) | \]\((?:\w+:|[#/.])[^)\n]{0,2000}\)  # of a link
    | (?<![\w*])(?:\*{2,3}|__)(?=[^\s*_]) | (?<=[^\s*_])(?:\*{2,3}|__)(?![\w*]) | `+""",
    re.VERBOSE,
)
_DEEPEST = 30


def read_plain(text: str) -> Layout:
    """Offsets and lines are those of the text itself."""
    layout = Layout(text, places=line_places(text))
    traced = Traced.at(text)
    for what, pattern in _UNREAD.items():
        for match in pattern.finditer(traced.text):
            layout.skip(what, layout.place(traced.offsets[match.start()]), match[0])
        traced = traced.replace(pattern)
    layout.blocks = _blocks(running_lines(traced.replace(_MARKS), layout), 0)
    return layout


def _blocks(lines: Sequence[Traced], depth: int) -> list[Block]:
    blocks: list[Block] = []
    paragraph: list[Traced] = []
    position = 0
    while position < len(lines):
        line = lines[position]
        found = _block(lines, position, depth, paragraph, bool(blocks)) if line else None
        if paragraph and (found or not line):
            blocks.append(Block("paragraph", joined(paragraph, "\n")))
            paragraph = []
        if found:
            blocks.append(found[0])
        elif line:
            paragraph.append(line.strip())
        position = found[1] if found else position + 1
    return [*blocks, Block("paragraph", joined(paragraph, "\n"))] if paragraph else blocks


def _block(
    lines: Sequence[Traced], position: int, depth: int, paragraph: list[Traced], preceded: bool
) -> tuple[Block, int] | None:
    """The block other than a paragraph that starts at a line, and the line after it."""
    line = lines[position]
    below = lines[position + 1].text if position + 1 < len(lines) else ""
    if heading := _HEADING.fullmatch(line.text[:1000]):
        return Block("heading", line[slice(*heading.span(2))], level=len(heading[1])), position + 1
    if _RULE.fullmatch(line.text):
        return Block("rule"), position + 1
    if table := _table(lines, position):
        return table
    if not paragraph and _RULE.fullmatch(below) and not english.is_terminated(line.text.strip()):
        return Block("heading", line.strip(), level=1 if "=" in below else 2), position + 2
    if depth >= _DEEPEST:
        return None
    if _QUOTED.match(line.text):
        end = position
        while end < len(lines) and _QUOTED.match(lines[end].text):
            end += 1
        inner = [each[each.text.index(">") + 1 :] for each in lines[position:end]]
        inner = [each if each.text.strip() else Traced() for each in inner]
        return Block("quote", children=_blocks(inner, depth + 1)), end
    if english.is_only("earlier_message", line.text.strip("- ")):
        return Block("quote", children=_blocks(lines[position + 1 :], depth + 1)), len(lines)
    # Some mail programs quote a message only by repeating its header.
    is_header = preceded and not paragraph and english.pattern("<sender>:").match(line.text)
    if is_header and english.pattern("<mail_field>:").match(below):
        return Block("quote", children=_blocks(lines[position:], depth + 1)), len(lines)
    if (bullet := BULLET.match(line.text)) and not _goes_on(paragraph, bullet):
        return _item(lines, position, bullet, depth)
    return None


def _goes_on(paragraph: list[Traced], bullet: re.Match[str]) -> bool:
    """Whether a wrapped sentence happens to have something like a bullet at a line's start."""
    if not paragraph or not (bullet["number"] or bullet["clause"]):
        return False
    first = re.match(r"\W*1\b", bullet[0])
    return not first and not re.search(r"[.:;!?]$", paragraph[-1].text)


def _indent(line: Traced) -> int:
    return len(line.text.expandtabs(4)) - len(line.text.expandtabs(4).lstrip())


def _item(
    lines: Sequence[Traced], position: int, bullet: re.Match[str], depth: int
) -> tuple[Block, int]:
    indent = _indent(lines[position])
    own = [lines[position][bullet.end() :]]
    previous, nests, end = own[0].text.strip(), False, position + 1
    for number in range(position + 1, len(lines)):
        line = lines[number]
        if not line:
            continue
        other = BULLET.match(line.text)
        if other and _indent(line) == indent:
            # Clauses (a) and (b) under a numbered one are often not indented.
            nests = other.lastgroup != bullet.lastgroup and (nests or previous.endswith(":"))
            belongs = nests
        elif _indent(line) > indent:
            belongs = True
        else:
            unfinished = line.text.strip()[0].islower() or english.ends("dangling", previous)
            belongs = not other and number == end and unfinished
        if not belongs:
            break
        own += lines[end : number + 1]
        previous, end = line.text.strip(), number + 1
    box = bullet.lastgroup == "box" or BULLET.match(own[0].text)
    if box:
        rest = next((n for n, each in enumerate(own) if n and BULLET.match(each.text)), len(own))
        text = joined((each.strip() for each in own[:rest]), "\n")
        return Block("item", text, _blocks(own[rest:], depth + 1)), end
    inner = _blocks(own, depth + 1)
    if inner and inner[0].kind == "paragraph":
        return Block("item", inner[0].text, inner[1:]), end
    return Block("group", children=inner), end


def _table(lines: Sequence[Traced], position: int) -> tuple[Block, int] | None:
    """Two or more lines that the same separator cuts into the same number of cells."""
    if BULLET.match(lines[position].text):
        return None
    for separator in _SEPARATORS:
        rows: list[list[Traced]] = []
        end, ruled = position, False
        while end < len(lines) and lines[end]:
            if _TABLE_RULE.fullmatch(lines[end].text):
                ruled = ruled or len(rows) == 1
            else:
                cells = _cells(lines[end], separator)
                # The corner of a table is often empty.
                if len(rows) == 1 and len(cells) == len(rows[0]) + 1 and _indent(lines[position]):
                    rows[0].insert(0, Traced())
                if len(cells) < 2 or (rows and len(cells) != len(rows[0])):
                    break
                rows.append(cells)
            end += 1
        if len(rows) > 1 and not _is_justified_prose(rows):
            cells_of = [[Cell(c, ruled and n == 0) for c in row] for n, row in enumerate(rows)]
            return Block("table", rows=cells_of), end
    return None


def _is_justified_prose(rows: list[list[Traced]]) -> bool:
    return all(cell.text[:1].islower() for cell in [*rows[0][1:], rows[1][0]])


def _cells(line: Traced, separator: re.Pattern[str]) -> list[Traced]:
    bare = line.strip()
    if bare.text.startswith("|") and bare.text.endswith("|"):
        bare = bare[1:-1]
    return [cell.strip() for cell in bare.split(separator)]
