"""What a batch found, in memory that does not grow with it."""

from collections import Counter
from dataclasses import dataclass, field

from afazio.evaluation.scoring import Tally
from afazio.formats import Record

_EXAMPLES_SHOWN = 3


@dataclass
class Summary:
    """Counts of labels and bases, scores against gold labels, and the first few bad rows."""

    labels: Counter[str] = field(default_factory=Counter)
    bases: Counter[str] = field(default_factory=Counter)
    tally: Tally = field(default_factory=Tally)
    resumed: int = 0
    """How many of the verdicts an earlier run had written."""
    bad_rows: int = 0
    bad_labels: int = 0
    examples: list[str] = field(default_factory=list)

    @property
    def total(self) -> int:
        return self.labels.total()

    def add(self, record: Record, label: str, basis: str) -> None:
        """Count the verdict on one record."""
        self.labels[label] += 1
        self.bases[basis] += 1
        if record.problem.label:
            self.tally.add(record.problem.label, label)
        if fault := record.error or record.label_error:
            self.bad_rows += bool(record.error)
            self.bad_labels += not record.error
            if len(self.examples) < _EXAMPLES_SHOWN:
                self.examples.append(f"line {record.row.line}: {fault}")

    def __str__(self) -> str:
        earlier = f" ({self.resumed:,} from the earlier run)" if self.resumed else ""
        lines = [
            f"judged: {self.total:,}{earlier}",
            f"labels: {_counts(self.labels)}",
            f"bases:  {_counts(self.bases)}",
        ]
        if len(self.tally):
            lines.append(f"scores: {self.tally.scores().summary()}")
        if self.bad_rows:
            lines.append(f"bad rows, given unknown: {self.bad_rows:,}")
        if self.bad_labels:
            lines.append(f"gold labels not understood, left out of the scores: {self.bad_labels:,}")
        return "\n".join([*lines, *(f"  {example}" for example in self.examples)])


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counter.most_common())
