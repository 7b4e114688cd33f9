"""A local page that judges and explains, and the same as JSON."""

import hashlib
import json
import tempfile
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from afazio.errors import AfazioError, InputError
from afazio.explanation import Explanation, explain
from afazio.explanation.pages import render_findings as render
from afazio.judging import limits
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options

MAX_BODY = 1_000_000

_LOCAL_NAMES = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; "
    "frame-ancestors 'none'"
)


@dataclass(frozen=True, slots=True)
class Form:
    """What the page's fields hold."""

    premises: str = ""
    hypothesis: str = ""
    facts: str = ""
    same_scene: bool = False


_EXAMPLES = {
    "implicative": Form("Ann forgot to feed the cat.", "Ann fed the cat."),
    "quantifier": Form("Every animal sleeps.\nRex is a poodle.", "Rex sleeps."),
    "new word": Form("A cavapoo barked.", "A dog barked."),
}


class Workbench(ThreadingHTTPServer):
    """The server, bound to loopback. Port 0 takes a free one. Call `serve_forever()` to run it."""

    def __init__(self, options: Options | None = None, port: int = 0) -> None:
        self.options = options or Options()
        if not 0 <= port <= 65535:
            raise InputError(f"the port must be from 0 to 65535, not {port}")
        shared_judge(self.options).settings()
        self._lock = threading.Lock()
        self._folder = tempfile.TemporaryDirectory(prefix="afazio-serve-")
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(f"port {port}: {error.strerror}; choose another with --port") from None

    @property
    def url(self) -> str:
        """The page's address."""
        return f"http://127.0.0.1:{self.server_port}/"

    def serve_forever(self, poll_interval: float = 0.5) -> None:
        # The models load while the user opens the page, and not after the first question.
        example = _EXAMPLES["new word"]
        with suppress(AfazioError):
            shared_judge(self.options).parser.parse([[example.premises]], thorough=True)
            self.explain([example.premises], example.hypothesis, "", self.options.same_scene)
        super().serve_forever(poll_interval)

    def server_close(self) -> None:
        super().server_close()
        self._folder.cleanup()

    def explain(
        self, premises: Iterable[str], hypothesis: str, facts: str, same_scene: bool
    ) -> Explanation:
        """Explain a problem, with `facts` as one more lexicon for it alone."""
        with self._lock:
            return explain(premises, hypothesis, self._judge(facts, same_scene))

    def _judge(self, facts: str, same_scene: bool) -> Judge:
        chosen: dict[str, Any] = asdict(self.options) | {"same_scene": same_scene}
        if not facts.strip():
            return shared_judge(Options(**chosen))
        content = limits.check_text(facts, "facts").encode()
        file = Path(self._folder.name, hashlib.sha256(content).hexdigest())
        file.write_bytes(content)
        chosen["lexicons"] += (file,)
        try:
            judge = shared_judge(Options(**chosen))
            judge.settings()
        except InputError as error:
            raise InputError(str(error).replace(f"{file}:", "facts, line ")) from None
        finally:
            file.unlink()
        return judge


class _Handler(BaseHTTPRequestHandler):
    server: Workbench
    timeout = 60

    def do_GET(self) -> None:
        if self._admitted("/"):
            self._send_page(Form(same_scene=self.server.options.same_scene))

    def do_POST(self) -> None:
        if not self._admitted("/", "/judge"):
            return
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "the request needs a Content-Length")
        elif len(length) > 9 or int(length) > MAX_BODY:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the limit is {MAX_BODY:,} bytes")
        else:
            answer = self._answer_json if self._route == "/judge" else self._answer_form
            body = self.rfile.read(int(length))
            try:
                answer(body)
            except Exception as error:
                self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"Afazio failed: {error}")
                raise

    @property
    def _route(self) -> str:
        return self.path.partition("?")[0]

    def _admitted(self, *routes: str) -> bool:
        """Another site's page may reach loopback under its own name, or post to us: refuse both."""
        host, local = self.headers.get("Host", ""), False
        with suppress(ValueError):
            local = urlsplit(f"//{host}").hostname in _LOCAL_NAMES
        if not local or self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self._refuse(HTTPStatus.FORBIDDEN, f"this server answers only at {self.server.url}")
        elif self._route not in routes:
            self._refuse(HTTPStatus.NOT_FOUND, "GET / for the page, or POST JSON to /judge")
        else:
            return True
        return False

    def _answer_form(self, body: bytes) -> None:
        fields = dict(parse_qsl(body.decode(errors="replace")))
        facts = "\n".join(filter(None, (fields.get(key, "").strip() for key in ("facts", "add"))))
        typed = Form(fields.get("premises", ""), fields.get("hypothesis", ""))
        form = _EXAMPLES.get(fields.get("example", ""), typed)
        form = replace(form, facts=facts, same_scene="same_scene" in fields)
        premises = [line for line in form.premises.splitlines() if line.strip()]
        try:
            found = self.server.explain(premises, form.hypothesis, form.facts, form.same_scene)
        except AfazioError as error:
            self._send_page(form, error=str(error))
        else:
            self._send_page(form, found)

    def _answer_json(self, body: bytes) -> None:
        try:
            request = json.loads(body)
        except (ValueError, RecursionError) as error:
            self._refuse(HTTPStatus.BAD_REQUEST, f"the body is not JSON: {error}")
            return
        try:
            self._send_json(HTTPStatus.OK, self._explained(request))
        except AfazioError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))

    def _explained(self, request: object) -> dict[str, Any]:
        if not isinstance(request, dict):
            raise InputError('send an object: {"premises": [...], "hypothesis": "..."}')
        problem = limits.as_problem(request)
        facts = request.get("facts", "")
        same_scene = request.get("same_scene", self.server.options.same_scene)
        if not isinstance(facts, str) or not isinstance(same_scene, bool):
            raise InputError("facts must be text, and same_scene true or false")
        found = self.server.explain(problem.premises, problem.hypothesis, facts, same_scene)
        return found.to_dict() | {"id": problem.id}

    def _send_page(self, form: Form, found: Explanation | None = None, error: str = "") -> None:
        page = render("workbench.html", found, form=form, error=error, examples=_EXAMPLES)
        status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
        self._send(status, "text/html; charset=utf-8", page)

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self._send_json(status, {"error": message})

    def _send_json(self, status: HTTPStatus, value: object) -> None:
        self._send(status, "application/json", json.dumps(value) + "\n")

    def _send(self, status: HTTPStatus, kind: str, text: str) -> None:
        body = text.encode(errors="replace")
        with suppress(ConnectionError):  # The user has moved on.
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Content-Security-Policy", _POLICY)
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """One user's own requests are not worth a log."""
