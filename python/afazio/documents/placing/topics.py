"""Under a heading that is a name or a date, say whom and when a sentence is about."""

import re

from afazio.documents import english
from afazio.documents.placing import values


class Topics:
    """Follows one document, to know which descriptions already have another bearer."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._nouns: dict[str, str] = {}
        self._opened: set[str] = set()

    def named(self, sentence: str, topics: tuple[str, ...]) -> str:
        """With the heading's name for "the company", or for a pronoun that opens its section."""
        if len(topics) != 1:
            described = english.pattern(r"<definite|indefinite>\s+(?P<noun><topic_noun>)")
            self._taken.update(match["noun"].lower() for match in described.finditer(sentence))
            return sentence
        [topic] = topics
        opens = topic not in self._opened
        self._opened.add(topic)
        if opens and (pronoun := english.pattern(r"<topic_pronoun>(?=\s)").match(sentence)):
            return (
                sentence if english.has("empty_it", sentence) else topic + sentence[pronoun.end() :]
            )
        for other in english.pattern(r"<indefinite>\s+(?:\w+\s+)?(?P<noun><topic_noun>)").finditer(
            sentence
        ):
            if topic not in sentence:
                self._nouns.setdefault(f"{topic} {other['noun'].lower()}", "")
        match = english.pattern(r"<definite>\s+(?P<noun><topic_noun>)").match(sentence)
        if not match or topic in sentence or not self._is_bearer(match, sentence, topic):
            return sentence
        return topic + sentence[match.end() :]

    def _is_bearer(self, match: re.Match[str], sentence: str, topic: str) -> bool:
        noun = match["noun"].lower()
        if noun in self._taken or f"{topic} {noun}" in self._nouns:
            return False
        following = next((t for t in english.tokens(sentence) if t.start >= match.end()), None)
        stands_alone = following and following.upos in ("VERB", "AUX", "ADV", "PART")
        return bool(stands_alone) and self._nouns.setdefault(topic, noun) == noun


def dated(sentence: str, period: str) -> str:
    """With the heading's date, if it is in the past tense and has none of its own."""
    if not period or values.split_period(sentence)[1] or not english.is_terminated(sentence):
        return sentence
    if not any(token.xpos == "VBD" for token in english.tokens(sentence)):
        return sentence
    opening = english.as_sentence(values.in_period(period, ""))[:-1]
    return english.wording("conditional", frame=opening, phrase=english.as_phrase(sentence))
