import http.client
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from afazio import InputError, verify
from afazio.prolog import bridge
from afazio.serving import MAX_BODY, Workbench, judges

PAIR = {"premises": ["A cavapoo barked."], "hypothesis": "A dog barked."}
FACT = "hypernym(noun, cavapoo, dog)."


def send(server, method, path, body=None, **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    try:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def post(server, body, path="/judge", **headers):
    text = body if isinstance(body, str) else json.dumps(body)
    status, answer = send(server, "POST", path, text, **headers)
    return status, json.loads(answer)


def test_facts_hold_for_their_own_request_alone(server):
    labels = [post(server, PAIR | {"facts": facts})[1]["label"] for facts in ("", FACT, "", FACT)]
    assert labels == ["neutral", "entailment"] * 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("{", "not JSON"),
        ([], "send an object"),
        ({"premises": ["Ann sang."]}, "the hypothesis must be text"),
        (PAIR | {"facts": 3}, "facts must be text"),
        (PAIR | {"facts": f"{FACT}\nhypernim(noun, a, b)."}, "facts, line 2"),
        (PAIR | {"facts": ":- writeln(ran)."}, "facts, line 1"),
    ],
)
def test_bad_requests_are_told_why(server, body, message):
    status, answer = post(server, body)
    assert status == 400
    assert message in answer["error"]


def test_only_local_pages_are_answered(server):
    assert server.server_address[0] == "127.0.0.1"
    assert post(server, PAIR, Host=f"localhost:{server.server_port}")[0] == 200
    assert post(server, "", Host=f"localhost.example:{server.server_port}")[0] == 403
    assert post(server, "", Origin="http://elsewhere.example")[0] == 403
    assert post(server, "", **{"Content-Length": str(MAX_BODY + 1)})[0] == 413


def test_a_busy_port_is_named(server):
    with pytest.raises(InputError, match="--port"):
        Workbench(port=server.server_port)


def test_health_and_unknown_routes(server):
    status, answer = send(server, "GET", "/health")
    assert (status, json.loads(answer)["status"]) == (200, "ok")
    assert post(server, {}, "/nowhere")[0] == 404
    assert send(server, "GET", "/judge")[0] == 405


def test_a_form_over_the_limit_gets_a_page(server):
    status, answer = send(server, "POST", "/", "premises=" + "a" * MAX_BODY)
    assert status == 413
    assert 'role="alert">The text is too long' in answer


def test_a_batch_keeps_its_order_and_survives_a_bad_problem(server):
    good = {"premises": "A poodle barked.", "hypothesis": "A dog barked."}
    problems = [good | {"id": n} for n in range(40)]
    problems[35] = {"id": 35, "premises": "Ann sang."}
    verdicts = post(server, problems, "/batch")[1]["verdicts"]
    assert [verdict["id"] for verdict in verdicts] == list(map(str, range(40)))
    assert [n for n, verdict in enumerate(verdicts) if verdict["label"] != "entailment"] == [35]
    assert "steps" not in verdicts[0]
    [verdict] = post(server, {"problems": [good], "steps": True}, "/batch")[1]["verdicts"]
    assert verify(verdict) == []


def test_forty_clients_at_once_each_get_their_own_answer(server):
    def label(number):
        hypothesis = "No dog barked." if number % 2 else "A dog barked."
        problem = {"premises": ["A poodle barked."], "hypothesis": hypothesis}
        return post(server, problem)[1]["label"]

    with ThreadPoolExecutor(40) as clients:
        assert list(clients.map(label, range(40))) == ["entailment", "contradiction"] * 20


def test_old_facts_are_freed_and_work_again_when_sent_again(server, monkeypatch):
    monkeypatch.setattr(judges, "MOST_KEPT", 1)
    kept = server._service.judges
    layers = []
    for facts in (f"{FACT} % 1", f"{FACT} % 2", f"{FACT} % 1"):
        assert post(server, PAIR | {"facts": facts})[1]["label"] == "entailment"
        layers.append(kept.get(facts).layer)
    # Nothing is left to free of the first two.
    assert [bridge.call("setups", "release", layer) for layer in layers[:2]] == [0, 0]


def test_ask_and_conflicts(server):
    policy = ["Every baker gets a pension. No pilot gets a pension.", "Bo is a baker."]
    answer = post(server, {"question": "Who gets a pension?", "documents": policy}, "/ask")[1]
    assert [found["text"] for found in answer["answers"]] == ["Bo"]
    answer = post(server, {"question": "Does Bo get a pension?", "documents": policy}, "/ask")[1]
    assert (answer["label"], verify(answer)) == ("entailment", [])
    answer = post(server, {"documents": [*policy, "Bo is a pilot."]}, "/conflicts")[1]
    assert [conflict["sentences"] for conflict in answer["conflicts"]] == [[1, 2, 3, 4]]


def test_check(server):
    source = {"text": "<p>A poodle barked.</p><p>No cat slept.</p>", "markup": "html"}
    request = {"summary": "A dog barked. A cat slept.", "sources": [source], "assist": False}
    answer = post(server, request, "/check")[1]
    assert [claim["label"] for claim in answer["claims"]] == ["entailment", "contradiction"]
    assert answer["label"] == "contradiction"


def test_a_text_is_never_taken_for_a_file(server, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("A poodle barked.", encoding="utf-8")
    request = {"summary": "A dog barked.", "question": "A dog barked.", "assist": False}
    for path in ("/check", "/ask"):
        answer = post(server, request | {"premises": [str(file)]}, path)[1]
        assert "poodle" not in json.dumps(answer)


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("/ask", {"documents": "Ann sang."}, "question is missing"),
        ("/ask", {"question": "Did Ann sing?", "documents": [3]}, "document 1 must be text"),
        ("/check", {"summary": "Ann sang.", "sources": []}, "from 1 to 100 sources"),
        ("/check", {"summary": "Ann sang.", "sources": {"text": "x", "markup": "pdf"}}, "markup"),
        ("/batch", {"problems": "Ann sang."}, "send"),
    ],
)
def test_each_route_says_what_it_needs(server, path, body, message):
    status, answer = post(server, body, path)
    assert status == 400
    assert message in answer["error"]
