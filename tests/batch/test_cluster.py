"""A real Dask scheduler and two worker processes, all on loopback."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from afazio.batch import judge_problems
from afazio.options import Options

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        memory_limit=0,
    ) as started:
        yield started


def test_killing_a_dask_worker_midway_loses_nothing(cluster, obedient, wait_until):
    problems = [(f"P{n}", {300: "hang once", 500: "crash"}.get(n, f"P{n % 9}")) for n in range(700)]
    marker = obedient.folder / "obeyed"
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(
            list, judge_problems(problems, obedient, scheduler=cluster.scheduler_address)
        )
        wait_until(lambda: job.done() or (marker.exists() and marker.read_text()))
        os.kill(int(marker.read_text()), signal.SIGKILL)
        verdicts = job.result()
    wait_until(lambda: not obedient.survivors())
    assert [verdict.id for verdict in verdicts if verdict.label == "unknown"] == ["501"]
    assert verdicts == list(judge_problems(problems, obedient, jobs=1))


def test_the_users_lexicon_travels_with_the_job(cluster, tmp_path):
    lexicon = tmp_path / "words.pl"
    lexicon.write_text("hypernym(noun, snorkle, dog).\n")

    def problems():
        # Reading starts after the job is packed, so no worker can find the file itself.
        lexicon.unlink()
        yield "A snorkle barked.", "A dog barked."

    options = Options(lexicons=(str(lexicon),))
    (verdict,) = judge_problems(problems(), options, scheduler=cluster.scheduler_address)
    assert verdict.label == "entailment"
