"""A judge for each request's switches and facts. Only the latest few are kept."""

import itertools
import tempfile
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path

from afazio.errors import AfazioError, InputError
from afazio.judging import limits
from afazio.judging.judge import Judge
from afazio.lexicons import Finding, check_lexicons
from afazio.options import Options
from afazio.prolog import bridge
from afazio.serving.teaching import lexicon_text

MOST_KEPT = 8
MAX_FACTS = 100_000


@dataclass(frozen=True, slots=True)
class Taught:
    """A judge with a request's facts, and the doubts that `lexicon check` has about them."""

    judge: Judge
    doubts: tuple[Finding, ...] = ()
    layer: str = ""
    """Prolog's name for the facts, by which they are freed."""

    def release(self) -> None:
        """Free the facts. The judge must not be used again."""
        if self.layer:
            bridge.call("setups", "release", self.layer)


class Judges:
    """Not for several threads at once."""

    def __init__(self, options: Options) -> None:
        self.plain = Judge(options, steps=True)
        self.plain.settings()
        self._kept: OrderedDict[object, Taught] = OrderedDict()
        self._folder = tempfile.TemporaryDirectory(prefix="afazio-serve-")
        self._numbers = itertools.count()

    def get(self, facts: str = "", **changes: object) -> Taught:
        """With `facts`, in English or as in a lexicon file, and with other options."""
        own = {k: v for k, v in changes.items() if getattr(self.plain.options, k) != v}
        if not facts.strip() and not own:
            return Taught(self.plain)
        key = facts if facts.strip() else "", tuple(sorted(own.items()))
        if key not in self._kept:
            self._kept[key] = self._taught(facts, own) if key[0] else Taught(self._judge(own))
            while len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)[1].release()
        self._kept.move_to_end(key)
        return self._kept[key]

    def close(self) -> None:
        """Free every request's facts."""
        while self._kept:
            self._kept.popitem()[1].release()
        self._folder.cleanup()

    def _judge(self, changes: dict[str, object]) -> Judge:
        judge = Judge(self.plain.options, **changes)
        judge.parser = self.plain.parser
        return judge

    def _taught(self, facts: str, changes: dict[str, object]) -> Taught:
        if len(limits.check_text(facts, "facts")) > MAX_FACTS:
            raise InputError(f"the facts are over {MAX_FACTS:,} characters; use --lexicon")
        # A layer is named after its files, so no two judges share one that the other could free.
        file = Path(self._folder.name, f"facts-{next(self._numbers)}.pl")
        file.write_text(lexicon_text(self.plain, facts), encoding="utf-8")
        lexicons = (*self.plain.options.lexicons, str(file))
        taught = Taught(self.plain, layer=bridge.call("setups", "lexicon_layer", list(lexicons)))
        try:
            judge = self._judge({**changes, "lexicons": lexicons})
            judge.settings()
            doubts = [each for each in check_lexicons(lexicons) if each.file == str(file)]
        except AfazioError as error:
            taught.release()
            raise type(error)(str(error).replace(f"{file}:", "facts, line ")) from None
        finally:
            file.unlink()
        return Taught(judge, tuple(doubts), taught.layer)
