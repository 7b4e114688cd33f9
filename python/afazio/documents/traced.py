"""Text that remembers where each of its characters stands in a document."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Traced:
    """Character `i` of `text` stands for the document's character `offsets[i]`."""

    text: str = ""
    offsets: Sequence[int] = ()

    @classmethod
    def at(cls, text: str, start: int = 0) -> "Traced":
        return cls(text, range(start, start + len(text)))

    @property
    def start(self) -> int:
        return self.offsets[0]

    @property
    def end(self) -> int:
        return self.offsets[-1] + 1

    def __bool__(self) -> bool:
        return bool(self.text)

    def __getitem__(self, part: slice) -> "Traced":
        return Traced(self.text[part], self.offsets[part])

    def strip(self) -> "Traced":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def split(self, separator: re.Pattern[str]) -> list["Traced"]:
        pieces, done = [], 0
        for match in separator.finditer(self.text):
            pieces.append(self[done : match.start()])
            done = match.end()
        return [*pieces, self[done:]]

    def replace(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str] = ""
    ) -> "Traced":
        """Rewrite each match, which must not be empty."""
        pieces, done = [], 0
        for match in pattern.finditer(self.text):
            written = new if isinstance(new, str) else new(match)
            old = self.offsets[match.start() : match.end()]
            offsets = [old[min(n, len(old) - 1)] for n in range(len(written))]
            pieces += [self[done : match.start()], Traced(written, offsets)]
            done = match.end()
        return joined([*pieces, self[done:]]) if pieces else self


def joined(pieces: Iterable[Traced], separator: str = "") -> Traced:
    """The pieces that are not empty, with a separator between them."""
    present = [piece for piece in pieces if piece]
    if len(present) == 1:
        return present[0]
    offsets: list[int] = []
    for piece in present:
        offsets += offsets[-1:] * len(separator)
        offsets += piece.offsets
    return Traced(separator.join(piece.text for piece in present), offsets)
