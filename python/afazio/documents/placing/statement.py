"""A sentence in its place, and the setting that a block passes to what it holds."""

from dataclasses import dataclass, replace
from typing import Literal

from afazio.documents import english
from afazio.documents.placing import values
from afazio.documents.placing.frames import Frame, is_affirming, label_frame

SentenceKind = Literal["statement", "heading", "courtesy"]


@dataclass(frozen=True, slots=True)
class Setting:
    """What the blocks around a sentence add to it."""

    headings: tuple[str, ...] = ()
    frames: tuple[Frame, ...] = ()
    """Outermost first."""
    topics: tuple[str, ...] = ()
    """The names that head it."""
    period: str = ""
    owner: str = ""
    """What its fields describe."""
    speaker: str = ""
    hearer: str = ""
    kind: SentenceKind = "statement"

    def within(self, frame: Frame | None) -> "Setting":
        return replace(self, frames=(*self.frames, frame)) if frame else self

    def under(self, label: str) -> "Setting":
        """The setting under a heading or a label."""
        if is_affirming(label):
            # "Fact:" answers the "Myths" above it, but not a quotation or a condition.
            return replace(self, frames=tuple(f for f in self.frames if not f.is_label))
        if values.is_period(label):
            return replace(self, period=label.strip(" :"))
        return self.within(label_frame(label))

    def about(self, label: str) -> "Setting":
        name = label.strip(" :")
        name = name.title() if name.isupper() and len(name) > 4 else name
        if not english.is_name(name):
            return self
        return replace(self, topics=(*self.topics, name), owner=name)


@dataclass(slots=True)
class Statement:
    """The characters `start:end` say `content`, in their setting."""

    content: str
    start: int
    end: int
    setting: Setting
    opens_block: bool = False

    def put_in(self, frame: Frame) -> None:
        self.setting = self.setting.within(frame)

    def read(self) -> tuple[str, str, bool]:
        """The whole sentence, the words of its frames, and whether they only quote it."""
        text, words, is_quoted = self.content, [], False
        if self.setting.kind != "statement":
            return text, "", False
        for frame in reversed(self.setting.frames):
            if frame.covers(self.content):
                if not (is_quoted and frame.wording == "framed"):
                    text = frame.around(english.as_sentence(text))
                is_quoted = is_quoted or frame.wording in ("framed", "reported")
                words += [] if frame.wording in ("denied", "exception") else [frame.words]
        return text, "; ".join(reversed(words)), is_quoted
