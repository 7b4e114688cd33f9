"""An entailment problem, as suites and batches hold it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Problem:
    """Premises and a hypothesis, with the gold label and tags if they are known."""

    premises: tuple[str, ...]
    hypothesis: str
    id: str | None = None
    label: str | None = None
    tags: tuple[str, ...] = ()
    columns: Mapping[str, object] = field(default_factory=dict, compare=False)
    """The row's other fields, which outputs pass through."""
