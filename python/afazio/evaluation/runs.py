"""Gold problems and systems' answers, read from files and joined by id."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from afazio.errors import InputError
from afazio.evaluation.scoring import ANSWER_LABELS, UNKNOWN, Scores, Tally
from afazio.formats import Layout, Source, normalise_label, read_records, read_rows, source_name
from afazio.formats.columns import ID_NAMES, find_column
from afazio.problem import Problem
from afazio.support.collector import collector_paused

ANSWER_NAMES = ("prediction", "predicted", "predicted_label", "pred", "verdict", "label", "answer")

_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Run:
    """One system's labels for a list of problems, in the same order."""

    name: str
    labels: Sequence[str]
    traits: tuple[str, ...] = ()
    """What kind of system it is, such as `neural` or `uses-wordnet`."""

    def check(self, problems: Sequence[Problem]) -> None:
        """Raise `InputError` unless there is a known label for each problem."""
        if len(self.labels) != len(problems):
            raise InputError(f"{self.name}: {len(self.labels)} answers to {len(problems)} problems")
        if strange := set(self.labels).difference(ANSWER_LABELS):
            raise InputError(f"{self.name}: {strange.pop()!r} is not a label")

    def score(self, problems: Sequence[Problem]) -> Scores:
        """The scores against the problems' gold labels."""
        self.check(problems)
        tally = Tally()
        for problem, answer in zip(problems, self.labels, strict=True):
            if problem.label is not None:
                tally.add(problem.label, answer, problem.tags)
        return tally.scores()


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Labelled problems, the runs on them, and a note for everything that was left out."""

    problems: Sequence[Problem]
    runs: Sequence[Run]
    notes: Sequence[str] = ()


class _Findings:
    """Faults of one file, by kind, with the first few places of each."""

    def __init__(self, source: Source) -> None:
        self._name = source_name(source)
        self._places: dict[str, list[str]] = defaultdict(list)

    def add(self, kind: str, place: str) -> None:
        self._places[kind].append(place)

    def __iter__(self) -> Iterator[str]:
        for kind, places in self._places.items():
            shown = "; ".join(places[:_SHOWN]) + ("; ..." if len(places) > _SHOWN else "")
            yield f"{self._name}: {kind} ({len(places):,}): {shown}"


@collector_paused()
def read_evaluation(
    gold: Source,
    answers: Sequence[Source] | Mapping[str, Source],
    layout: Layout | None = None,
    *,
    partial: bool = False,
) -> Evaluation:
    """Join each source of answers to the gold problems. Runs are named by key, or by file.

    Missing, repeated and unknown ids and labels raise one `InputError` that lists them all. With
    `partial` they become notes, and only the problems that every system answered are kept.
    Problems with no gold label, such as SNLI's without a majority, are always a note.
    """
    layout = layout or Layout()
    problems, faults, notes = _read_gold(gold, layout)
    sources = answers if isinstance(answers, Mapping) else _name_runs(answers)
    labels = {}
    for name, source in sources.items():
        findings = _Findings(source)
        labels[name] = _read_answers(source, problems, layout, findings)
        faults += findings
    if faults and not partial:
        listing = "".join(f"\n  {fault}" for fault in faults)
        raise InputError(f"answers and gold do not match (--partial uses the rest):{listing}")
    kept = [key for key, problem in problems.items() if problem.label]
    for given in labels.values():
        kept = [key for key in kept if key in given]
    if not kept:
        raise InputError("; ".join(["no problem has a gold label and an answer", *faults, *notes]))
    runs = [Run(name, [given[key] for key in kept]) for name, given in labels.items()]
    return Evaluation([problems[key] for key in kept], runs, [*faults, *notes])


def _name_runs(sources: Sequence[Source]) -> dict[str, Source]:
    paths = [source_name(source) for source in sources]
    for names in ([Path(path).stem for path in paths], paths):
        if len(set(names)) == len(names):
            return dict(zip(names, sources, strict=True))
    return {f"{paths[index]} ({index + 1})": source for index, source in enumerate(sources)}


def _read_gold(source: Source, layout: Layout) -> tuple[dict[str, Problem], list[str], list[str]]:
    problems: dict[str, Problem] = {}
    faults, notes = _Findings(source), _Findings(source)
    shared: dict[str, str] = {}
    for record in read_records(source, layout):
        problem, line = record.problem, record.row.line
        key = str(problem.id)
        if key in problems:
            faults.add("repeated ids", f"{key} at line {line}")
            continue
        if error := record.row.error or record.label_error:
            faults.add("bad rows", f"line {line}: {error}")
        elif problem.label is None:
            notes.add("left out, having no gold label", key)
        # Shared strings and no spare columns keep a million problems in memory.
        tags = tuple(map(shared.setdefault, problem.tags, problem.tags))
        problems[key] = Problem(problem.premises, problem.hypothesis, key, problem.label, tags)
    return problems, list(faults), list(notes)


@lru_cache(maxsize=64)
def _answer_columns(names: tuple[str, ...]) -> tuple[str | None, str | None]:
    # HANS's own scorer has predictions submitted under the name gold_label.
    return find_column(names, ID_NAMES), find_column(names, (*ANSWER_NAMES, "gold_label"))


def _read_answers(
    source: Source, problems: Mapping[str, Problem], layout: Layout, findings: _Findings
) -> dict[str, str]:
    """Labels by id. Answers without ids follow the gold's order, and must be as many."""
    normalise = lru_cache(maxsize=256)(lambda text: answer_label(text, layout.labels))
    labels: dict[str, str] = {}
    seen: set[str] = set()
    in_order = iter(problems)
    for row in read_rows(source, Layout(encoding=layout.encoding), strict=False):
        id_column, label_column = _answer_columns(tuple(row.fields))
        if row.error or label_column is None:
            error = row.error or f"no field is called {', '.join(ANSWER_NAMES)}"
            findings.add("bad rows", f"line {row.line}: {error}")
            continue
        key = _id_text(row.fields[id_column]) if id_column else next(in_order, "no id")
        if key in seen:
            findings.add("repeated ids", f"{key} at line {row.line}")
        elif key not in problems:
            findings.add("unknown ids", f"{key} at line {row.line}")
        else:
            seen.add(key)
            try:
                labels[key] = normalise(str(row.fields[label_column]))
            except InputError as fault:
                if problems[key].label:
                    findings.add("unknown labels", f"id {key} at line {row.line}: {fault}")
    for key, problem in problems.items():
        if problem.label and key not in seen:
            findings.add("missing ids", key)
    return labels


def answer_label(value: object, mapping: Mapping[str, str] | None = None) -> str:
    """One of `ANSWER_LABELS`, for any usual spelling of a system's answer."""
    label = normalise_label(value, mapping, verdict=True)
    if label is None:
        raise InputError(f"the label is empty; a system with no answer should say {UNKNOWN}")
    return label


def _id_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
