"""Split a sentence into the separate claims that it makes.

A clause is taken out only if the sentence's meaning asserts it, and its subject is a name or a
definite. So "No pilot sang and danced" stays whole, and the parts say no less than the whole.
"""

from collections.abc import Iterator, Sequence

from afazio.assist.marking import NOMINAL_CLASSES, Mark, Marked, Wording
from afazio.assist.questions import phrase_text, repunctuated, spelt
from afazio.parsing import Token

MOST_PARTS = 6


def split_claim(sentence: Marked, wording: Wording) -> list[str]:
    """The main clauses, then what is said aside of their referents. Empty if it is one claim."""
    root = sentence.ancestors(sentence.tokens[0])[-1]
    asides = list(_asides(sentence, wording))
    aside = {word for head, _ in asides for word in sentence.phrase(head)}
    parts = [
        spelt(repunctuated([word for word in clause if word not in aside]))
        for clause in _main_clauses(sentence, root, wording)
    ]
    parts += [text for _, text in asides]
    return parts if 1 < len(parts) <= MOST_PARTS else []


def _is_referring(sentence: Marked, word: Token) -> bool:
    is_given = sentence.marks.get(word.number, Mark()).monotonicity == "given"
    return is_given or word.upos == "PROPN" or "PronType=Prs" in word.feats


def _with_role(sentence: Marked, word: Token, wording: Wording, role: str) -> list[Token]:
    return [each for each in sentence.dependents(word) if wording.role(each) == role]


def _main_clauses(sentence: Marked, root: Token, wording: Wording) -> list[list[Token]]:
    heads = [root]
    for head in heads:
        conjuncts = _with_role(sentence, head, wording, "conjunct")
        heads += [each for each in conjuncts if each.upos in ("VERB", "AUX")]
    links = [each for head in heads for each in _with_role(sentence, head, wording, "link")]
    are_joined = all(link.form.lower() in wording.conjoining for link in links)
    subjects = _with_role(sentence, root, wording, "subject")
    if len(heads) == 1 or not (are_joined and links and subjects):
        return [list(sentence.tokens)]
    clauses = []
    for head in heads:
        later = {word for other in heads if other > head for word in sentence.phrase(other)}
        own = [word for word in sentence.phrase(head) if word not in later and word not in links]
        if has_own := _with_role(sentence, head, wording, "subject"):
            subjects, first = has_own, head
        elif not _is_referring(sentence, subjects[0]) or not _stands_apart(sentence, first, head):
            return [list(sentence.tokens)]
        else:
            shares_auxiliary = head.xpos == first.xpos
            if not shares_auxiliary or _with_role(sentence, head, wording, "auxiliary"):
                own = [*sentence.phrase(subjects[0]), *own]
            else:
                helping = _with_role(sentence, first, wording, "auxiliary")
                own = [*sentence.phrase(subjects[0]), *helping, *own]
        clauses.append(own)
    return clauses


def _stands_apart(sentence: Marked, first: Token, second: Token) -> bool:
    """Whether two verbs of one subject are both asserted, and share no object."""
    is_upward = all(sentence.mark(verb).monotonicity != "down" for verb in (first, second))
    between = sentence.tokens[first.number : second.number - 1]
    return is_upward and any(word.upos not in ("CCONJ", "PUNCT") for word in between)


def _asides(sentence: Marked, wording: Wording) -> Iterator[tuple[Token, str]]:
    """Each apposition or relative clause that commas set off from a name or a definite."""
    for word in sentence.tokens:
        role, phrase = wording.role(word), _words(sentence.phrase(word))
        if role not in ("apposition", "clause") or not phrase:
            continue
        noun = sentence.tokens[word.head - 1]
        is_set_off = sentence.tokens[phrase[0].number - 2].form == ","
        is_nested = any(
            wording.role(each) in ("apposition", "clause") for each in sentence.ancestors(noun)
        )
        if is_nested or not is_set_off or noun.upos not in NOMINAL_CLASSES:
            continue
        if not _is_referring(sentence, noun) or noun.entity in ("DATE", "GPE"):
            continue
        name = _words([each for each in sentence.phrase(noun) if each < phrase[0]])
        if role == "apposition" and word.upos != "NUM":
            number = "plural" if "Number=Plur" in noun.feats else "singular"
            changes = {name[-1]: [name[-1].form, wording.frames[number][-1]]}
            yield word, spelt([*name, *phrase], changes)
        elif phrase[0].xpos in ("WP", "WDT") and wording.role(phrase[0]) == "subject":
            yield word, spelt(phrase, {phrase[0]: [phrase_text(name)]})


def _words(tokens: Sequence[Token]) -> list[Token]:
    """Without the commas at either end."""
    kept = [at for at, token in enumerate(tokens) if token.form != ","]
    return list(tokens[kept[0] : kept[-1] + 1]) if kept else []


def with_antecedent(sentence: Marked, earlier: Marked, wording: Wording) -> str | None:
    """The sentence with the subject of an earlier one in place of its own, if that is a pronoun."""
    own, other = (
        _with_role(each, each.ancestors(each.tokens[0])[-1], wording, "subject")
        for each in (sentence, earlier)
    )
    if not own or not other or not {"PronType=Prs", "Person=3"} <= set(own[0].feats):
        return None
    pronoun, noun = own[0], other[0]
    is_personal = bool({"Gender=Masc", "Gender=Fem"} & set(pronoun.feats))
    numbers = {feature for word in (pronoun, noun) for feature in word.feats if "Number" in feature}
    if noun.upos not in ("NOUN", "PROPN") or len(numbers) > 1:
        return None
    if noun.entity and is_personal != (noun.entity == "PERSON"):
        return None
    name = _words([each for each in earlier.phrase(noun) if each <= noun])
    return spelt(sentence.tokens, {pronoun: [phrase_text(name)]})
