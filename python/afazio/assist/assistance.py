"""Where logic has no proof: seek one with vouched steps, or else weigh the model's guess."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from afazio.assist.arbiter import DECIDED, Arbiter, shipped_arbiter
from afazio.assist.inquiry import Findings, Open, inquire
from afazio.assist.marking import Settings, Wording
from afazio.assist.models import load_model
from afazio.assist.predictions import Model, Prediction
from afazio.assist.vouching import Prove, by_clause
from afazio.assist.windows import guesses
from afazio.verdict import Verdict

# A whole clause is a large step, so the arbiter must be this sure before it is vouched for.
LEAST_PROBABILITY_OF_A_CLAUSE = 0.8


@dataclass(frozen=True, slots=True)
class Assistant:
    """A model and an arbiter beside one judge's logic."""

    model: Model
    arbiter: Arbiter
    prove: Prove
    settings: Settings
    wording: Wording

    @classmethod
    def load(cls, model: str, prove: Prove, settings: Settings) -> "Assistant":
        """With a model of the hub or in a folder, which is fetched on first use."""
        return cls(load_model(model), shipped_arbiter(), prove, settings, Wording.load(settings))

    def findings(self, cases: Sequence[Open]) -> list[Findings]:
        return inquire(cases, self.settings, self.wording, self.prove, self.model)

    def verdicts(self, cases: Sequence[Open]) -> list[Verdict]:
        """A verdict for each case, which depends on that case alone. A proof always stands."""
        assisted = iter(self._assisted([case for case in cases if case.verdict.basis != "proof"]))
        return [c.verdict if c.verdict.basis == "proof" else next(assisted) for c in cases]

    def _assisted(self, cases: Sequence[Open]) -> list[Verdict]:
        found = self.findings(cases)
        verdicts = [f.attempt.verdict() or c.verdict for c, f in zip(cases, found, strict=True)]
        asked = [at for at, each in enumerate(found) if self._is_open(verdicts[at], each)]
        answers = guesses(self.model, [cases[at].problem for at in asked])
        for at, guess in zip(asked, answers, strict=True):
            verdicts[at] = self._weighed(verdicts[at], found[at], guess)
        likely = {
            at: (cases[at].problem, comparison, verdicts[at].label)
            for at in asked
            if found[at].can_be_vouched and (comparison := found[at].comparison)
            if verdicts[at].label in DECIDED
            if (verdicts[at].probability or 0) >= LEAST_PROBABILITY_OF_A_CLAUSE
        }
        attempts = by_clause(list(likely.values()), self.prove, self.model)
        for at, attempt in zip(likely, attempts, strict=True):
            verdicts[at] = attempt.verdict() or verdicts[at]
        return verdicts

    def _is_open(self, verdict: Verdict, findings: Findings) -> bool:
        if verdict.basis == "countermodel":
            return self.arbiter.could_be_swayed(findings.features)
        return verdict.basis != "vouched"

    def _weighed(self, verdict: Verdict, findings: Findings, guess: Prediction) -> Verdict:
        if guess.label == "unknown":
            note = f"the model was not asked, as it would miss text: {guess.message}"
            return _noted(verdict, note)
        label, probability = self.arbiter.decide(findings.features, guess)
        verdict = replace(_noted(verdict, guess.message), probability=probability)
        if label != "neutral" or verdict.basis != "countermodel":
            return replace(verdict, label=label, basis="model", premises=())
        if guess.label in DECIDED:
            return _noted(verdict, f"the model leans to {guess.label}, but is unreliable here")
        return verdict


def _noted(verdict: Verdict, note: str) -> Verdict:
    return replace(verdict, message="; ".join(filter(None, [verdict.message, note])))
