import itertools
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from afazio import Problem
from afazio.cli import main
from afazio.errors import InputError
from afazio.prolog import bridge
from afazio.suites import UnmetSharesError, select

VERBS = [{"yes": 0.5, "no": 0.5}, {"tran": 0.5, "intran": 0.3, "ditran": 0.2}]


def pool_of(constraints, counts):
    cells = itertools.product(*constraints)
    return [
        Problem(("A text.",), "A claim.", id=f"{'-'.join(tags)}-{n}", tags=tags)
        for tags, count in zip(cells, counts, strict=True)
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("pool", "best", "imbalance"),
    [
        ([9, 8, 9, 15, 6, 2], [8, 6, 6, 12, 6, 2], 178.9),
        ([9, 8, 9, 15, 7, 2], [9, 5, 6, 11, 7, 2], 164.4),
    ],
)
def test_the_two_way_tables_of_the_thesis(pool, best, imbalance):
    selection = select(pool_of(VERBS, pool), 40, VERBS)
    assert [cell.chosen for cell in selection.cells] == best
    assert round(float(selection.imbalance), 1) == imbalance
    assert list(Counter(problem.tags for problem in selection.problems).values()) == best


def test_the_three_way_table_of_the_thesis():
    constraints = [
        {"a1": 0.5, "a2": 0.5},
        {"b1": 0.4, "b2": 0.5, "b3": 0.1},
        {"c1": 0.6, "c2": 0.2, "c3": 0.2},
    ]
    counts = [{0: 10, 3: 12, 14: 2, 15: 1}.get(cell, 100) for cell in range(18)]
    selection = select(pool_of(constraints, counts), 100, constraints)
    assert round(float(selection.imbalance), 1) == 1416.7


def test_random_pools_agree_with_an_integer_program(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    from suite_selection import compare

    assert compare(40, seed=7) == (40, 40)


def test_a_table_that_no_pivot_reaches_is_found():
    constraints = [{f"{name}0": 0.5, f"{name}1": 0.5} for name in "abc"]
    selection = select(pool_of(constraints, [0, 9, 9, 0, 9, 0, 0, 9]), 20, constraints)
    assert [cell.chosen for cell in selection.cells] == [0, 5, 5, 0, 5, 0, 0, 5]


def test_twenty_constraints_on_a_pool_with_no_two_cells_alike():
    chance = random.Random(0)
    cells = Counter(tuple(int(chance.random() > 0.35) for _ in range(20)) for _ in range(4000))
    pool = [[list(parts), count] for parts, count in sorted(cells.items())]
    assert bridge.call("selection", "can_select", [[1, 1]] * 20, pool, 200, "none") == "yes"


def test_a_gap_too_large_for_a_float():
    constraints = [{"a": 0.5, "b": 0.5}, {"c": 0.5, "d": 0.5}]
    selection = select(pool_of(constraints, [3000, 7, 3000, 3000]), 4000, constraints)
    assert [cell.chosen for cell in selection.cells] == [1993, 7, 7, 1993]
    assert selection.imbalance.adjusted() > 308


def test_shares_are_rounded_to_the_size():
    thirds = [{"a": 0.33, "b": 0.33, "c": 0.33}]
    selection = select(pool_of(thirds, [3, 9, 3]), 10, thirds)
    assert [cell.chosen for cell in selection.cells] == [3, 4, 3]


def test_a_short_part_is_named_with_the_largest_size():
    pool = pool_of(VERBS, [30, 30, 2, 30, 30, 2])
    with pytest.raises(UnmetSharesError, match="'ditran' needs 8 problems and has 4") as caught:
        select(pool, 40, VERBS)
    largest = caught.value.largest_size
    assert len(select(pool, 40, VERBS, shrink=True).problems) == largest >= 20
    with pytest.raises(UnmetSharesError):
        select(pool, largest + 1, VERBS)


def test_constraints_that_conflict_are_named_and_others_are_not():
    constraints = [{"a": 0.5, "b": 0.5}, {"c": 0.2, "d": 0.8}, {"e": 0.5, "f": 0.5}]
    pool = pool_of(constraints, [50, 50, 2, 2, 0, 0, 50, 50])
    with pytest.raises(UnmetSharesError, match=r"\(a 0.5 / b 0.5\) and \(c 0.2 / d 0.8\) can't"):
        select(pool, 60, constraints)


def test_size_is_traded_for_balance():
    selection = select(pool_of(VERBS, [9, 8, 9, 15, 6, 2]), 40, VERBS, tolerance=0)
    assert 20 <= len(selection.problems) < 30
    assert all(abs(cell.chosen - cell.ideal) < 1 for cell in selection.cells)


def test_overlapping_tags_become_a_constraint_each():
    pool = pool_of([["passive", "x"], ["relative", "y"]], [20, 20, 20, 20])
    selection = select(pool, 20, [{"passive": 0.5, "relative": 0.3, "other": 0.2}])
    tags = Counter(tag for problem in selection.problems for tag in problem.tags)
    assert (tags["passive"], tags["relative"], len(selection.cells)) == (10, 6, 4)


@pytest.mark.parametrize(
    "constraints", [[], {"a": 1}, [{"a": 0.5}], [{"a": -1, "b": 2}], [{"a": "half"}], [[]]]
)
def test_bad_constraints_are_refused(constraints):
    with pytest.raises(InputError, match="constraint"):
        select(pool_of(VERBS, [1] * 6), 2, constraints)


def test_the_command_selects_from_a_table_by_label_and_column(tmp_path, capsys):
    rows = itertools.product(
        ["entailment", "neutral", "contradiction"], ["news", "fiction"], range(5)
    )
    lines = [f"Text {n}.\tClaim {n}.\t{label}\t{genre}" for label, genre, n in rows]
    (tmp_path / "pool.tsv").write_text(
        "\n".join(["sentence1\tsentence2\tgold_label\tgenre", *lines])
    )
    shares = [{"entailment": 0.5, "other": 0.5}, {"genre=news": 0.25, "genre=fiction": 0.75}]
    (tmp_path / "shares.json").write_text(json.dumps(shares))
    command = ["suite", "select", str(tmp_path / "pool.tsv"), "--size", "8"]
    command += ["--constraints", str(tmp_path / "shares.json"), "-o", str(tmp_path / "out.jsonl")]
    assert main(command) == 0
    chosen = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert sum(row["label"] == "entailment" for row in chosen) == 4
    assert sum(row["genre"] == "news" for row in chosen) == 2
    assert "entailment & genre=news" in capsys.readouterr().out
    assert main(command) == 2
    assert "exists" in capsys.readouterr().err
