"""PDF: the words of each page, set out again as plain text that shows their layout."""

import ctypes
import itertools
import re
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from afazio.documents.blocks import Layout, Place
from afazio.documents.readers.plain import BULLET, read_plain
from afazio.documents.readers.sheet import raised
from afazio.documents.readers.visibility import HIDDEN, STRUCK
from afazio.errors import InputError

MAX_PAGES = 2_000

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""

# PDFium may not be called from two threads at once.
_LOCK = threading.Lock()
# PDFium writes U+FFFE or U+0002 for a hyphen at the end of a line.
_WORD = re.compile(r"[^\s\ufffe\x02]+[\ufffe\x02]?")
_HEADING_SCALE = 1.15


@dataclass(frozen=True, slots=True)
class _Word:
    text: str
    box: Box
    size: float


def read_pdf(content: bytes) -> Layout:
    """Offsets refer to the extracted text; places have a page and no line."""
    found = Layout()
    with _LOCK:
        pages = _pages(content, found)
    if not any(pages):
        raise InputError(
            "the PDF has no text, so it may be a scan: run text recognition on it first, "
            "as with ocrmypdf"
        )
    sizes = Counter(word.size for page in pages for word in page)
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > _HEADING_SCALE * body), reverse=True)
    layout = read_plain("".join("\n".join(_set_out(page, larger)) + "\n\f" for page in pages))
    layout.places = [place._replace(line=None) for place in layout.places]
    skipped = [*found.skipped, *(replace(each, line=None) for each in layout.skipped)]
    layout.skipped = sorted(skipped, key=lambda each: each.page or 0)
    return layout


def _pages(content: bytes, found: Layout) -> list[list[_Word]]:
    try:
        with pdfium.PdfDocument(content) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"over the limit of {MAX_PAGES:,} pages: split it")
            return [_page(page, Place(0, None, n), found) for n, page in enumerate(document, 1)]
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is encrypted: save a copy without a password") from error
        raise InputError(f"the PDF is damaged ({error})") from error


def _page(page: pdfium.PdfPage, place: Place, found: Layout) -> list[_Word]:
    drawn = [
        (each.type, each.get_bounds())
        for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE])
    ]
    strokes = [box for _, box in drawn if box[3] - box[1] < 3] + list(_strike_outs(page))
    grounds = [box for _, box in drawn if box[3] - box[1] >= 3]
    text = page.get_textpage()
    words: list[_Word] = []
    unread: dict[str, list[str]] = {}
    for match in _WORD.finditer(text.get_text_range()):
        index = raw.FPDFText_GetCharIndexFromTextIndex(text, match.start())
        if index < 0:
            continue
        word = _word(text, index, match[0])
        left, bottom, right, top = word.box
        x, y, reach = (left + right) / 2, (bottom + top) / 2, (top - bottom) / 5
        if word.size < 2 or (_is_white(text, index) and not any(_holds(b, x, y) for b in grounds)):
            unread.setdefault(HIDDEN, []).append(word.text)
        elif any(b[0] < x < b[2] and abs((b[1] + b[3]) / 2 - y) < reach for b in strokes):
            unread.setdefault(STRUCK, []).append(word.text)
        else:
            words.append(word)
    for what, texts in unread.items():
        found.skip(what, place, " ".join(texts))
    if any(kind == raw.FPDF_PAGEOBJ_IMAGE for kind, _ in drawn):
        found.skip("an image" if words else "a page without text, which may be a scan", place)
    page.close()
    return words


def _word(text: pdfium.PdfTextPage, index: int, written: str) -> _Word:
    last = min(index + len(written), text.count_chars()) - 1
    left, bottom, _, top = text.get_charbox(index, loose=True)
    right = text.get_charbox(last, loose=True)[2]
    if digits := re.search(r"(?<=.)\d+(?=\W*$)", written):
        for position in range(*digits.span()):
            _, lower, _, upper = text.get_charbox(min(index + position, last), loose=True)
            if upper - lower < 0.9 * (top - bottom) or lower > bottom + (top - bottom) / 5:
                if lower > bottom + (top - bottom) / 8:
                    mark = raised(written[position : digits.end()])
                    written = written[:position] + mark + written[digits.end() :]
                break
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    size = raw.FPDFText_GetFontSize(text, index) * abs(complex(matrix.c, matrix.d))
    return _Word(re.sub("[\ufffe\x02]", "-", written), (left, bottom, right, top), round(size, 1))


def _is_white(text: pdfium.PdfTextPage, index: int) -> bool:
    red, green, blue, alpha = (ctypes.c_uint(255) for _ in range(4))
    known = raw.FPDFText_GetFillColor(text, index, red, green, blue, alpha)
    return bool(known) and (min(red.value, green.value, blue.value) > 250 or not alpha.value)


def _holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def _strike_outs(page: pdfium.PdfPage) -> Iterator[Box]:
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, number)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for part in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                q = raw.FS_QUADPOINTSF()
                raw.FPDFAnnot_GetAttachmentPoints(note, part, q)
                yield min(q.x1, q.x3), min(q.y1, q.y3), max(q.x2, q.x4), max(q.y1, q.y3)
        raw.FPDFPage_CloseAnnot(note)


def _lines(words: list[_Word]) -> list[list[_Word]]:
    lines: list[list[_Word]] = []
    for word in words:
        _, bottom, _, top = word.box
        first = lines[-1][0].box if lines else None
        if first and min(top, first[3]) - max(bottom, first[1]) > (top - bottom) / 3:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def _set_out(words: list[_Word], heading_sizes: list[float]) -> Iterator[str]:
    """Gaps become blank lines and tabs, large type a heading, and a margin indentation."""
    lines = _lines(words)
    margin = min((line[0].box[0] for line in lines), default=0)
    texts = [_line_text(line) for line in lines]
    steps = sorted(a[0].box[1] - b[0].box[1] for a, b in itertools.pairwise(lines))
    usual = next((step for step in steps[len(steps) // 4 :] if step > 0), 0)
    for number, (line, text) in enumerate(zip(lines, texts, strict=True)):
        size = min(word.size for word in line)
        step = lines[number - 1][0].box[1] - line[0].box[1] if number else 0
        in_table = "\t" in text and "\t" in texts[number - 1]
        if not in_table and step > min(1.25 * usual, 2.1 * size):
            yield ""
        is_title = "\t" not in text and len(line) <= 20 and any(map(str.isalpha, text))
        if size in heading_sizes and is_title:
            yield f"{'#' * min(heading_sizes.index(size) + 1, 6)} {text}"
        else:
            yield " " * min(round(2 * (line[0].box[0] - margin) / size), 40) + text


def _line_text(line: list[_Word]) -> str:
    text = line[0].text
    for before, word in itertools.pairwise(line):
        gap = word.box[0] - before.box[2]
        if word.size < 0.9 * before.size and word.box[1] > before.box[1] + before.size / 8:
            text += raised(word.text)
        elif gap > 1.1 * word.size and not (before is line[0] and BULLET.match(f"{text} A")):
            text += "\t" + word.text
        else:
            text += " " + word.text
    return text
