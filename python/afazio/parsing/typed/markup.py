"""The marks of HTML, Markdown and LaTeX that are left in pasted text.

Marks that take their words back, such as a deletion or an empty tick box, stay as signs. The rules
then read the clause as opaque.
"""

import re

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import any_of

_ATTRIBUTES = r"(?:\s+[\w-]+(?:=[^<>]{0,500})?)?\s*/?"
_INLINE = "a|abbr|b|big|cite|code|em|font|i|ins|mark|small|span|strong|sub|tt|u"
_BLOCK = "article|blockquote|body|dd|div|dl|dt|h[1-6]|html|li|ol|p|section|ul"
_STEPS = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), new)
    for pattern, new in (
        (r"<!--[^<>]{0,2000}-->", " "),
        (rf"</?(?:del|s|strike){_ATTRIBUTES}>", "~~"),
        (rf"</?(?:{_INLINE}|sup){_ATTRIBUTES}>", ""),
        (r"<br\s*/?>", "\n"),
        (rf"</?(?:{_BLOCK}){_ATTRIBUTES}>", "\n\n"),
        (r"~?\\cite[pt]?\{[^{}]{0,200}\}", ""),
        (r"\\(?:emph|text(?:bf|it|tt))\{(?=[^{}]{0,500}\})([^{}]*)\}", r"\1"),
        (r"\[(?=[^\[\]]{1,200}\]\((?:https?:|[/#])[^ ()]{0,500}\))", ""),
        (r"\]\((?:https?:|[/#])[^ ()]{0,500}\)", ""),
        # Each item of a list is a paragraph. Before a number, a dash may be a minus sign.
        (r"^[ \t]{0,12}(?:[•◦▪‣●·][ \t]*|(?:[-*+–]|#{1,6})[ \t]+(?=[^\d\s]))", "\n\n"),
        (r"^(?:\[x\]|[☑☒✓✔✅]\ufe0f?)[ \t]*", ""),
        (r"^\[ ?\]", "☐"),
        (r"~~(?=[^\s~])", "~~ "),
    )
]
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_\n]{1,500})(?<!\s)\1(?![\w*])")
# A wrapped line may also begin with a number and a stop, so a list must show its first item.
_FIRST_ITEM = re.compile(r"(?:\A\(?\d\d?|^ *\(?[1a])[.)] +[A-Z]", re.MULTILINE)
_ITEM_NUMBER = re.compile(r"^ {0,12}\(?(?:\d\d?|[a-h])[.)] +(?=[A-Z])", re.MULTILINE)
_PLAIN_LABEL = re.compile(rf"^(?i:{any_of('plain_label')}): (?=[A-Z]\S* \S+ \S)", re.MULTILINE)
_ANY_MARK = re.compile(r"[:~<\\\[*_#•◦▪‣●·☑☒✓✔✅]|^\s*[-+–]", re.MULTILINE)
_RAISED = re.compile(r"<sup>([\d,–-]{1,20})</sup>", re.IGNORECASE)
_SUPERSCRIPTS = str.maketrans("0123456789-–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


def without_markup(text: Normalised) -> Normalised:
    """The words of a text, without the marks that only say how to show them."""
    if _FIRST_ITEM.search(text.text):
        text = text.rewrite(_ITEM_NUMBER, "\n\n")
    if not _ANY_MARK.search(text.text):
        return text
    text = text.rewrite(_RAISED, lambda match: match[1].translate(_SUPERSCRIPTS))
    for pattern, new in _STEPS:
        text = text.rewrite(pattern, new)
    marks = {
        place
        for match in _EMPHASIS.finditer(text.text)
        for place in (*range(match.start(), match.start(2)), *range(match.end(2), match.end()))
    }
    text = text.rewrite(re.compile("[*_]"), lambda mark: "" if mark.start() in marks else mark[0])
    return text.rewrite(_PLAIN_LABEL, "")
