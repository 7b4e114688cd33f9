"""Characters that were escaped, or decoded wrongly, on their way to us."""

import html
import re

from afazio.parsing.normalise import Normalised

# Without its semicolon, only a number is surely an entity: "R&D", "a&notes".
_ENTITY = re.compile(r"&(?:amp;){0,3}(?:#[0-9]{1,7};?|#[xX][0-9a-fA-F]{1,6};?|[A-Za-z]\w{1,31};)")
_SPACED_ENTITY = re.compile(r"& ?(#) ?([0-9]{2,5}) ?;|& (amp|quot|apos|lt|gt|nbsp) ?;")
_GARBLED = re.compile(r"[^\x00-\x7f]{2,}(?:[ ?](?<=[Ãâ€][ ?]))?")
_LOST_APOSTROPHE = re.compile(r"(?<=[a-z]n)[^\x00-\x7f]{2,8}(?=t\b)")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|_x([0-9A-F]{4})_")
_BYTE_ESCAPES = re.compile(r"(?:\\x[0-9a-fA-F]{2})+|(?:=[C-E][0-9A-F])(?:=[89AB][0-9A-F])+")
_URL_ESCAPE = re.compile(r"(?<=[A-Za-z,])%(2[027C])(?=[A-Za-z%])")
_ESCAPED_SIGN = re.compile(r"""\\+(['"%&$#/])""")
_ESCAPED_BREAK = re.compile(r"(?<![\w:\\]\\)(?<!\b[A-Z]:)(?:\\r)?\\[nt](?![a-z]*[\\{])")
_SOFT_BREAK = re.compile(r"(?<=[A-Za-z ])=\r?\n")
_TREEBANK_BRACKET = re.compile(r"-([LR])([RS])B-", re.IGNORECASE)
_BRACKETS = {"LR": "(", "RR": ")", "LS": "[", "RS": "]"}


def decoded(text: Normalised) -> Normalised:
    """With entities, escapes and garbled encodings read as the characters that they stand for."""
    if "&" in text.text:
        text = text.rewrite(_SPACED_ENTITY, r"&\1\2\3;").replace(_ENTITY, _unescaped)
    if "\\" in text.text or "_x" in text.text:
        text = text.rewrite(_UNICODE_ESCAPE, lambda match: chr(int(match[1] or match[2], 16)))
        text = text.rewrite(_ESCAPED_SIGN, r"\1").rewrite(_ESCAPED_BREAK, "\n")
    text = text.replace(_BYTE_ESCAPES, _from_bytes).rewrite(_SOFT_BREAK, "")
    text = text.rewrite(_URL_ESCAPE, lambda match: chr(int(match[1], 16)))
    if not text.text.isascii():
        text = text.replace(_GARBLED, _ungarbled).rewrite(_LOST_APOSTROPHE, "'")
    return text.rewrite(_TREEBANK_BRACKET, lambda match: _BRACKETS[(match[1] + match[2]).upper()])


def _unescaped(entity: str) -> str:
    name = entity[1:].replace("amp;", "")
    return html.unescape(f"&{name}") if name else "&"


def _from_bytes(escapes: str) -> str:
    return bytes.fromhex(re.sub(r"\\x|=", "", escapes)).decode(errors="replace")


def _ungarbled(run: str) -> str:
    import ftfy

    # Between letters, so that ftfy can tell an accident from a row of signs.
    return ftfy.fix_encoding(f"a{run}a")[1:-1]
