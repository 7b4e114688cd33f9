"""Probing: generate suites, run a system on them, score it and mine its errors."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from tqdm import tqdm

from afazio.errors import AfazioError, InputError
from afazio.evaluation.mining import Suspect, mine
from afazio.evaluation.replies import reply_label
from afazio.evaluation.runs import Evaluation, Run, answer_label
from afazio.evaluation.scoring import Scores
from afazio.evaluation.settings import MiningSettings
from afazio.evaluation.systems import System, function_system
from afazio.formats import Layout, problem_row, read_problems, read_rows, write_rows
from afazio.problem import Problem


class SystemFailure(AfazioError):
    """The probed system stopped before its last answer. The earlier ones are in `folder`."""

    def __init__(self, message: str, folder: Path) -> None:
        super().__init__(message)
        self.folder = folder


@dataclass(frozen=True, slots=True)
class Probe:
    """What a probe found. `folder` holds `problems.jsonl` and `answers.jsonl`."""

    evaluation: Evaluation
    scores: Scores
    suspects: Mapping[str, Sequence[Suspect]]
    folder: Path


def load_suites(
    suites: Sequence[str | Path] = (), size: int = 300, seed: int = 0, layout: Layout | None = None
) -> list[Problem]:
    """Problems from files, or `size` generated ones for each suite name or specification.

    By default every built-in suite is generated. If ids clash, the suite's name goes before each.
    """
    if not suites:
        from afazio.suites import SUITES

        suites = list(SUITES)
    problems: list[tuple[str, Problem]] = []
    for suite in dict.fromkeys(suites):
        path = Path(suite)
        found: Iterable[Problem]
        if path.suffix != ".json" and (path.suffix or path.is_file()):
            found = read_problems(path, layout)
        else:
            from afazio.suites import generate

            found = generate(str(suite), size, seed)
        problems += [(path.stem, problem) for problem in found]
    if len({problem.id for _, problem in problems}) == len(problems):
        return [problem for _, problem in problems]
    return [replace(problem, id=f"{name}:{problem.id}") for name, problem in problems]


def probe(
    system: System | Callable[[list[str], str], object],
    problems: Iterable[Problem] | None = None,
    *,
    folder: str | Path | None = None,
    resume: bool = False,
    settings: MiningSettings | None = None,
    labels: Mapping[str, str] | None = None,
    progress: bool = False,
) -> Probe:
    """Run a system, or any function of premises and hypothesis, and explain its failures.

    `problems` default to the built-in suites. Each answer is saved in `folder`, by default a new
    temporary one, as it arrives; `resume` goes on from there. `labels` explains numeric answers.
    """
    system = system if isinstance(system, System) else function_system(system)
    given = load_suites() if problems is None else list(problems)
    labelled = [
        replace(problem, id=problem.id or str(position), columns={})
        for position, problem in enumerate(given, start=1)
        if problem.label
    ]
    if not labelled:
        raise InputError("no problem has a gold label")
    key, repeats = Counter(problem.id for problem in labelled).most_common(1)[0]
    if repeats > 1:
        raise InputError(f"{repeats} problems have the id {key}")
    if resume and not folder:
        raise InputError("to resume, name the folder of the earlier probe with -o")
    folder = Path(folder or tempfile.mkdtemp(prefix="afazio-probe-"))
    try:
        answers = _open_folder(folder, labelled, system, resume)
        _ask(system, labelled, answers, folder, labels, progress)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    run = Run(system.name, answers)
    unlabelled = len(given) - len(labelled)
    notes = [f"{unlabelled:,} problems are left out, having no gold label"] if unlabelled else []
    if unanswered := answers.count("unknown"):
        notes.append(f"{unanswered:,} problems got no answer that could be read as a label")
    suspects = mine(labelled, [run], settings)
    return Probe(Evaluation(labelled, [run], notes), run.score(labelled), suspects, folder)


def _open_folder(
    folder: Path, problems: Sequence[Problem], system: System, resume: bool
) -> list[str]:
    """Save the problems, and return the answers that an earlier probe left."""
    saved, answers = folder / "problems.jsonl", folder / "answers.jsonl"
    if not saved.exists() and not answers.exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_rows(map(problem_row, problems), saved)
        return []
    if not resume:
        raise InputError(f"{folder} holds an earlier probe: use --resume, or another folder")
    if [row.fields for row in read_rows(saved)] != list(map(problem_row, problems)):
        raise InputError(f"{folder} holds a probe of other problems")
    with answers.open("ab+") as file:
        file.seek(0)
        file.truncate(file.read().rfind(b"\n") + 1)  # A kill may have torn the last line.
    rows = [row.fields for row in read_rows(answers)]
    if [row.get("id") for row in rows] != [problem.id for problem in problems[: len(rows)]]:
        raise InputError(f"{answers} does not follow the order of {saved}")
    if rows and rows[0].get("system") != system.name:
        raise InputError(f"{folder} holds a probe of another system, {rows[0].get('system')}")
    return [answer_label(row.get("label")) for row in rows]


def _ask(
    system: System,
    problems: Sequence[Problem],
    answers: list[str],
    folder: Path,
    labels: Mapping[str, str] | None,
    progress: bool,
) -> None:
    """Extend `answers`, and their file, until every problem has one."""
    rest = [Problem(p.premises, p.hypothesis, p.id) for p in problems[len(answers) :]]
    if not rest:
        return
    with (
        (folder / "answers.jsonl").open("a", encoding="utf-8", buffering=1) as file,
        tqdm(
            total=len(problems), initial=len(answers), unit="problem", disable=not progress
        ) as bar,
        closing(system.answer(rest)) as stream,
    ):
        try:
            for problem, answer in zip(rest, stream, strict=True):
                fields = answer if isinstance(answer, Mapping) else {"label": answer}
                value = fields.get("label")
                label = reply_label(getattr(value, "label", value), labels)
                row: dict[str, object] = {"id": problem.id, "label": label, "system": system.name}
                if "raw" in fields:
                    row["raw"] = fields["raw"]
                print(json.dumps(row), file=file)
                answers.append(label)
                bar.update()
        except Exception as error:
            cause = error if isinstance(error, AfazioError) else repr(error)
            raise SystemFailure(
                f"{system.name} failed after {len(answers):,} of {len(problems):,} answers: {cause}"
                f"\nThe answers so far are kept; go on with -o {folder} --resume",
                folder,
            ) from error
