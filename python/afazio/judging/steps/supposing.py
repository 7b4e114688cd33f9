"""Steps under a supposition, for a proof that no chain of plain facts can tell."""

from collections.abc import Mapping, Sequence

from afazio.judging.steps.arranging import GOAL, Lemma, Link
from afazio.judging.steps.telling import Claim

# A reader follows a step that has this many grounds.
_FEW_GROUNDS = 3
_MOST_CONDITIONALS = 120


def difficulty(links: Sequence[Link]) -> int:
    """How far the links go past what a reader follows."""
    return sum(map(_excess, links))


def conditionals(
    links: Sequence[Link], lemmas: Sequence[Lemma], claims: Mapping[str, Claim], contrary: Claim
) -> dict[Lemma, Claim]:
    """For each hard link, the lemmas that might follow if it were false.

    The goal's opposite is `contrary`. Its own parts are supposed too, as a conditional's must be.
    """
    suppositions: list[Claim] = []
    opposites = {lemma.name: claims.get(lemma.opposite) for lemma in lemmas}
    for link in filter(_excess, links):
        if link.name != GOAL:
            opposite = opposites[link.name]
            suppositions += [opposite._replace(refuting=link.name)] if opposite else []
        elif parts := [claim for claim in claims.values() if claim.is_claimed]:
            suppositions += parts
        else:
            suppositions.append(contrary._replace(refuting=GOAL))
    pairs = [
        (supposed, lemma)
        for supposed in suppositions
        for lemma in lemmas
        if claims[lemma.name].parsed is not supposed.parsed
    ]
    # A conditional that one statement gives would only say that statement again.
    given = frozenset(name for link in links for name in link.given)
    return {
        Lemma(f"supposing_{number}", lemma.name, given): _conditional(supposed, claims[lemma.name])
        for number, (supposed, lemma) in enumerate(pairs[:_MOST_CONDITIONALS])
    }


def _excess(link: Link) -> int:
    sentences = sum(name.startswith("premise") for name in link.given)
    return max(0, sentences + len(link.lemmas) - _FEW_GROUNDS) + (sentences > 2)


def _conditional(supposed: Claim, claim: Claim) -> Claim:
    text = f"If {_clause(supposed)}, then {_clause(claim)}."
    formula = f"(=> {supposed.formula} {claim.formula})"
    return claim._replace(text=text, formula=formula, refuting=supposed.refuting)


def _clause(claim: Claim) -> str:
    text, first = claim.text.removesuffix("."), claim.parsed[0].analyses[0].tokens[0]
    keeps_capital = text.startswith(first.form) and (first.upos == "PROPN" or first.form == "I")
    return text if keeps_capital else text[:1].lower() + text[1:]
