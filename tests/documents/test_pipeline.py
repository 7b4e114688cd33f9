"""`check` where teams put it: in their tests, and on a cluster."""

import json
import re

import pytest

from afazio import Options
from afazio.documents import check_file
from afazio.support import paths


def test_the_manuals_assertion_holds_and_can_fail():
    page = (paths.ROOT / "docs" / "documents.md").read_text("utf-8")
    [example] = [
        code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "assert" in code
    ]

    def run(code):
        names = {}
        exec(code, names)
        names["test_the_answer_keeps_to_its_sources"]()

    run(example)
    with pytest.raises(AssertionError, match="1 of 1 claims not supported"):
        run(example.replace("a ticket", "a hot meal"))


def test_rows_are_checked_on_a_dask_cluster(tmp_path):
    distributed = pytest.importorskip("distributed")
    file, output = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
    file.write_text(json.dumps({"doc": "A big dog barked.", "claim": "A dog barked."}))
    with distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        check_file(file, output, Options(), scheduler=cluster.scheduler_address)
    row = json.loads(output.read_text())
    assert (row["label"], row["score"], len(row["claims"])) == ("entailment", 1, 1)
