"""The facts that a user types: as a lexicon, and what came of each."""

import difflib
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from afazio.explanation import Explanation
from afazio.judging.judge import Judge
from afazio.judging.steps.engine import ask
from afazio.lexicons import Finding

# A comment, a directive, or a name and its bracket.
_PROLOG = re.compile(r"""\s*(%|/\*|:-|\?-|(\w+|'[^']*')\()""")
_ENDED = re.compile(r"(\.|\*/)\s*(%.*)?$|^\s*%")
_WORD_FACT = re.compile(r"(?:hypernym|synonym|antonym|complementary)\(\w+, *(\w+), *(\w+)\)")


class Lesson(NamedTuple):
    """A line of the user's facts, and what came of it."""

    text: str
    state: Literal["used", "unused", "faulty"]
    remark: str


def lexicon_text(judge: Judge, facts: str) -> str:
    """`facts` with each English sentence turned into a fact. Every line keeps its number."""
    lines = facts.splitlines()
    english = list(_english_lines(lines))
    taught = ask(judge, "taught_facts", [lines[number].strip() for number in english])
    for number, fact in zip(english, taught, strict=True):
        lines[number] = f"{fact}."
    return "".join(f"{line}\n" for line in lines)


def _english_lines(lines: Sequence[str]) -> Iterator[int]:
    is_within_fact = False
    for number, line in enumerate(lines):
        if is_within_fact or _PROLOG.match(line):
            is_within_fact = not _ENDED.search(line)
        elif line.strip():
            yield number


def offer(judge: Judge, facts: Sequence[str]) -> str:
    """The lines that teach these facts: English where that says just the same."""
    statements = [text for text, _ in ask(judge, "fact_wordings", list(facts))]
    sentences = [f"{text[:1].upper()}{text[1:]}." for text in statements]
    taught = ask(judge, "taught_facts", sentences)
    return "\n".join(
        sentence if same == fact else f"{fact}."
        for fact, sentence, same in zip(facts, sentences, taught, strict=True)
    )


def lessons(
    judge: Judge, facts: str, doubts: Sequence[Finding], explanation: Explanation
) -> list[Lesson]:
    """For each line of `facts`, whether the proof used it, and if not why that may be."""
    written = lexicon_text(judge, facts).splitlines()
    sentences = (sentence for text in explanation.texts for sentence in text.sentences)
    words = {w for s in sentences for word in s.words for w in (word.lemma, word.form.lower())}
    pairs = [found.groups() for line in written if (found := _WORD_FACT.match(line))]
    used = set(map(_unspaced, explanation.verdict.axioms))
    told = []
    for number, (line, fact) in enumerate(zip(facts.splitlines(), written, strict=True), 1):
        if not _PROLOG.match(fact) or fact.lstrip().startswith(("%", "/*")):
            continue
        pair = _WORD_FACT.match(fact)
        if doubt := next((each.message for each in doubts if each.line == number), None):
            told.append(Lesson(line, "faulty", doubt))
        elif _unspaced(fact) in used:
            told.append(Lesson(line, "used", "used in the proof"))
        elif pair and (remark := _idle(pair[1], pair[2], words, pairs, explanation)):
            told.append(Lesson(line, "faulty", remark))
        elif pair or fact.startswith("rule("):
            is_proved = explanation.verdict.basis in ("proof", "vouched")
            told.append(Lesson(line, "unused", "not needed" if is_proved else "did not settle it"))
    return told


def _idle(
    lower: str,
    upper: str,
    words: set[str],
    pairs: Sequence[Sequence[str]],
    explanation: Explanation,
) -> str:
    """Why a fact on two words has done nothing, if the reason is plain."""
    if explanation.verdict.basis != "countermodel":
        return ""
    wanted = [fact for facts in explanation.gap.completions for fact in facts]
    if any(fact.endswith(f", {upper}, {lower})") for fact in wanted):
        return f"does not help this way round: it is “{upper}” that would have to imply “{lower}”"
    for word in (lower, upper):
        if word not in words and (near := difflib.get_close_matches(word, words, 1, 0.8)):
            return f"“{word}” is not in the texts; did you mean “{near[0]}”?"
    if lower not in words and upper not in words and all(lower != pair[1] for pair in pairs):
        return f"neither “{lower}” nor “{upper}” is in the texts"
    return ""


def _unspaced(fact: str) -> str:
    return re.sub(r"""[\s'"]|\.\s*$""", "", fact)
