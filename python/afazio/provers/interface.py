"""What every prover and model builder offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

Language = Literal["smtlib", "tptp"]
Status = Literal["unsatisfiable", "satisfiable", "unknown"]


class Sort(NamedTuple):
    """A sort of individuals, and how many of its constants the formulas say to differ."""

    name: str
    distinct: int = 0


@dataclass(frozen=True, slots=True)
class Encoding:
    """Named formulas in one language, and the declarations that they need."""

    declarations: str
    formulas: Mapping[str, str]
    sorts: Sequence[Sort] = ()
    """Those that `declarations` declares. A model builder needs them to seek a small model."""


@dataclass(frozen=True, slots=True)
class Answer:
    """Whether some formulas can be true together."""

    status: Status
    core: frozenset[str] = frozenset()
    """If they cannot, the names of those that the proof used."""
    reason: str = ""
    """If the status is unknown, why."""


@dataclass(frozen=True, slots=True)
class Budget:
    """The work allowed for one question, in seconds of an idle core."""

    seconds: float

    @property
    def wall_seconds(self) -> float:
        """When a prover that counts its work is stopped regardless: late enough for a busy core."""
        return 1 + 10 * self.seconds


class Session(Protocol):
    """Answers questions about one set of named formulas."""

    def check(self, names: Sequence[str]) -> Answer:
        """Whether the named formulas can be true together."""

    def interrupt(self) -> None:
        """From another thread, make a running `check` give up soon."""


class Prover(Protocol):
    """A prover, a model builder, or both. It keeps nothing from one session to the next."""

    @property
    def languages(self) -> frozenset[Language]:
        """The encodings that `open` reads."""

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> Session:
        """Start a session."""


class ProverError(RuntimeError):
    """A prover crashed or rejected its input."""
