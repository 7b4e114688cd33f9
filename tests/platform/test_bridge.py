from concurrent.futures import ThreadPoolExecutor

import pytest

from afazio.prolog import bridge


def echo(value):
    return bridge.call("lists", "last", [value])


@pytest.mark.parametrize(
    "value",
    ["", 'it\'s \\ "x". :- halt.', "Łódź 東京 🐈", "true", "[]", "12", -3, 2.5, [], [1, ["a", []]]],
)
def test_values_cross_unchanged(value):
    assert echo(value) == value


def test_dicts_cross_unchanged():
    assert echo({"a": [1, {"b": "c"}]}) == {"a": [1, {"b": "c"}]}


def test_failure_is_an_error():
    with pytest.raises(bridge.PrologError, match="lists:last failed"):
        bridge.call("lists", "last", [])


def test_exception_carries_prologs_message():
    with pytest.raises(bridge.PrologError, match="Arithmetic"):
        bridge.call("lists", "sum_list", ["word"])


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(echo, range(200))) == list(range(200))
