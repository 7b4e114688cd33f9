"""Word a short, positive sentence from part of a longer one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from afazio.assist.comparison import Gap
from afazio.assist.marking import NOMINAL_CLASSES, Marked, Wording, lemma
from afazio.parsing import Token

_CLAUSAL_CLASSES = ("VERB", "AUX")
_DETACHABLE = ("modifier", "clause", "conjunct", "apposition")
_MOST_WORDS_KEPT_ANYWAY = 5
_PAIRED = {"(": ")", "[": "]", '"': '"'}


def spelt(
    tokens: Iterable[Token],
    changes: Mapping[Token, Sequence[str]] | None = None,
    opening: Sequence[str] = (),
) -> str:
    """Words as a sentence, spaced as they were written. `changes` replaces some of them."""
    text, previous = " ".join(opening), None
    for token in tokens:
        forms = (changes or {}).get(token, [token.form])
        is_joined = previous is not None and previous.end == token.start
        is_clitic = token.form[0] in "',.;:" or token.form.lower() == "n't"
        glue = "" if token not in (changes or {}) and (is_joined or is_clitic) else " "
        text += glue + " ".join(forms) if forms else ""
        previous = token
    text = text.strip(" ,;:-").removesuffix(".").rstrip(" ,;:-")
    return f"{text[:1].upper()}{text[1:]}."


def phrase_text(tokens: Sequence[Token]) -> str:
    """Words as they were written, and not as a sentence."""
    return tokens[0].form[0] + spelt(tokens)[1:-1] if tokens else ""


def filled(gaps: Iterable[Gap]) -> dict[Token, Sequence[str]]:
    """The changes that put the premise's words in place of the claim's."""
    changes: dict[Token, Sequence[str]] = {}
    for claimed, given in gaps:
        changes |= dict.fromkeys(claimed, ())
        if given and claimed[0].xpos == "VB" and given[0].upos == "VERB":
            given = (given[0]._replace(form=lemma(given[0])), *given[1:])
        changes[claimed[0]] = [phrase_text(given)] if given else []
    return changes


def made_positive(tokens: Sequence[Token], wording: Wording) -> dict[Token, Sequence[str]]:
    """The changes that take negation and quantifiers off."""
    changes = {t: wording.positive[lemma(t)] for t in tokens if lemma(t) in wording.positive}
    for token, following in pairwise(tokens):
        # What is left of "can't" or "won't" is no word by itself.
        if following in changes and token.end == following.start and token.xpos == "MD":
            changes[token] = [lemma(token)]
    return changes


def in_context(sentence: Marked, gap: Gap, wording: Wording) -> tuple[str, str]:
    """The claim's words and the premise's, each in the same positive sentence.

    That is the smallest clause around the gap; or a smaller phrase, where something in between
    changes the gap's monotonicity.
    """
    top, *above = sentence.ancestors(sentence.common_head(gap.claimed))
    direction = _direction(sentence, top)
    for word in above:
        if top.upos in _CLAUSAL_CLASSES and wording.role(top) != "modifier":
            break
        if _direction(sentence, word) != direction and top.upos in NOMINAL_CLASSES:
            break
        top = word
    tokens = _pruned(sentence, top, gap.claimed, wording)
    opening: Sequence[str] = ()
    if top.upos in NOMINAL_CLASSES and not _has_subject(sentence, top, wording):
        opening = wording.frames["plural" if "Number=Plur" in top.feats else "singular"]
    elif not _has_subject(sentence, top, wording):
        opening = wording.frames["predicate"]
        tokens = [t for t in tokens if t.number >= top.number or t.upos != "PART"]
    changes = made_positive(tokens, wording)
    if opening and tokens[0].upos != "PROPN":
        changes.setdefault(tokens[0], [tokens[0].form.lower()])
    return spelt(tokens, changes, opening), spelt(tokens, changes | filled([gap]), opening)


def excerpt(sentence: Marked, words: Sequence[Token], wording: Wording) -> list[Token]:
    """The smallest clause that has these words, without the long phrases that have none."""
    chain = sentence.ancestors(sentence.common_head(words))
    top = next((word for word in chain if _has_subject(sentence, word, wording)), chain[-1])
    if wording.role(top) == "clause" and sentence.tokens[top.head - 1].upos in NOMINAL_CLASSES:
        # A relative clause is nothing without its antecedent.
        return excerpt(sentence, [*words, sentence.tokens[top.head - 1]], wording)
    return _pruned(sentence, top, words, wording)


def _direction(sentence: Marked, word: Token) -> str:
    return sentence.mark(word).monotonicity.replace("given", "up")


def _has_subject(sentence: Marked, word: Token, wording: Wording) -> bool:
    return any(wording.role(each) == "subject" for each in sentence.dependents(word))


def _pruned(
    sentence: Marked, top: Token, wanted: Collection[Token], wording: Wording
) -> list[Token]:
    """The phrase of `top`, less what can be detached and is long, or a clause, and unwanted."""
    needed = {each for word in wanted for each in sentence.ancestors(word)}
    kept = [top]
    for word in kept:
        dependents = sentence.dependents(word)
        is_coordinated = any(wording.role(d) == "conjunct" and d in needed for d in dependents)
        for dependent in dependents:
            role = wording.role(dependent)
            is_short = len(sentence.phrase(dependent)) <= _MOST_WORDS_KEPT_ANYWAY
            if role == "link" and dependent.upos == "CCONJ":
                is_conjunct = word != top and wording.role(word) == "conjunct"
                keeps = is_coordinated if dependent > word else is_conjunct or is_coordinated
            elif role == "link":
                keeps = word != top
            else:
                keeps = role not in _DETACHABLE or (role == "modifier" and is_short)
            if keeps or dependent in needed:
                kept.append(dependent)
    return repunctuated(sorted(kept))


def repunctuated(tokens: Sequence[Token]) -> list[Token]:
    """Without the punctuation that set off what is now gone."""
    numbers = {token.number for token in tokens if token.upos != "PUNCT"}
    forms = [token.form for token in tokens]
    unpaired = {
        mark
        for opening, closing in _PAIRED.items()
        for mark in (opening, closing)
        if opening == closing or forms.count(opening) != forms.count(closing)
    }

    def is_between_words(token: Token) -> bool:
        around = {token.number - 1, token.number + 1} & numbers
        return len(around) == 2 or (bool(around) and token.form in "()[]")

    return [
        token
        for token in tokens
        if token.upos != "PUNCT" or (token.form not in unpaired and is_between_words(token))
    ]
