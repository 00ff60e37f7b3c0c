"""The dashboard without Airflow. It has no login, so it answers this machine alone."""

import logging
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from monitoring.model.errors import InputError
from monitoring.web.routes import message, respond

log = logging.getLogger(__name__)


def open_server(config: Path, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path, _, query = self.path.removeprefix("/").partition("?")
            # A web page could otherwise read the dashboard by pointing its own name at loopback.
            if self.headers.get("Host", "").split(":")[0].lower() in ("127.0.0.1", "localhost"):
                response = respond(config, unquote(path), query)
            else:
                text = "The dashboard answers only as 127.0.0.1 or localhost."
                response = message(path, HTTPStatus.FORBIDDEN, "Wrong address", text)
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(response.body)))
            with suppress(ConnectionError):  # the reader has moved on
                self.end_headers()
                self.wfile.write(response.body)

        def log_message(self, format: str, *args: Any) -> None:
            log.debug(format, *args)

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        why = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        raise InputError(why) from None
