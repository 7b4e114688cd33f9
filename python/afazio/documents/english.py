"""What reading a layout needs to know of English: `lexicons/layout.pl`, and a quick parse."""

import re
from functools import cache, lru_cache

from afazio.parsing import Parser, Token, load_parser
from afazio.prolog import bridge

WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_TERMINATED = re.compile(r"[.!?…。][\"'”’)\]*]*$")
_FINITE = ("VBD", "VBP", "VBZ", "MD")
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_MOST_CHARACTERS_PARSED = 300


@cache
def _lexicon() -> tuple[dict[str, list[str]], dict[str, str], dict[tuple[str, str], str]]:
    lists, wordings, swaps = bridge.call("reading", "layout_lexicon")
    phrases: dict[str, list[str]] = {}
    for kind, members in lists:
        phrases.setdefault(kind, []).extend(members)
    return phrases, dict(wordings), {(kind, old): new for kind, old, new in swaps}


@cache
def choice(*kinds: str) -> str:
    """A regular expression for a whole phrase of one of these kinds, the longest first."""
    phrases = sorted({p for kind in kinds for p in _lexicon()[0][kind]}, key=lambda p: (-len(p), p))
    forms = "|".join(re.escape(p).replace("'", "['’]").replace(r"\ ", r"\s+") for p in phrases)
    return rf"(?i:(?<![\w-])(?:{forms})(?![\w-]))"


@cache
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which `<kind>` or `<kind|other>` stands for a phrase of that kind."""
    kinds = re.compile(r"(?<!\?P)<([a-z_|]+)>")
    return re.compile(kinds.sub(lambda match: choice(*match[1].split("|")), template), re.DOTALL)


def has(kinds: str, text: str) -> bool:
    return bool(pattern(f"<{kinds}>").search(text))


def starts(kinds: str, text: str) -> bool:
    return bool(pattern(rf"\W*<{kinds}>").match(text))


def ends(kinds: str, text: str) -> bool:
    return bool(pattern(rf"<{kinds}>[\s:,]*$").search(text[-60:]))


def is_only(kinds: str, text: str) -> bool:
    return bool(pattern(rf"\W*<{kinds}>\W*").fullmatch(text))


def wording(name: str, **parts: str) -> str:
    """A phrase in the words that the lexicon gives for it."""
    return " ".join(_lexicon()[1][name].format(**parts).split())


def swapped(kind: str, phrase: str) -> str | None:
    """What the lexicon puts for a phrase."""
    return _lexicon()[2].get((kind, phrase.lower().replace("’", "'")))


def is_terminated(text: str) -> bool:
    return bool(_TERMINATED.search(text[-12:]))


def as_sentence(text: str) -> str:
    """With its first capital and its full stop."""
    text = text.strip().rstrip(",;: ")
    if text[:2].islower():
        text = text[0].upper() + text[1:]
    return text if is_terminated(text) else text + "."


def as_phrase(text: str) -> str:
    """Without the capital and the full stop that only its place gave it."""
    text = text.strip().rstrip(",;: ")
    if text.endswith(".") and not re.search(r"\.\w\.$", text):
        text = text[:-1]
    first, *rest = WORD.findall(text)[:2] or [""]
    if starts("function_word", first) and text.startswith(first) and first.istitle():
        return text[0].lower() + text[1:]
    in_a_name = rest and not rest[0].islower() and re.match(rf"{re.escape(first)} [A-Z]", text)
    if first.istitle() and text.startswith(first) and not in_a_name and is_common(first):
        return text[0].lower() + text[1:]
    return text


def as_noun(label: str) -> str:
    """A label such as `Net Income` as it would stand in a sentence."""
    shouted = label.isupper()

    def lowered(word: re.Match[str]) -> str:
        known = (word[0].istitle() or shouted) and bool(classes(word[0]) - {"name", "given"})
        return word[0].lower() if known or is_only("function_word", word[0]) else word[0]

    return WORD.sub(lowered, label.replace("_", " ").strip(" :."))


@lru_cache(maxsize=20_000)
def classes(word: str) -> frozenset[str]:
    """Of `noun`, `verb`, `adj`, `adv`, `plural`, `name` and `given`, those that a word can be."""
    return frozenset(bridge.call("reading", "word_classes", word.lower().rsplit("-", 1)[-1]))


def is_common(word: str) -> bool:
    """Whether it is a word of the dictionary, and no first name."""
    found = classes(word)
    return bool(found - {"name"}) and "given" not in found


def is_plural(phrase: str) -> bool:
    """Whether the head of a noun phrase is plural."""
    words = WORD.findall(pattern(r"\s<preposition>|[(,]").split(phrase)[0])
    if not words or (words[-1][0].isupper() and len(words) > 1):
        return False
    return has("conjunction", phrase) or "plural" in classes(words[-1])


def is_name(text: str) -> bool:
    """Whether it is a few capitalised words, which the dictionary does not explain."""
    words = [word for word in text.split() if word != "&"]
    if not 0 < len(words) <= 4 or not all(
        re.fullmatch(r"[A-Z][^\W\d]*[\w'’.-]*", w) for w in words
    ):
        return False
    if has("section_title", text) or has("function_word", text) or has("period", text):
        return False
    return ends("company_suffix", text.rstrip(".")) or not all(map(is_common, words))


@cache
def _parser() -> Parser:
    return load_parser("md")


@lru_cache(maxsize=2_000)
def tokens(text: str) -> tuple[Token, ...]:
    """The words of the first sentence of a text, with offsets into it."""
    if not WORD.search(start := text[:_MOST_CHARACTERS_PARSED]):
        return ()
    [[sentences]] = _parser().parse([[start]])
    analyses = sentences[0].analyses if sentences else ()
    return tuple(t for t in analyses[0].tokens if t.end > t.start) if analyses else ()


def are_two(before: str, after: str) -> bool:
    """Whether a sentence ends between the two."""
    [[sentences]] = _parser().parse([[f"{before} {after}"]])
    return any(sentence.end == len(before) for sentence in sentences)


def asked_statement(question: str) -> str:
    """What "yes" says in reply to a question; empty if that is no yes-or-no question."""
    if len(question) > _MOST_CHARACTERS_PARSED:
        return ""
    [[sentences]] = _parser().parse([[question]])
    if len(sentences) != 1 or not sentences[0].analyses:
        return ""
    return str(bridge.call("reading", "asked_statement", sentences[0].analyses[0].to_term()))


def is_clause(text: str) -> bool:
    """Whether it has a subject and a finite verb of its own."""
    words = WORD.findall(text)
    if len(words) < 2 or not any(word.islower() for word in words[1:]):
        return False
    parsed = tokens(text.rstrip(":;, "))
    root = next((token for token in parsed if token.head == 0), None)
    if root is None:
        return False
    own = [token for token in parsed if token.head == root.number]
    verbs = [root, *(token for token in own if token.relation in ("aux", "auxpass"))]
    has_subject = any(token.relation in _SUBJECTS for token in own)
    # The parser takes "Key points" for a clause, and "The ferry sank" for a reduced relative.
    if len(words) == 2 and not is_terminated(text):
        return has_subject and root.xpos == "VBD"
    return has_subject and any(verb.xpos in (*_FINITE, "VBN") for verb in verbs)


def is_sentence(text: str) -> bool:
    """A clause, or something that is written as one and may be one."""
    if is_clause(text):
        return True
    if not (is_terminated(text) and text[:1].isupper()):
        return False
    later = [word for word in WORD.findall(text)[1:] if word.islower()]
    parsed = tokens(text)
    if parsed and parsed[0].xpos == "VB":
        return False
    return has("auxiliary", " ".join(later[:4])) or (
        len(later) > 1 and any(t.xpos in _FINITE and t.relation != "relcl" for t in parsed)
    )
