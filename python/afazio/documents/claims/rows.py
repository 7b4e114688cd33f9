"""Check a data set: each row has a text to check and its sources."""

import functools
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from afazio.batch import judge_file
from afazio.batch.factories import JudgeFactory, configuration, factory_for
from afazio.batch.summary import Summary
from afazio.documents.checking import CANDIDATES, check_text, collect
from afazio.documents.claims.columns import read_claim_records
from afazio.documents.trials import check_candidates
from afazio.errors import InputError
from afazio.judging.judge import Judge
from afazio.options import Options
from afazio.problem import Problem
from afazio.verdict import Verdict

FIELDS = ("id", "label", "basis", "score", "message", "claims", "skipped")
_BLANK: Mapping[str, object] = {"score": 0.0, "claims": [], "skipped": []}


def check_file(
    source: str | os.PathLike[str],
    destination: str | os.PathLike[str] | None = None,
    options: Options | None = None,
    *,
    candidates: int = CANDIDATES,
    **settings: Any,
) -> Summary:
    """Write each row with its label, score and claims. `settings` are those of `judge_file`."""
    check_candidates(candidates)
    options = options or Options(assist=True)
    make_judge = factory_for(options, portable=settings.get("scheduler") is not None)
    factory = _CheckerFactory(make_judge, candidates, configuration(options))
    return judge_file(
        source,
        destination,
        factory,
        read=read_claim_records,
        fields=FIELDS,
        blank=_BLANK,
        **settings,
    )


@dataclass(frozen=True, slots=True)
class RowVerdict(Verdict):
    """Carries a row's report through the workers of a batch."""

    report: Mapping[str, Any] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, **self.report, "message": self.message}


@dataclass(frozen=True)
class _CheckerFactory:
    """Its `repr` is what a resumed run must find unchanged."""

    make_judge: JudgeFactory = field(repr=False)
    candidates: int
    configuration: Mapping[str, str]

    def __call__(self) -> "_RowChecker":
        judge = self.make_judge()
        assert isinstance(judge, Judge)
        return _RowChecker(judge, self.candidates)


class _RowChecker:
    def __init__(self, judge: Judge, candidates: int) -> None:
        self._judge, self._candidates = judge, candidates
        # Rows in a run often share their sources.
        self._collect = functools.lru_cache(maxsize=4)(collect)

    def judge_many(self, problems: Iterable[Problem], /) -> Iterator[Verdict]:
        return map(self._verdict, problems)

    def _verdict(self, problem: Problem) -> Verdict:
        try:
            sources = self._collect(problem.premises)
            report = check_text(
                problem.hypothesis, sources, self._judge, candidates=self._candidates
            )
        except InputError as error:
            return Verdict("unknown", "error", problem.id, str(error))
        found: Any = report.to_dict()
        return RowVerdict(found["label"], found["basis"], problem.id, report=found)
