"""Sentences that would complete a proof, and a situation in which it fails for want of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from afazio.judging.case import NEGATED_HYPOTHESIS, Case
from afazio.judging.decision import Decision, decide
from afazio.judging.steps.arranging import GOAL, Questions, denial_of
from afazio.judging.steps.engine import Engine, Text, lemma_case, notes, proposals
from afazio.judging.tableau import Alias, Tableau
from afazio.provers.z3_prover import Z3

MOST_ALTERNATIVES = 3
MOST_TOGETHER = 3

_FEW_WORDS = 200
_MOST_WORDS = 1500
_MOST_SENTENCES = 6
_MOST_PROPOSALS = 40
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")


class Missing(NamedTuple):
    """What an open problem lacks."""

    alternatives: tuple[tuple[str, ...], ...] = ()
    """Sets of sentences, each of which fits the premises and would prove the hypothesis."""
    countermodel: tuple[str, ...] = ()
    """Sentences that can all be true with the premises. The last denies the hypothesis."""


def find_missing(
    judge: Engine, texts: Sequence[Text], decision: Decision, sources: Text = ()
) -> Missing:
    """For a problem that `decision` left neutral, in its first reading.

    The sentences are made of the phrases of `sources`: by default, the premises most to the point.
    """
    hypothesis = texts[-1]
    length = sum(len(sentence.analyses[0].tokens) for text in texts for sentence in text)
    if length > _MOST_WORDS:
        return Missing()
    proposed = proposals(judge, sources or nearest(texts, _MOST_SENTENCES), hypothesis, "gap")
    proposed = [each for each in proposed if each.use != "chain"][:_MOST_PROPOSALS]
    if not proposed or len(hypothesis) > 1:
        return Missing()
    case = lemma_case(judge, texts, 1, [each.parsed for each in proposed])
    if length > _FEW_WORDS:
        # Long premises are selected from, so this case's statements may not be the decision's.
        decision = decide(replace(case, alternatives=case.alternatives[:-1]), Z3())
        if decision.basis != "countermodel":
            return Missing()
    aliases = {name: Alias(name) for name in (*decision.assumed, NEGATED_HYPOTHESIS)}
    aliases[GOAL] = Alias(NEGATED_HYPOTHESIS, -1)
    wording: dict[str, str] = {}
    opposites: dict[str, str] = {}
    for says, commits in zip(case.names("says"), case.names("commits"), strict=True):
        proposal = proposed[int(case.statements[says].source) - 1]
        aliases |= {says: Alias(commits), commits: Alias(says, -1)}
        wording |= {says: proposal.text, commits: proposal.denial}
        opposites |= {says: commits, commits: says}
    questions = _questions(case, aliases, judge.options.timeout)
    found = _alternatives(questions, case, decision.assumed, opposites)

    situation: list[str] = []
    for name in dict.fromkeys(opposites[name] for names in found for name in names):
        if questions.possible([*decision.assumed, *situation, name, NEGATED_HYPOTHESIS]):
            situation.append(name)
    denial = [notes(judge, hypothesis)[0].denial] if situation else []
    return Missing(
        tuple(tuple(wording[name] for name in names) for names in found),
        (*(wording[name] for name in situation), *denial),
    )


def _questions(case: Case, aliases: dict[str, Alias], timeout: float) -> Questions:
    encoding = case.encodings["smtlib"]
    formulas = {
        name: encoding.formulas[statement] if sign > 0 else f"(not {encoding.formulas[statement]})"
        for name, (statement, sign) in aliases.items()
    }
    tableau = Tableau(case, aliases | {denial_of(GOAL): Alias(NEGATED_HYPOTHESIS)})
    return Questions(replace(encoding, formulas=formulas), [GOAL], timeout, tableau.answer)


def _alternatives(
    questions: Questions, case: Case, given: Sequence[str], opposites: dict[str, str]
) -> list[list[str]]:
    knowledge = [name for name in given if case.statements[name].kind != "premise"]
    # A sentence that gives the hypothesis without the premises only says it again.
    useful = [
        name
        for name in opposites
        if questions.possible([*given, name]) and not questions.grounds(GOAL, [*knowledge, name])
    ]
    singles = [[name] for name in useful if questions.grounds(GOAL, [*given, name])]
    if singles:
        return singles[:MOST_ALTERNATIVES]
    affirmed = [name for name in useful if case.statements[name].kind == "says"]
    for denied in [None, *(name for name in useful if name not in affirmed)]:
        tried = [name for name in affirmed if opposites[name] != denied]
        tried += [denied] if denied else []
        if used := questions.grounds(GOAL, [*given, *tried]):
            needed = questions.least(GOAL, [name for name in tried if name in used], given)
            if (
                0 < len(needed) <= MOST_TOGETHER
                and questions.possible([*given, *needed])
                and not questions.grounds(GOAL, [*knowledge, *needed])
            ):
                return [needed]
    return []


def nearest(texts: Sequence[Text], most: int) -> Text:
    """The premises' sentences that share most words with the hypothesis, the nearest first."""

    def lemmas(text: Text) -> set[str]:
        tokens = (token for sentence in text for token in sentence.analyses[0].tokens)
        return {token.lemma.casefold() for token in tokens if token.upos in _CONTENT}

    claimed = lemmas(texts[-1])
    sentences = [sentence for text in texts[:-1] for sentence in text]
    return sorted(sentences, key=lambda s: -len(claimed & lemmas([s])))[:most]
