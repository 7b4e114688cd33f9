"""The hesitations and restarts of transcribed speech, which lead a parser astray."""

import re

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import any_of

_SUBJECT = rf"(?i:{any_of('subject')}(?:'(?:[sdm]|ll|re|ve))?)"
_STAMMER = rf"(?i:{any_of('stammered')}|{any_of('subject')}'(?:[sdm]|ll|re|ve))"
_SMALL = rf"(?:{any_of('minor')}|{any_of('stammered')})"
_START, _END = r"(?<![^ ])", r"(?![^ ,.?])"
_HESITATION = re.compile(rf"{_START}(?<!\d )(?<!the word ){any_of('hesitation')},? (?=\w)")
# A transcript has no punctuation inside it, and no capital to begin with.
_TRANSCRIPT = re.compile(r"[a-z][\w' -]*")
_PAUSE = re.compile(
    rf"(\S+ )?{_START}{any_of('pause').replace('_', ' ')} "
    rf"(?={_STAMMER} |(?:it|you|that|there) (?:is|was|were|have|can) )"
)
_NO_PAUSE = re.compile(rf"(?:{any_of('before_no_pause')}|\w+n't) ")
_RESTART = re.compile(
    rf"{_START}({_SUBJECT}(?: [\w']+){{1,4}}|{_SMALL} {_SMALL}|{_STAMMER}) (?=\1{_END})"
)


def fluent(text: Normalised) -> Normalised:
    """Without "uh", and in a transcript without "you know" and words that are said twice."""
    text = text.rewrite(_HESITATION, "")
    if not _TRANSCRIPT.fullmatch(text.text):
        return text
    text = text.rewrite(_PAUSE, _pause)
    while (shorter := text.rewrite(_RESTART, "")) is not text:
        text = shorter
    return text


def _pause(match: re.Match[str]) -> str:
    """In "do you know he left" the words are meant."""
    before = match[1] or ""
    return match[0] if _NO_PAUSE.fullmatch(before) else before
