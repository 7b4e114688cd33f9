"""Share the training problems among processes. Each keeps its own, and so their parses."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from joblib.externals.loky.backend import get_context

from afazio.batch.stream import default_jobs
from afazio.errors import AfazioError
from afazio.judging.judge import Judge
from afazio.learning.shard import Shard
from afazio.parsing import claim_process, fetch_models
from afazio.problem import Problem

_Answer = TypeVar("_Answer")
Question = Callable[[Shard, Iterable[str], Sequence[int]], dict[int, _Answer]]

# With fewer, a worker costs more to start than it saves.
_PROBLEMS_A_WORKER = 150


class Crew:
    """This process and some workers, which take the problems in turn."""

    def __init__(self, shard: Shard, workers: Sequence[Connection]) -> None:
        self._shard = shard
        self._workers = workers

    def ask(
        self, question: Question[_Answer], facts: Iterable[str], numbers: Iterable[int]
    ) -> dict[int, _Answer]:
        """What a method of `Shard` says of the numbered problems, in order."""
        facts, numbers, size = list(facts), sorted(numbers), len(self._workers) + 1
        own, *others = ([n for n in numbers if n % size == turn] for turn in range(size))
        busy = [pair for pair in zip(self._workers, others, strict=True) if pair[1]]
        with _reporting_deaths():
            for worker, share in busy:
                worker.send((question, facts, share))
        answers = question(self._shard, facts, own) if own else {}
        for worker, _ in busy:
            with _reporting_deaths():
                reply = worker.recv()
            if isinstance(reply, AfazioError):
                raise reply
            answers |= reply
        return dict(sorted(answers.items()))


@contextmanager
def open_crew(judge: Judge, problems: Sequence[Problem], jobs: int | None) -> Iterator[Crew]:
    """A crew of `jobs` processes, or of as many as the cores and the problems justify."""
    size = min(jobs or min(default_jobs(), len(problems) // _PROBLEMS_A_WORKER), len(problems)) or 1
    own, *others = (dict(list(enumerate(problems))[turn::size]) for turn in range(size))
    if others:
        fetch_models(judge.options.parser)
    # Unlike the standard library's, these processes do not run the caller's script again.
    context = get_context("loky")
    with ExitStack() as stack:
        workers = []
        for _ in others:
            near, far = context.Pipe()
            process = context.Process(target=_serve, args=(far,), env={"OMP_NUM_THREADS": "1"})
            process.start()
            far.close()
            stack.callback(process.join)
            stack.callback(process.terminate)
            workers.append(near)
        with _reporting_deaths():
            for worker, share in zip(workers, others, strict=True):
                worker.send((judge.options, share))
        yield Crew(Shard(judge, own), workers)


@contextmanager
def _reporting_deaths() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError) as error:
        raise AfazioError("a worker died, perhaps for lack of memory: use fewer jobs") from error


def _serve(connection: Connection) -> None:
    """Answer questions until the crew closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    claim_process()
    with suppress(EOFError, ConnectionError):
        options, problems = connection.recv()
        shard = Shard(Judge(options), problems)
        while True:
            question, facts, numbers = connection.recv()
            try:
                connection.send(question(shard, facts, numbers))
            except AfazioError as error:
                connection.send(error)
