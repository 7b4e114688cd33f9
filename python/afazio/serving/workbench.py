"""The server behind `afazio serve`."""

import socket
import threading
from typing import Self

import uvicorn

from afazio.errors import InputError
from afazio.options import Options
from afazio.serving.application import application
from afazio.serving.service import Service

_BACKLOG = 1024
_SECONDS_TO_FINISH = 5


class Workbench:
    """The server, bound to loopback. Port 0 takes a free one. Call `serve_forever()` to run it."""

    def __init__(
        self, options: Options | None = None, port: int = 0, assists_check: bool = True
    ) -> None:
        self.options = options or Options()
        if not 0 <= port <= 65535:
            raise InputError(f"the port must be from 0 to 65535, not {port}")
        try:
            self._socket = socket.create_server(("127.0.0.1", port), backlog=_BACKLOG)
        except OSError as error:
            raise InputError(f"port {port}: {error.strerror}; choose another with --port") from None
        self.server_address: tuple[str, int] = self._socket.getsockname()
        try:
            self._service = Service(self.options, assists_check)
        except BaseException:
            self._socket.close()
            raise
        config = uvicorn.Config(
            application(self._service, self.url),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        self._server = uvicorn.Server(config)
        self._idle = threading.Event()
        self._idle.set()

    @property
    def server_port(self) -> int:
        """The port that was taken."""
        return self.server_address[1]

    @property
    def url(self) -> str:
        """The page's address."""
        return f"http://127.0.0.1:{self.server_port}/"

    def serve_forever(self) -> None:
        """Answer requests until `shutdown` or an interrupt."""
        self._idle.clear()
        try:
            self._service.warm_up()
            self._server.run([self._socket])
        finally:
            self._idle.set()

    def shutdown(self) -> None:
        """From another thread, end `serve_forever` and wait for it."""
        self._server.should_exit = True
        self._idle.wait()

    def server_close(self) -> None:
        """Free the port and the judges."""
        self._socket.close()
        self._service.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.server_close()
