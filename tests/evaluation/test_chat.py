import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from afazio.errors import InputError
from afazio.evaluation.chat import chat_system
from afazio.evaluation.probing import SystemFailure, probe
from afazio.evaluation.replies import reply_label
from afazio.problem import Problem

PROBLEMS = [Problem((f"Ann won ${n}.",), f"Claim {n}.", f"p{n}", "neutral") for n in range(12)]


@pytest.mark.parametrize(
    ("reply", "label"),
    [
        ("**Neutral**", "neutral"),
        ("This is no contradiction.\n\nAnswer: Entailment.", "entailment"),
        ('```json\n{"label": "contradiction"}\n```', "contradiction"),
        ("<think>entailment? no</think>\nThe answer is neutral", "neutral"),
        ("Contradiction. An entailment would need more.", "contradiction"),
        ("The premise neither entails nor contradicts it.", "neutral"),
        ("The premise does not entail the hypothesis.", "non-entailment"),
        ("entailment, contradiction or neutral", "unknown"),
        ("The premises are true, and the hypothesis is false.", "contradiction"),
        ("So the hypothesis must be true.", "entailment"),
        ("We cannot tell whether the hypothesis is true.", "unknown"),
        ("The hypothesis is true or false.", "unknown"),
        ("I cannot help with that.", "unknown"),
        ("", "unknown"),
    ],
)
def test_replies_are_read_tolerantly(reply, label):
    assert reply_label(reply) == label


@pytest.fixture
def server():
    """A chat server. `script` maps a hypothesis to the statuses of its first requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send(200, {"data": [{"id": "tiny"}]})

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            text = body["messages"][0]["content"]
            key = self.headers["Authorization"]
            mock.requests.append((key, text))
            for claim, statuses in mock.script.items():
                if claim in text and statuses:
                    return self.send(statuses.pop(), {"error": {"message": f"refused {key}"}})
            content = "Bananas." if "Claim 5." in text else "Hard to say.\nAnswer: neutral"
            self.send(200, {"choices": [{"message": {"content": content}}]})

        def send(self, status, body):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    mock = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    mock.requests, mock.script = [], {}
    mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
    threading.Thread(target=mock.serve_forever, daemon=True).start()
    yield mock
    mock.shutdown()
    mock.server_close()


def test_a_probe_retries_resumes_and_stores_no_key(server, tmp_path, monkeypatch):
    monkeypatch.setenv("AFAZIO_API_KEY", "sesame")
    server.script = {"Claim 2.": [429, 503], "Claim 8.": [400], "Claim 10.": [401]}
    system = chat_system(server.url, concurrency=1)
    with pytest.raises(SystemFailure, match=r"after 10 of 12.*AFAZIO_API_KEY") as failure:
        probe(system, PROBLEMS, folder=tmp_path)
    found = probe(system, PROBLEMS, folder=tmp_path, resume=True)
    labels = found.evaluation.runs[0].labels
    assert [n for n, label in enumerate(labels) if label != "neutral"] == [5, 8]
    stored = (tmp_path / "answers.jsonl").read_text()
    assert json.loads(stored.splitlines()[5])["raw"] == "Bananas."
    assert server.requests[0][0] == "Bearer sesame"
    assert "sesame" not in stored + str(failure.value)


def test_another_service_s_key_is_not_sent(server, tmp_path, monkeypatch):
    monkeypatch.delenv("AFAZIO_API_KEY", raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "sesame")
    system = chat_system(server.url + "/chat/completions", "tiny", "$premises => $hypothesis {x}")
    probe(system, PROBLEMS, folder=tmp_path)
    assert ("Bearer none", "Ann won $3. => Claim 3. {x}") in server.requests


def test_a_prompt_must_show_the_problem(server):
    with pytest.raises(InputError, match="must hold"):
        chat_system(server.url, prompt="Is it so?")
