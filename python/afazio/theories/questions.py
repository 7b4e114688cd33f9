"""From a question to the statements that would answer it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from afazio.errors import InputError
from afazio.parsing import Sentence, Token, text_term
from afazio.parsing.analysis import dependents_of
from afazio.prolog import bridge
from afazio.theories.store import Store, Text

_OPENING_TAGS = ("WP", "WP$", "WDT", "WRB", "MD", "VBZ", "VBP", "VBD")
_NOUN_PHRASES = ("nsubj", "nsubjpass", "dobj", "pobj", "attr", "dative", "obj", "obl", "conj")
_MOST_SUBJECTS_TRIED = 5


@dataclass(frozen=True, slots=True)
class Question:
    """A statement, or one with a gap between `before` and `after`."""

    asked: str
    """`truth`, or what fills the gap: a `person`, a `thing`, a `place` or a `time`."""
    before: str
    after: str = ""
    kind: str = ""
    """What the answer must be: the noun after "which"."""

    def statement(self, answer: str = "") -> str:
        text = " ".join(filter(None, [self.before, answer, self.after]))
        return text[0].upper() + text[1:] + ("" if text.endswith((".", "!")) else ".")


def wording(name: str) -> str:
    """Words that the lexicon gives for trying a question."""
    return str(bridge.call("theory_requests", "question_wording", name))


def read_question(store: Store, text: str) -> Question:
    """Raises InputError for a question that no statement answers."""
    if text.endswith((".", "!")):
        return Question("truth", text)
    parsed = store.parse(text)
    if not text.endswith("?") and parsed[0].analyses[0].tokens[0].xpos not in _OPENING_TAGS:
        return Question("truth", text)
    if len(parsed) > 1:
        raise InputError("ask one question at a time, and tell the theory any facts beforehand")
    found = bridge.call("theory_requests", "question_statements", store.settings, text_term(parsed))
    if not found:
        raise InputError(
            "ask a statement, a yes-or-no question, or one that starts with who, which, what, "
            "where or when"
        )
    for *fields, subject in found[:_MOST_SUBJECTS_TRIED] if len(found) > 1 else []:
        question = Question(*fields)
        if _subject(store.parse(question.statement())[0]).casefold() == subject.casefold():
            return question
    return Question(*found[0][:4])


def _subject(sentence: Sentence) -> str:
    tokens = sentence.analyses[0].tokens
    below = dependents_of(tokens)
    subjects = (t for t in below[below[0][0].number] if t.relation.startswith(("nsubj", "expl")))
    return next((_phrase(sentence, below, token) for token in subjects), "")


def _phrase(
    sentence: Sentence, below: Sequence[Sequence[Token]], head: Token, bare: bool = False
) -> str:
    """The words under `head`; if `bare`, without its conjuncts and relative clauses."""
    cut = ("conj", "cc", "punct", "relcl", "appos") if bare else ()
    words = [head, *(token for token in below[head.number] if token.relation not in cut)]
    for word in words[1:]:
        words += _under(below, word)
    start, end = min(word.start for word in words), max(word.end for word in words)
    return sentence.text[start - sentence.start : end - sentence.start]


def _under(below: Sequence[Sequence[Token]], head: Token) -> list[Token]:
    return [word for token in below[head.number] for word in (token, *_under(below, token))]


def phrases(text: Text, asked: str) -> Iterator[str]:
    """The phrases of a sentence that could fill a gap, other than bare names."""
    for sentence in text:
        below = dependents_of(tokens := sentence.analyses[0].tokens)
        for token in tokens:
            if asked in ("place", "time"):
                fits = token.relation in ("prep", "npadvmod") and _is_of(below, token, asked)
            else:
                fits = token.relation in _NOUN_PHRASES and token.upos in ("NOUN", "NUM")
            if fits:
                phrase = _phrase(sentence, below, token, bare=True)
                opens = sentence.text.startswith(phrase) and tokens[0].upos != "PROPN"
                yield re.sub(r"^.", lambda m: m[0].lower(), phrase) if opens else phrase


def _is_of(below: Sequence[Sequence[Token]], head: Token, asked: str) -> bool:
    words = [head, *_under(below, head)]
    is_time = any(word.entity.endswith(("DATE", "TIME")) for word in words)
    if asked == "time":
        return is_time
    return not is_time and bool(bridge.call("theory_requests", "locates", head.lemma.lower()))
