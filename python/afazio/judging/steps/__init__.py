"""From the statements that a prover used to steps that a person can follow."""

from afazio.judging.steps.building import plain_steps, with_steps

__all__ = ["plain_steps", "with_steps"]
