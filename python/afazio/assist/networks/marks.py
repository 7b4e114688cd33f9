"""Keep a user's text from being read as a model's own marks."""

from collections.abc import Iterable


def defused(text: str, marks: Iterable[str]) -> str:
    """The text, with a space inside each mark such as `</s>`, and no lone surrogate.

    A tokenizer's `split_special_tokens` is not enough: SentencePiece has the marks as pieces too.
    """
    for mark in marks:
        if len(mark) > 1:
            text = text.replace(mark, f"{mark[0]} {mark[1:]}")
    return text.encode(errors="replace").decode()
