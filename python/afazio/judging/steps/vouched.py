"""The steps of a verdict that a neural model vouched for."""

from dataclasses import replace

from afazio.judging.steps.building import denial_of, with_steps
from afazio.judging.steps.engine import Engine
from afazio.problem import Problem
from afazio.proof import Reason, Step
from afazio.verdict import Verdict

# Logic never reached the hypothesis, so its formula is one atom.
_CONCLUSION = "vouched_conclusion"


def with_vouched_steps(judge: Engine, problem: Problem, verdict: Verdict) -> Verdict:
    """Logic's steps as far as `verdict.texts[0]`, and from there one on the model's word."""
    reached = Problem(problem.premises, verdict.texts[0])
    [prepared] = judge.prepare([reached])
    case, decision = judge.decide(prepared)
    if case is None or decision.basis != "proof":
        return verdict
    told = with_steps(judge, reached, prepared, case, decision, verdict)
    if told.proof is None:
        return verdict
    text, formula = problem.hypothesis.strip(), _CONCLUSION
    if verdict.label == "contradiction":
        [[parsed]] = judge.parse([[text]])
        text, formula = denial_of(judge, text, parsed), f"(not {_CONCLUSION})"
    steps = told.proof.steps
    link = f"(=> {steps[-1].formula} {formula})"
    reasons = [Reason("; ".join(map(str, verdict.vouched)), "vouched", (link,))]
    later = [each for each in verdict.assumptions if each not in decision.assumptions]
    reasons += [Reason(each, "assumption") for each in later]
    proof = replace(
        told.proof,
        steps=(*steps, Step(text, formula, steps=(len(steps),), reasons=tuple(reasons))),
        declarations=f"{told.proof.declarations}(declare-fun {_CONCLUSION} () Bool)\n",
        says=_CONCLUSION,
        commits=_CONCLUSION,
    )
    spans = tuple(span for span in told.spans if span.text)
    return replace(told, proof=proof, spans=spans, assumptions=(*told.assumptions, *later))
