"""A real Dask scheduler on loopback, which no worker joins."""

import pytest

from afazio.batch import judge_problems
from afazio.errors import InputError

distributed = pytest.importorskip("distributed")


def test_a_scheduler_with_no_worker_says_so_and_gives_up(monkeypatch, capsys):
    monkeypatch.setattr("afazio.batch.cluster._WORKER_WAIT_SECONDS", 1)
    with (
        distributed.LocalCluster(
            n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as empty,
        pytest.raises(InputError, match="has no worker"),
    ):
        list(judge_problems([("P", "H")], scheduler=empty.scheduler_address))
    assert "dask worker tcp://127.0.0.1" in capsys.readouterr().err
