"""Give a proved verdict its steps."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case
from afazio.judging.decision import Decision
from afazio.judging.steps.arranging import GOAL, Lemma, arrange
from afazio.judging.steps.engine import (
    Analysed,
    Engine,
    Proposal,
    Text,
    lemma_case,
    notes,
    proposals,
)
from afazio.judging.steps.narrowing import Found, narrowed
from afazio.judging.steps.supposing import conditionals, difficulty
from afazio.judging.steps.telling import Claim, Teller
from afazio.problem import Problem
from afazio.prolog.bridge import PrologError
from afazio.proof import Proof
from afazio.provers import Encoding, ProverError
from afazio.verdict import Span, Verdict

_SYMBOL = re.compile(r"\w+")
_FEW_WORDS = 3


def with_steps(
    judge: Engine,
    problem: Problem,
    prepared: Analysed,
    case: Case,
    decision: Decision,
    verdict: Verdict,
) -> Verdict:
    """The verdict with its `proof`, and with just the premises, facts and words that it uses.

    A fault in the telling costs the steps alone, and the verdict's message says so.
    """
    try:
        return _with_steps(judge, problem, prepared, case, decision, verdict)
    except (PrologError, ProverError) as error:
        return replace(verdict, message=f"the proof could not be told as steps: {error}")


def _with_steps(
    judge: Engine,
    problem: Problem,
    prepared: Analysed,
    case: Case,
    decision: Decision,
    verdict: Verdict,
) -> Verdict:
    found = narrowed(judge, Found.of(problem, prepared, case, decision))
    used = [sentence for number in found.decision.premises for sentence in found.texts[number - 1]]
    proposed = proposals(judge, used, found.texts[-1], "steps") if len(used) > 1 else []
    whole = lemma_case(judge, found.texts, found.reading, [each.parsed for each in proposed])
    if all(whole.statements.get(each.name) == each for each in found.decision.used):
        return _told(judge, found, whole, proposed, verdict)
    # A theory selects its sentences in its own way, so its case may not be the one made here.
    own = replace(case, encodings=case.encodings or case.encode())
    return _told(judge, Found.of(problem, prepared, case, decision), own, [], verdict)


def _told(
    judge: Engine, found: Found, case: Case, proposed: Sequence[Proposal], verdict: Verdict
) -> Verdict:
    encoding = case.encodings["smtlib"]
    says = encoding.formulas[NEGATED_HYPOTHESIS].removeprefix("(not ").removesuffix(")")
    commits = encoding.formulas[HYPOTHESIS]
    lemmas = dict(_lemmas(found, case, proposed))
    claims = {lemma.name: claim for lemma, claim in lemmas.items()}
    claims[GOAL] = _goal(judge, found, says, commits)
    given = [s.name for s in found.decision.used if s.name not in (HYPOTHESIS, NEGATED_HYPOTHESIS)]
    # Of two lemmas that do the same work, the later is kept.
    by_length = sorted(lemmas, key=lambda lemma: -len(lemmas[lemma].text))
    links = arrange(_with(encoding, claims), given, by_length, judge.options.timeout)
    if further := conditionals(links, by_length, claims, _contrary(judge, found, claims[GOAL])):
        claims |= {lemma.name: claim for lemma, claim in further.items()}
        candidates = [*further, *by_length]
        again = arrange(_with(encoding, claims), given, candidates, judge.options.timeout)
        links = min(links, again, key=difficulty)
    steps, sources = Teller(judge, found, case, claims).tell(links)
    written = [says, commits, *(source.formula for source in sources)]
    written += [f for step in steps for reason in step.reasons for f in reason.formulas]
    written += [step.formula for step in steps]
    provers = tuple(judge.options.prover.replace(" ", "").split(","))
    declarations = _declarations(encoding.declarations, written)
    used = {name for link in links for name in link.given}
    needed = replace(found.decision, used=tuple(s for s in found.decision.used if s.name in used))
    return replace(
        verdict,
        proof=Proof(steps, sources, declarations, says, commits, provers),
        premises=tuple(sorted({source.place.premise for source in sources})),
        axioms=needed.axioms,
        assumptions=needed.assumptions,
        spans=tuple(sorted(set(_spans(judge, found, case, needed)))),
    )


def _with(encoding: Encoding, claims: Mapping[str, Claim]) -> Encoding:
    own = {name: claim.formula for name, claim in claims.items()}
    return replace(encoding, formulas={**encoding.formulas, **own})


def _lemmas(
    found: Found, case: Case, proposed: Sequence[Proposal]
) -> Iterator[tuple[Lemma, Claim]]:
    formulas = case.encodings["smtlib"].formulas
    used = (statement for statement in found.decision.used if statement.kind == "premise")
    premises = {s.name: found.units[int(s.source) - 1].text for s in used}
    for says, commits in zip(case.names("says"), case.names("commits"), strict=True):
        text, denial, parsed, use = proposed[int(case.statements[says].source) - 1]
        echoes = premises if use == "chain" else _echoed(text, premises)
        yield (
            Lemma(says, commits, frozenset(echoes)),
            Claim(text, formulas[says], parsed, "affirmed", use == "claim"),
        )
        if use != "chain":
            denied = Claim(denial, f"(not {formulas[commits]})", parsed, "denied", use == "claim")
            yield Lemma(commits, says, _echoed(denial, premises)), denied


def _echoed(text: str, premises: Mapping[str, str]) -> frozenset[str]:
    """The names of the premises that are nearly the same words as `text`."""
    words = set(_SYMBOL.findall(text.casefold()))
    return frozenset(
        name
        for name, premise in premises.items()
        if len(words.symmetric_difference(_SYMBOL.findall(premise.casefold()))) <= _FEW_WORDS
    )


def _goal(judge: Engine, found: Found, says: str, commits: str) -> Claim:
    hypothesis = found.texts[-1]
    if found.decision.label == "entailment":
        return Claim(found.hypothesis.strip(), says, hypothesis)
    denial = denial_of(judge, found.hypothesis, hypothesis)
    return Claim(denial, f"(not {commits})", hypothesis, "denied")


def _contrary(judge: Engine, found: Found, goal: Claim) -> Claim:
    formula = f"(not {goal.formula})"
    if goal.stance == "denied":
        return Claim(found.hypothesis.strip(), formula, goal.parsed)
    return Claim(denial_of(judge, found.hypothesis, goal.parsed), formula, goal.parsed, "denied")


def denial_of(judge: Engine, text: str, parsed: Text) -> str:
    """A sentence which says that `text` is false."""
    if len(parsed) == 1:
        return notes(judge, parsed)[0].denial
    return f"This is not all true: {text.strip()}"


def _declarations(declarations: str, formulas: Sequence[str]) -> str:
    """Every sort, and the symbols that the formulas use."""
    used = set(_SYMBOL.findall(" ".join(formulas)))
    lines = declarations.splitlines(keepends=True)
    return "".join(x for x in lines if x.startswith("(declare-sort") or x.split()[1] in used)


def _spans(judge: Engine, found: Found, case: Case, needed: Decision) -> Iterator[Span]:
    """The words whose symbols recur in the proof, and those that decide it."""
    names = {NEGATED_HYPOTHESIS if needed.label == "entailment" else HYPOTHESIS}
    names.update(statement.name for statement in needed.used)
    chosen = {
        (word.text, word.sentence, word.token)
        for word in case.words
        if len(names.intersection(word.statements)) > 1
    }
    starts: Mapping[int, tuple[int, int]] = {
        0: (0, 0),
        **{
            n: (found.units[n - 1].place.premise, found.units[n - 1].start) for n in needed.premises
        },
    }
    for number, (premise, start) in starts.items():
        text = found.texts[number - 1]
        for position, (sentence, note) in enumerate(zip(text, notes(judge, text), strict=True), 1):
            for token in sentence.analyses[0].tokens:
                if token.number in note.deciding or (number, position, token.number) in chosen:
                    yield Span(premise, start + token.start, start + token.end)
