"""The settings of error mining. They stand apart so that reading them does not load SciPy."""

from dataclasses import dataclass

from afazio.errors import InputError

MEASURE_FORMULAS = {
    "suspicion": "S",
    "count": "S·n",
    "log-count": "S·ln n",
    "failures": "S·n_err",
    "log-failures": "S·ln n_err",
}


@dataclass(frozen=True, slots=True)
class MiningSettings:
    """How to mine, and how much to report."""

    measure: str = "log-failures"
    smoothing: float = 0.1
    """An estimate from n problems has the weight 1 - exp(-smoothing * n); 0 turns this off."""
    largest: int = 3
    """The most phenomena in a conjunction; 1 turns merging off."""
    significance: float = 0.05
    """The tolerated chance of any spurious conjunction of one size; 1 turns the test off."""
    rounds: int | None = None
    """Stop after so many rounds, short of the fixed point."""
    resamples: int = 200
    seed: int = 0
    top: int = 20
    examples: int = 5

    def __post_init__(self) -> None:
        if self.measure not in MEASURE_FORMULAS:
            raise InputError(f"the measure must be one of {', '.join(MEASURE_FORMULAS)}")
        if not 0 < self.significance <= 1:
            raise InputError("significance must be above 0 and at most 1")
        least = {"smoothing": 0, "resamples": 0, "seed": 0, "examples": 0}
        for name, bound in (least | {"largest": 1, "top": 1, "rounds": 1}).items():
            value = getattr(self, name)
            if value is not None and not bound <= value < float("inf"):
                raise InputError(f"{name} must be a number, {bound} or more")
