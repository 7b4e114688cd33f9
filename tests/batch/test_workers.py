from itertools import count, islice

import pytest

from afazio.batch import WorkerLimits, judge_problems
from afazio.batch.stream import _tapered
from afazio.errors import AfazioError, InputError


def pairs(number):
    return [(f"P{index}", f"P{index - index % 2}") for index in range(number)]


def test_any_number_of_workers_gives_the_same_verdicts_in_order(obedient):
    alone = list(judge_problems(pairs(900), obedient, jobs=1))
    assert [verdict.id for verdict in alone] == [str(number) for number in range(1, 901)]
    assert [verdict.label for verdict in alone] == ["entailment", "neutral"] * 450
    assert list(judge_problems(pairs(900), obedient, jobs=3)) == alone
    assert len(obedient.processes()) == 1 + 3
    assert not obedient.survivors()


def test_a_small_input_starts_one_worker(obedient):
    assert len(list(judge_problems(pairs(200), obedient, jobs=8))) == 200
    assert len(obedient.processes()) == 1


def test_the_last_chunks_are_cut_up_for_several_workers():
    chunks = [list(range(start, start + 8)) for start in (0, 8, 16)]
    assert list(_tapered(chunks, 1)) == chunks
    assert list(_tapered(chunks, 2)) == [chunks[0], *([n, n + 1] for n in range(8, 24, 2))]


def test_an_endless_input_is_read_only_a_little_ahead(obedient):
    numbers = count()
    verdicts = judge_problems(((f"P{n}", "H") for n in numbers), obedient, jobs=1)
    assert len(list(islice(verdicts, 100))) == 100
    verdicts.close()
    assert next(numbers) < 1000
    assert not obedient.survivors()


@pytest.mark.parametrize(
    ("order", "basis", "reason", "limits"),
    [
        ("crash", "error", "exit status 3", WorkerLimits()),
        ("crash the parser", "error", "signal 9", WorkerLimits()),
        ("raise", "error", "KeyError", WorkerLimits()),
        ("hang", "timeout", "no verdict after 1 s", WorkerLimits(seconds=1)),
        ("swell", "limit", "over 150 MB", WorkerLimits(megabytes=150)),
        ("", "error", "hypothesis is missing", WorkerLimits()),
    ],
)
def test_a_failure_costs_one_problem(obedient, wait_until, order, basis, reason, limits):
    problems = [("A", "A"), ("A", "B"), ("A", order), ("B", "B")]
    verdicts = list(judge_problems(problems, obedient, limits=limits))
    assert [each.label for each in verdicts] == ["entailment", "neutral", "unknown", "entailment"]
    assert (verdicts[2].id, verdicts[2].basis) == ("3", basis)
    assert verdicts[2].message.startswith("line 3: ")
    assert reason in verdicts[2].message
    wait_until(lambda: not obedient.survivors())


def test_a_crash_that_does_not_recur_costs_nothing(obedient):
    verdicts = judge_problems([("A", "A"), ("A", "crash once"), ("B", "B")], obedient)
    assert [verdict.label for verdict in verdicts] == ["entailment", "neutral", "entailment"]


def test_a_judge_that_cannot_start_ends_the_job():
    def misconfigured():
        raise InputError("words.pl: line 2: no such class")

    with pytest.raises(InputError, match="line 2: no such class"):
        list(judge_problems(pairs(3), misconfigured))
    with pytest.raises(AfazioError, match="could not start: ZeroDivisionError"):
        list(judge_problems(pairs(3), lambda: 1 / 0))


def test_rows_before_a_break_in_the_source_are_judged(obedient):
    def broken():
        yield from pairs(3)
        raise InputError("cut short")

    verdicts = judge_problems(broken(), obedient)
    assert len(list(islice(verdicts, 3))) == 3
    with pytest.raises(InputError, match="cut short"):
        next(verdicts)
