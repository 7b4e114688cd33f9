"""The fields of a request, checked. A text is never taken for the name of a file."""

from collections.abc import Mapping
from typing import Any, cast

from afazio.documents.document import Document, Markup
from afazio.errors import InputError
from afazio.judging.limits import check_text

MAX_DOCUMENTS = 100

_MARKUPS = ("text", "markdown", "html", "json", "csv", "tsv")

Fields = Mapping[str, Any]


def switch(fields: Fields, name: str, default: bool) -> bool:
    """A field that is true or false."""
    value = fields.get(name, default)
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false")
    return value


def required(fields: Fields, *names: str) -> Any:
    """The field of the first of `names` that was sent."""
    for name in names:
        if name in fields:
            return fields[name]
    raise InputError(f"the field {names[0]} is missing")


def document(given: object, name: str) -> Document:
    """From a text, which may be Markdown, or from `{"text", "name", "markup"}`."""
    fields = given if isinstance(given, Mapping) else {"text": given}
    name = check_text(fields.get("name", name), f"the name of {name}")
    markup = fields.get("markup", "markdown")
    if markup not in _MARKUPS:
        raise InputError(f"the markup of {name} must be one of {', '.join(_MARKUPS)}")
    return Document(
        check_text(fields.get("text"), f"the {name}"), name, markup=cast(Markup, markup)
    )


def documents(given: object, name: str) -> list[Document]:
    """From one document or a list. Those of a list are numbered."""
    if not isinstance(given, list):
        return [document(given, name)]
    if not 0 < len(given) <= MAX_DOCUMENTS:
        raise InputError(f"send from 1 to {MAX_DOCUMENTS} {name}s, not {len(given):,}")
    return [document(each, f"{name} {number}") for number, each in enumerate(given, 1)]
