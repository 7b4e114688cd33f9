"""Read Universal Dependencies trees from CoNLL-U."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from afazio.errors import InputError
from afazio.parsing.analysis import Analysis, Sentence, Token, is_tree


class Word(NamedTuple):
    """A word's line: its number in the file, its ten columns, and the token that it is part of."""

    line: int
    columns: Sequence[str]
    surface: str
    is_first: bool = True
    """False for the later words of a multiword token."""
    space_after: bool = True


def read_conllu(path: str | Path) -> Iterator[Sentence]:
    """The sentences of a file. Each is a text of its own, with one analysis.

    Empty nodes and enhanced dependencies are skipped: the rules derive their own.
    """
    try:
        with open(path, encoding="utf-8-sig") as lines:
            yield from parse_conllu(lines, str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: CoNLL-U must be saved as UTF-8") from error


def parse_conllu(lines: Iterable[str], source: str) -> Iterator[Sentence]:
    """As `read_conllu`, from lines. `source` names them in errors."""
    block: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            block.append((number, line.rstrip("\r\n")))
        elif block:
            yield from _sentence(block, source)
            block = []
    yield from _sentence(block, source)


def _sentence(block: Sequence[tuple[int, str]], source: str) -> Iterator[Sentence]:
    comments = {
        key.strip(): value.strip()
        for _, line in block
        if line.startswith("#")
        for key, _, value in [line[1:].partition("=")]
    }
    words = list(_words([entry for entry in block if not entry[1].startswith("#")], source))
    if not words:
        return
    text = comments.get("text", "")
    spans = _spans(words, text)
    if spans is None:
        written = "".join(w.surface + " " * w.space_after for w in words if w.is_first).rstrip()
        spans = _spans(words, text := text or written) or [(0, len(text))] * len(words)
    tokens = tuple(
        _token(word, span, len(words), source) for word, span in zip(words, spans, strict=True)
    )
    if not is_tree(tokens):
        raise InputError(
            f"{source}:{words[0].line}: the heads do not form a tree:"
            " there must be one word with HEAD 0, and no cycle"
        )
    analysis = Analysis("ud", tokens, source, comments.get("constituency"))
    yield Sentence(text, 0, len(text), (analysis,))


def _words(rows: Sequence[tuple[int, str]], source: str) -> Iterator[Word]:
    count = covered = first = 0
    token: Sequence[str] = ()
    for line, row in rows:
        columns = row.split("\t")[:10]  # role annotations, for one, add columns on the right
        if len(columns) != 10:
            raise InputError(
                f"{source}:{line}: expected 10 columns separated by tabs, found {len(columns)}"
            )
        start, dash, end = columns[0].partition("-")
        if not dash and columns[0].replace(".", "", 1).isdecimal() and "." in columns[0]:
            continue
        if start != str(count + 1) or (dash and not _is_number(end)):
            raise InputError(f"{source}:{line}: expected word {count + 1}, found {columns[0]!r}")
        if dash or count >= covered:
            token, first, covered = columns, count + 1, int(end or start)
        if not dash:
            count += 1
            yield Word(line, columns, token[1], count == first, "SpaceAfter=No" not in token[9])


def _spans(words: Sequence[Word], text: str) -> list[tuple[int, int]] | None:
    """Where each word lies in the text; None if some token is not there."""
    spans = []
    start = end = inner = 0
    for word in words:
        if word.is_first:
            start = inner = text.find(word.surface, end)
            if start < 0:
                return None
            end = start + len(word.surface)
        form = word.columns[1]
        # "can't" is "ca" and "n't", but the words of "won't" as "will" and "not" share its span.
        if text.startswith(form, inner, end):
            spans.append((inner, inner := inner + len(form)))
        else:
            spans.append((start, end))
    return spans


def _token(word: Word, span: tuple[int, int], size: int, source: str) -> Token:
    number, form, lemma, upos, xpos, feats, head, relation = word.columns[:8]
    if not _is_number(head) or int(head) > size:
        raise InputError(f"{source}:{word.line}: HEAD must be from 0 to {size}, not {head!r}")
    for name, value in (("FORM", form), ("UPOS", upos.strip("_")), ("DEPREL", relation.strip("_"))):
        if not value:
            raise InputError(f"{source}:{word.line}: {name} is missing")
    features = () if feats in ("", "_") else tuple(feats.split("|"))
    if not all(feature.count("=") == 1 for feature in features):
        raise InputError(f"{source}:{word.line}: FEATS must be Name=Value|..., not {feats!r}")
    notes = dict(note.partition("=")[::2] for note in word.columns[9].split("|"))
    entity = notes.get("ner", notes.get("NER", "O")).rpartition("-")[2]
    return Token(
        number=int(number),
        form=form,
        lemma=form.lower() if lemma in ("", "_") else lemma,
        upos=upos,
        xpos="" if xpos == "_" else xpos,
        feats=features,
        head=int(head),
        relation=relation if int(head) else "root",
        entity="" if entity == "O" else entity,
        start=span[0],
        end=span[1],
    )


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10
