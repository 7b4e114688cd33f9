"""Which elements of a page its attributes and its own style sheets hide or strike out."""

import re
from collections.abc import Iterator

import tinycss2
from cssselect import SelectorError
from lxml import etree
from lxml.cssselect import CSSSelector
from lxml.html import HtmlElement

HIDDEN = "hidden text"
STRUCK = "struck-out text"

_ZERO = re.compile(r"0+(?:\.0*)?[a-z%]*")
_FAR_OFF = re.compile(r"-\d{4,}[a-z]*")
_FRAMEWORK_CLASSES = {"hidden", "d-none", "is-hidden", "invisible"}


class Visibility:
    """A rule that hides an element counts even if a later one would show it again."""

    def __init__(self, root: HtmlElement) -> None:
        self._styled: dict[HtmlElement, str] = {}
        for sheet in root.iter("style"):
            if sheet.get("media", "").strip() != "print":
                self._styled.update(_styled_away(root, sheet.text or ""))

    def of(self, element: HtmlElement) -> str | None:
        """Why the element's text is not part of what the page says, if it is not."""
        if element.tag in ("del", "s", "strike"):
            return STRUCK
        if element.get("hidden") is not None or element.get("aria-hidden") == "true":
            return HIDDEN
        if _FRAMEWORK_CLASSES.intersection(element.get("class", "").split()):
            return HIDDEN
        style = element.get("style")
        return self._styled.get(element) or (_effect(style) if style else None)


def _styled_away(root: HtmlElement, sheet: str) -> Iterator[tuple[HtmlElement, str]]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (effect := _effect(tinycss2.serialize(rule.content))):
            try:
                selected = CSSSelector(tinycss2.serialize(rule.prelude), translator="html")(root)
            except (SelectorError, etree.XPathError):
                # A pseudo-element, such as ::before, selects no text of the page.
                continue
            yield from ((element, effect) for element in selected)


def _effect(declarations: str) -> str | None:
    style = {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(declarations)
        if each.type == "declaration"
    }
    background = style.get("background-color") or style.get("background")
    if (
        style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or any(_ZERO.fullmatch(style.get(name, "")) for name in ("opacity", "font-size"))
        or any(_FAR_OFF.fullmatch(style.get(name, "")) for name in ("left", "top", "text-indent"))
        or style.get("color", "") in ("transparent", background)
    ):
        return HIDDEN
    decoration = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    return STRUCK if "line-through" in decoration else None
