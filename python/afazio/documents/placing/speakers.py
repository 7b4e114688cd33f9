"""Who speaks in a transcript or a letter, and which turns are disputed."""

import re
from collections.abc import Sequence

from afazio.documents import english
from afazio.documents.blocks import Block
from afazio.documents.placing.frames import is_affirming, label_frame
from afazio.parsing import Token

_ASIDE = re.compile(r"\s*[(<\[].*")
_ROLE = r"(?:<definite>\s+)?<speaker_role>(?:\s*\w{1,2})?"


def speakers_of(blocks: Sequence[Block]) -> dict[str, str]:
    """The name to call each label by that opens a turn. A bare Q or A has an empty one."""
    spoken = [block for block in blocks if block.label and _is_speech(block.text.text)]
    labels = dict.fromkeys(block.label.text for block in spoken)
    sure = {label for label in labels if _is_speaker(_ASIDE.sub("", label))}
    sure |= {
        b.label.text
        for b in spoken
        if english.has("first_person", b.text.text) and _may_speak(b.label.text)
    }
    chosen = [label for label in labels if label in sure or (sure and _may_speak(label))]
    return {label: _name(_ASIDE.sub("", label)) for label in chosen}


def sender_of(blocks: Sequence[Block]) -> str:
    """Who signs a letter, or is named in its header."""
    for block in blocks:
        if block.kind == "courtesy" and block.label:
            return block.label.text.lstrip("-–— ")
        is_sender = english.is_only("sender", block.label.text)
        if is_sender and english.is_name(name := _ASIDE.sub("", block.text.text)):
            return name
    return ""


def _is_speech(text: str) -> bool:
    return (
        english.is_terminated(text) or english.has("first_person", text) or english.is_clause(text)
    )


def _is_speaker(label: str) -> bool:
    if english.is_only("asker|answerer", label) or english.pattern(_ROLE).fullmatch(label):
        return True
    return english.starts("honorific", label) or english.is_name(label)


def _may_speak(label: str) -> bool:
    words = _ASIDE.sub("", label).split()
    is_topic = (
        english.has("section_title|mail_field", label) or label_frame(label) or is_affirming(label)
    )
    return 0 < len(words) <= 2 and all(word[0].isupper() for word in words) and not is_topic


def _name(label: str) -> str:
    if english.is_only("asker|answerer", label):
        return ""
    if english.pattern(r"(?:<definite>\s+)?<speaker_role>").fullmatch(label):
        return english.wording("definite", noun=label.split()[-1].lower())
    return label.title() if label.isupper() else label


def disputes(reply: str, turn: str) -> bool:
    """Whether a turn contests the one before it. "No" to a question only answers it."""
    reply = english.pattern(r"^(?:<filler>\W+)+").sub("", reply)
    if english.has("disagreement", reply[:200]):
        return True
    if turn.rstrip().endswith("?") or english.starts("no_objection", reply):
        return False
    return english.starts("objection", reply)


def concedes(turn: str) -> bool:
    return english.starts(
        "concession", english.pattern(r"^<filler>\W+(?=<concession>)").sub("", turn)
    )


def in_third_person(sentence: str, speaker: str, hearer: str = "") -> str:
    """With the speaker's name for "I", and the hearer's for "you"."""
    people = {"speaker": speaker, "hearer": hearer}
    words = english.WORD.findall(sentence.replace("'", " ").replace("’", " "))
    if not any(name and english.swapped(role, w) for role, name in people.items() for w in words):
        return sentence
    parsed = english.tokens(sentence)
    quoted = [range(*match.span()) for match in re.finditer(r'["“][^"”]*["”]', sentence)]
    changes: dict[Token, str] = {}
    for token in parsed:
        for role, name in people.items():
            use = english.swapped(role, token.form) if name and token.upos == "PRON" else None
            if use and not any(token.start in span for span in quoted):
                changes[token] = (
                    english.wording("possessive", owner=name) if use == "owner" else name
                )
                if use == "subject" and token.relation.startswith("nsubj"):
                    changes.update(_agreement(parsed, token))
    for token in sorted(changes, reverse=True):
        gap = " " if token.form.startswith("'") else ""
        sentence = sentence[: token.start] + gap + changes[token] + sentence[token.end :]
    return sentence


def _agreement(parsed: Sequence[Token], subject: Token) -> dict[Token, str]:
    """The verbs of a subject, in the third person singular."""
    if any(token.head == subject.number and token.relation == "conj" for token in parsed):
        return {}
    subjects = {token.head for token in parsed if token.relation.startswith("nsubj")}
    shared = [t.number for t in parsed if t.head == subject.head and t.relation == "conj"]
    heads = {subject.head, *(number for number in shared if number not in subjects)}
    changes = {}
    for token in parsed:
        is_auxiliary = token.head in heads and token.relation.startswith("aux")
        if (token.number in heads or is_auxiliary) and token.xpos in ("VBP", "VBD", "MD"):
            if irregular := english.swapped("singular", token.form):
                changes[token] = irregular
            elif token.xpos == "VBP":
                changes[token] = _with_ending(token.form)
    return changes


def _with_ending(verb: str) -> str:
    for cut in (len(verb) - 2, len(verb) - 1, len(verb)):
        if ending := english.swapped("ending", verb[cut:]):
            return verb[:cut] + ending
    return verb
