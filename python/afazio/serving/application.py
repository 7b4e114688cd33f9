"""The routes of the server, and what it refuses."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from afazio.errors import AfazioError, InputError, MissingComponentError
from afazio.serving import page
from afazio.serving.fields import Fields
from afazio.serving.service import BusyError, Service
from afazio.serving.teaching import lexicon_text

MAX_BODY = 1_000_000

_LOCAL_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; "
        "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_USAGE = "GET / or /health, or POST JSON to /judge, /batch, /ask, /conflicts or /check"


class _TooLargeError(InputError):
    """The body is over the limit."""


def application(service: Service, url: str) -> Starlette:
    """The ASGI application of a server at `url`."""

    async def show(request: Request) -> Response:
        form = page.Form.blank(service)
        if request.method != "POST":
            return HTMLResponse(page.render_page(form, MAX_BODY))
        try:
            form = page.Form.read(await _form(request))
            return HTMLResponse(await service.run(page.answer, service, form, MAX_BODY))
        except AfazioError as error:
            return HTMLResponse(page.render_page(form, MAX_BODY, error=str(error)), _status(error))

    async def download(request: Request) -> Response:
        facts = (await _form(request)).get("facts", "")
        text = await service.run(lexicon_text, service.judges.plain, facts)
        # Browsers warn of a file named .pl, which they take for a program.
        name = {"Content-Disposition": 'attachment; filename="facts.txt"'}
        return Response(text, headers=name, media_type="text/plain")

    async def script(request: Request) -> Response:
        source = (files("afazio.pages") / "page.js").read_bytes()
        return Response(source, media_type="text/javascript")

    async def health(request: Request) -> Response:
        return _json(service.health())

    async def guard(request: Request, proceed: RequestResponseEndpoint) -> Response:
        if _is_local(request):
            response = await proceed(request)
        else:
            response = _json({"error": f"this server answers only at {url}"}, HTTPStatus.FORBIDDEN)
        response.headers.update(_HEADERS)
        return response

    return Starlette(
        routes=[
            Route("/", show, methods=["GET", "POST"]),
            Route("/page.js", script),
            Route("/facts.txt", download, methods=["POST"]),
            Route("/health", health),
            _json_route("/judge", partial(service.run, service.explained)),
            _json_route("/ask", partial(service.run, service.asked)),
            _json_route("/conflicts", partial(service.run, service.conflicts)),
            _json_route("/check", partial(service.run, service.checked)),
            _json_route("/batch", service.batch),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
        exception_handlers=dict.fromkeys(
            (AfazioError, HTTPException, ClientDisconnect, Exception), _refusal
        ),
    )


def _json_route(path: str, answer: Callable[[Fields], Awaitable[object]]) -> Route:
    async def endpoint(request: Request) -> Response:
        body = await _body(request)
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise InputError(f"the body is not JSON: {error}") from None
        if path == "/batch" and isinstance(fields, list):
            fields = {"problems": fields}
        if not isinstance(fields, dict):
            raise InputError("send an object with named fields")
        return _json(await answer(fields))

    return Route(path, endpoint, methods=["POST"])


def _is_local(request: Request) -> bool:
    """Another site's page may reach loopback under its own name, or post to us: refuse both."""
    host = request.headers.get("Host", "")
    with suppress(ValueError):
        is_ours = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
        return is_ours and urlsplit(f"//{host}").hostname in _LOCAL_NAMES
    return False


async def _body(request: Request) -> bytes:
    too_large = _TooLargeError(f"the text is too long: the limit is {MAX_BODY:,} bytes")
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and int(length) > MAX_BODY:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise too_large
    return bytes(body)


async def _form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await _body(request)).decode(errors="replace")))


def _status(error: Exception) -> int:
    statuses = {
        _TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        BusyError: HTTPStatus.SERVICE_UNAVAILABLE,
        MissingComponentError: HTTPStatus.NOT_IMPLEMENTED,
        AfazioError: HTTPStatus.BAD_REQUEST,
        ClientDisconnect: HTTPStatus.BAD_REQUEST,
    }
    found = (status for kind, status in statuses.items() if isinstance(error, kind))
    return next(found, HTTPStatus.INTERNAL_SERVER_ERROR)


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": _USAGE}, error.status_code)
    message = str(error) if isinstance(error, AfazioError) else f"Afazio failed: {error!r}"
    return _json({"error": message}, _status(error))


def _json(value: Any, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(value) + "\n", status, media_type="application/json")
