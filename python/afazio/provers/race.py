"""Several provers on one question: the first to decide it wins, and the others are stopped."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed, wait

from afazio.provers.interface import (
    Answer,
    Budget,
    Encoding,
    Language,
    Prover,
    ProverError,
    Session,
)


class Race:
    """Which proof is reported depends on who wins; the status does not."""

    def __init__(self, provers: Sequence[Prover]) -> None:
        self._provers = provers
        self.languages = frozenset(name for prover in provers for name in prover.languages)

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "RaceSession":
        return RaceSession([prover.open(encodings, budget) for prover in self._provers])


class RaceSession:
    """A thread for each entrant."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        self._sessions = sessions

    def check(self, names: Sequence[str]) -> Answer:
        reasons: list[str] = []
        errors: list[ProverError] = []
        with ThreadPoolExecutor(len(self._sessions)) as pool:
            running = {pool.submit(session.check, names): session for session in self._sessions}
            try:
                for finished in as_completed(running):
                    try:
                        answer = finished.result()
                    except ProverError as error:
                        errors.append(error)
                        continue
                    if answer.status != "unknown":
                        return answer
                    reasons.append(answer.reason)
            finally:
                # An entrant that has not yet begun misses an interruption, so it is repeated.
                while losers := [future for future in running if not future.done()]:
                    for loser in losers:
                        running[loser].interrupt()
                    wait(losers, timeout=0.005)
        if not reasons:
            raise errors[0]
        return Answer("unknown", reason="; ".join(sorted({*reasons, *map(str, errors)})))

    def interrupt(self) -> None:
        for session in self._sessions:
            session.interrupt()
