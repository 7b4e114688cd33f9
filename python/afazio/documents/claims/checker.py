"""Judge claims against one collection: by proof, by a proof with vouched steps, or by a model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from afazio.assist.assistance import LEAST_PROBABILITY_OF_A_CLAUSE, Assistant
from afazio.assist.inquiry import Findings
from afazio.assist.marking import Marked, Wording, mark_sentences
from afazio.assist.vouching import by_clause
from afazio.documents.claims.parts import split_claim, with_antecedent
from afazio.documents.claims.results import Claim, Part
from afazio.documents.claims.support import Reading, Support, outcome, shipped_scorers, weigh
from afazio.documents.collection import Collection, Passage, context_start
from afazio.documents.document import Document, Sentence
from afazio.documents.trials import Trial, is_short, proofs, seek_proof
from afazio.errors import InputError
from afazio.judging.abduction import Abduction
from afazio.judging.judge import Judge
from afazio.problem import Problem
from afazio.verdict import Verdict

_MOST_PASSAGES_SHOWN = 3


class Checker:
    """`candidates` is how many sentences are tried for a proof of each claim."""

    def __init__(self, judge: Judge, collection: Collection, candidates: int) -> None:
        self.judge, self.collection, self.candidates = judge, collection, candidates
        self.assistant = judge.assistant()
        self.wording = Wording.load(judge.settings())

    def claims(self, summary: Document) -> Iterator[Claim]:
        sentences = self.collection.split(summary)
        if not sentences:
            raise InputError(f"{summary.name}: the summary holds no text")
        for number, sentence in enumerate(sentences):
            preamble = sentences[context_start(sentences, number) : number]
            yield self._claim(Passage.of(summary, sentence), sentence, preamble)

    def _claim(self, passage: Passage, sentence: Sentence, preamble: Sequence[Sentence]) -> Claim:
        """The `preamble` is the summary's earlier sentences that a pronoun may refer to."""
        terms = [*(preamble[0].terms if preamble else ()), *sentence.terms, *sentence.terms]
        positions = self.collection.ranked(terms, self.candidates)
        before = [each.text for each in preamble]
        trials = seek_proof(
            self.judge, self.collection, positions, sentence.text, sentence.terms, before
        )
        claim = self._by_logic(passage, trials)
        if claim.evidence:
            return claim
        text, marked = self._standing_alone(sentence.text, before)
        texts = split_claim(marked, self.wording) if marked else []
        claim = self._by_parts(claim, [self._part(passage, each, sentence) for each in texts])
        if not claim.evidence and self.assistant and marked:
            claim = self._assisted(claim, text, marked, trials[:1], self.assistant)
        if claim.evidence:
            return claim
        return self._explained(claim, sentence, positions[0], trials[:1])

    def marked(self, text: str) -> Marked | None:
        """The text's longest sentence, or None if it can't be parsed."""
        [prepared] = self.judge.prepare([Problem((), text)])
        sentences = [each for found in prepared.texts for each in found if each.analyses]
        longest = sorted(sentences, key=lambda each: len(each.text))[-1:]
        return next(iter(mark_sentences(self.judge.settings(), longest)), None)

    def _standing_alone(self, text: str, before: Sequence[str]) -> tuple[str, Marked | None]:
        marked = self.marked(text)
        earlier = self.marked(before[0]) if before else None
        if marked and earlier and (named := with_antecedent(marked, earlier, self.wording)):
            return named, self.marked(named)
        return text, marked

    def _by_logic(self, passage: Passage, trials: Sequence[Trial]) -> Claim:
        """Proofs both ways mean that the sources disagree."""
        best = {trial.verdict.label: trial for trial in reversed(proofs(trials))}
        if len(best) > 1:
            used = sorted({position for trial in best.values() for position in trial.used})
            message = "one passage entails this and another contradicts it"
            return Claim(passage, "unknown", "inconsistent", self._passages(used), message=message)
        for trial in best.values():
            return self._decided(Claim(passage, "", ""), trial)
        if not trials:
            return Claim(passage, "neutral", "countermodel")
        verdict = trials[0].verdict
        if verdict.label in ("neutral", "unknown"):
            return Claim(passage, verdict.label, verdict.basis, message=verdict.message)
        message = (
            "it was decided without the sources, by its own words or the summary's earlier ones"
        )
        return Claim(passage, "unknown", "unanalysed", message=message)

    def _decided(self, claim: Claim, trial: Trial) -> Claim:
        verdict = trial.verdict
        return replace(
            claim,
            label=verdict.label,
            basis=verdict.basis,
            evidence=self._passages(trial.used),
            message="",
            probability=None,
            vouched=verdict.vouched,
            assumptions=verdict.assumptions,
        )

    def _part(self, passage: Passage, text: str, whole: Sentence) -> tuple[str, Claim]:
        terms = [term for term in self.collection.terms.of_text(text) if term in whole.terms]
        # Beside a model, logic is worth its cost only if the sources have the words for a proof.
        if self.assistant and not self.collection.vocabulary.issuperset(terms):
            return text, self._by_logic(passage, [])
        positions = self.collection.ranked(terms, self.candidates)
        trials = seek_proof(self.judge, self.collection, positions, text, terms)
        return text, self._by_logic(passage, trials)

    def _by_parts(self, claim: Claim, found: Sequence[tuple[str, Claim]]) -> Claim:
        """One refuted part refutes the sentence; it is proved if all are."""
        parts = tuple(Part(text, each.label, each.basis, each.evidence) for text, each in found)
        deciding = [each for _, each in found if each.label == "contradiction"]
        if found and all(each.label == "entailment" for _, each in found):
            deciding = [each for _, each in found]
        if not deciding:
            return replace(claim, parts=parts)
        return replace(
            deciding[0],
            parts=parts,
            evidence=tuple(dict.fromkeys(p for each in deciding for p in each.evidence)),
            assumptions=tuple(dict.fromkeys(a for each in deciding for a in each.assumptions)),
        )

    def support(
        self, text: str, marked: Marked, parts: Sequence[str], found: Findings | None
    ) -> Support | None:
        """What the model makes of a claim; `found` is how it differs from the closest passage."""
        assert self.assistant
        return weigh(text, marked, parts, self.collection, self.assistant, found)

    def _assisted(
        self, claim: Claim, text: str, marked: Marked, best: Sequence[Trial], assistant: Assistant
    ) -> Claim:
        best = [
            trial
            for trial in best
            if all(self.collection.sentences[each].admits(text) for each in trial.given)
        ]
        found = next(iter(assistant.findings([trial.case for trial in best])), None)
        open_parts = [part.text for part in claim.parts if part.basis != "proof"]
        support = self.support(text, marked, open_parts, found)
        if support is None:
            return claim
        if unread := next((r for r in (support.near, support.gathered) if not r.is_read), None):
            return replace(claim, message=f"the model was not asked: {unread.guess.message}")
        claim = self._guessed(claim, support)
        if (
            found
            and not support.changes
            and (verdict := _vouched(claim, best[0], found, assistant))
        ):
            trial = replace(best[0], case=replace(best[0].case, verdict=verdict))
            if trial.used:
                score = claim.support if claim.label == verdict.label else None
                return replace(self._decided(claim, trial), parts=(), support=score)
        return claim

    def _guessed(self, claim: Claim, support: Support) -> Claim:
        label, probability, supported = outcome(support, shipped_scorers())
        message = f"the sources differ in {', '.join(support.changes)}" if support.changes else ""
        readings = {reading.text: reading for reading in support.parts}
        parts = [
            self._guessed_part(readings[part.text], label) if part.text in readings else part
            for part in claim.parts
        ]
        is_enough = label == "neutral" or support.near.guess.label == label
        shown = self._shown(support.near if is_enough else support.gathered)
        return replace(
            claim,
            label=label,
            basis="model",
            evidence=() if label == "neutral" else shown,
            closest=shown[0] if label == "neutral" else None,
            unsupported=() if label == "entailment" else support.unsupported,
            message=message,
            probability=round(probability, 4),
            parts=() if label == "entailment" else tuple(parts),
            support=int(supported * 10_000) / 10_000,
        )

    def _guessed_part(self, reading: Reading, whole: str) -> Part:
        label = reading.guess.label if reading.guess.label in ("entailment", whole) else "neutral"
        return Part(
            reading.text, label, "model", () if label == "neutral" else self._shown(reading)
        )

    def _shown(self, reading: Reading) -> tuple[Passage, ...]:
        return self._passages(reading.evidence.telling[:_MOST_PASSAGES_SHOWN])

    def _passages(self, positions: Sequence[int]) -> tuple[Passage, ...]:
        return tuple(map(self.collection.passage, positions))

    def _explained(
        self, claim: Claim, sentence: Sentence, closest: int, best: Sequence[Trial]
    ) -> Claim:
        """Name the words that block a proof; failing that, those that the closest passage lacks."""
        if claim.closest:
            return claim
        collection = self.collection
        context = best[0].given if best else collection.context(closest)
        known = {term for each in context for term in collection.sentences[each].terms}
        words = zip(sentence.words, sentence.terms, strict=True)
        missing = [word for word, term in words if term not in known]
        if len(missing) == len(sentence.words):
            return replace(claim, unsupported=tuple(dict.fromkeys(missing)))
        # Abduction asks the prover many questions, which long passages make slow.
        if claim.label == "neutral" and best and is_short(collection, context):
            texts = best[0].case.texts
            search = Abduction.of(self.judge, [*texts[: len(context)], texts[-1]])
            blocking = [each.word for each in search.unsupported()] if search else []
            missing = blocking if set(blocking) & set(sentence.words) else missing or blocking
        unsupported = tuple(dict.fromkeys(missing))
        return replace(claim, closest=collection.passage(context[-1]), unsupported=unsupported)


def _vouched(claim: Claim, trial: Trial, found: Findings, assistant: Assistant) -> Verdict | None:
    """A rewording that the model vouches for; or a clause, where its guess is sure."""
    if verdict := found.attempt.verdict():
        return verdict
    is_sure = claim.evidence and (claim.probability or 0) >= LEAST_PROBABILITY_OF_A_CLAUSE
    if not (is_sure and found.can_be_vouched and found.comparison):
        return None
    case = trial.case.problem, found.comparison, claim.label
    return by_clause([case], assistant.prove, assistant.model)[0].verdict()
