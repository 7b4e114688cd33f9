"""From the statements that a prover used to steps that a person can follow."""

from afazio.judging.steps.building import with_steps
from afazio.judging.steps.vouched import with_vouched_steps

__all__ = ["with_steps", "with_vouched_steps"]
