"""What the server and the MCP tools do: a request's fields in, JSON out."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from afazio import __version__
from afazio.documents import Report, check_text
from afazio.errors import AfazioError, InputError
from afazio.explanation import explain
from afazio.judging import limits
from afazio.judging.abduction import why_not
from afazio.options import DEFAULT_MODEL, Options
from afazio.serving.fields import Fields, document, documents, required, switch
from afazio.serving.judges import Judges, Taught
from afazio.theories import Theory

MAX_PROBLEMS = 2_000
MAX_WAITING = 256
SWITCHES = ("same_scene", "formal", "strict")

# Other requests get their turn between the parts of a batch.
_PART = 32

T = TypeVar("T")


class BusyError(AfazioError):
    """Too many requests are waiting."""


class Service:
    """Judges on one thread, in order of arrival, since Prolog takes one call at a time.

    `assists_check` says whether a check asks a neural model unless its request says otherwise.
    """

    def __init__(self, options: Options, assists_check: bool = True) -> None:
        self.options = options
        self.assists_check = assists_check
        self.judges = Judges(options)
        self._worker = ThreadPoolExecutor(1, "judge")
        self._waiting = 0

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Wait for the worker to do `work`. Raises BusyError if the queue is full."""
        if self._waiting >= MAX_WAITING:
            raise BusyError(f"{MAX_WAITING} requests are waiting; try again soon")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._worker.submit(work, *arguments))
        finally:
            self._waiting -= 1

    def warm_up(self) -> None:
        """Start to load the models, so that the first question does not wait for all of that."""
        judge = self.judges.plain
        self._worker.submit(judge.parse, [["A dog barked."]], True)
        self._worker.submit(explain, "A poodle barked.", "A dog barked.", judge)

    def close(self) -> None:
        """Drop what is waiting, and free the judges."""
        self._worker.shutdown(cancel_futures=True)
        self.judges.close()

    def health(self) -> dict[str, Any]:
        """Answers at once, whatever is being judged."""
        return {
            "status": "ok",
            "version": __version__,
            "lexicon_version": self.judges.plain.lexicon_version,
            "waiting": self._waiting,
        }

    def taught(self, fields: Fields, assisted: bool = False, **changes: object) -> Taught:
        """The judge that a request's `facts`, `assist` and switches ask for."""
        facts = fields.get("facts", "")
        if not isinstance(facts, str):
            raise InputError("facts must be text")
        switches = {name: switch(fields, name, getattr(self.options, name)) for name in SWITCHES}
        is_assisted = switch(fields, "assist", assisted or bool(self.options.assist))
        model = (self.options.assist or DEFAULT_MODEL) if is_assisted else None
        return self.judges.get(facts, **switches, assist=model, **changes)

    def explained(self, fields: Fields) -> dict[str, Any]:
        """As `afazio explain --json`."""
        problem = limits.as_problem(fields)
        found = explain(problem.premises, problem.hypothesis, self.taught(fields).judge)
        return found.to_dict() | {"id": problem.id}

    def judged(self, fields: Fields) -> dict[str, Any]:
        """As `afazio judge --json --steps`."""
        problem, judge = limits.as_problem(fields), self.taught(fields).judge
        verdict = judge.judge(problem.premises, problem.hypothesis)
        if verdict.basis != "countermodel":
            return verdict.to_dict()
        gap = why_not(problem.premises, problem.hypothesis, judge)
        return verdict.to_dict() | {"why_not": gap.to_dict()}

    def theory(self, fields: Fields) -> Theory:
        """The request's `documents`, read. The caller closes it."""
        given = documents(required(fields, "documents", "document", "premises"), "document")
        return Theory(given, self.taught(fields).judge)

    def asked(self, fields: Fields) -> dict[str, Any]:
        """As `afazio ask --json --steps`."""
        question = limits.check_text(required(fields, "question"), "the question")
        with self.theory(fields) as theory:
            return theory.ask(question).to_dict()

    def conflicts(self, fields: Fields) -> dict[str, Any]:
        """The lines of `afazio conflicts --json`, and what it could not settle or read."""
        with self.theory(fields) as theory:
            return {
                "conflicts": [conflict.to_dict() for conflict in theory.conflicts()],
                "unsettled": [sentence.number for sentence in theory.unsettled],
                "unread": [each.to_dict() for each in theory.unread],
            }

    def report(self, fields: Fields) -> Report:
        """The claims of the request's `summary`, against its `sources`."""
        summary = document(required(fields, "summary", "response", "hypothesis"), "summary")
        given = documents(required(fields, "sources", "source", "contexts", "premises"), "source")
        return check_text(
            summary, given, self.taught(fields, self.assists_check, steps=False).judge
        )

    def checked(self, fields: Fields) -> dict[str, Any]:
        """As a row of `afazio check --rows`."""
        return {"id": limits.identifier(fields), **self.report(fields).to_dict()}

    async def batch(self, fields: Fields) -> dict[str, Any]:
        """A verdict for each of `problems`, in order. A faulty one costs no other."""
        problems, steps = fields.get("problems"), switch(fields, "steps", self.options.steps)
        if not isinstance(problems, list):
            raise InputError('send {"problems": [{"premises": [...], "hypothesis": "..."}, ...]}')
        if len(problems) > MAX_PROBLEMS:
            raise InputError(f"there are {len(problems):,} problems; the limit is {MAX_PROBLEMS:,}")

        def judged(part: Sequence[Any]) -> list[dict[str, Any]]:
            verdicts = self.taught(fields, steps=steps).judge.judge_many(part)
            return [verdict.to_dict() for verdict in verdicts]

        parts = (problems[start : start + _PART] for start in range(0, len(problems), _PART))
        return {"verdicts": [row for part in parts for row in await self.run(judged, part)]}
