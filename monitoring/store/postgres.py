"""Postgres connections that hang up on a server that has gone silent.

libpq has no such limit: it waits for as long as anything, even a proxy, keeps the socket open.
"""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Timer
from typing import Any

import psycopg2
from psycopg2 import extensions


def connect_args(seconds: float) -> dict[str, Any]:
    """For connections that wait that long for each answer."""

    class Connection(extensions.connection):  # type: ignore[misc]
        def commit(self) -> None:
            with _hanging_up(self, seconds):
                super().commit()

        def rollback(self) -> None:
            with _hanging_up(self, seconds):
                super().rollback()

    class Cursor(extensions.cursor):  # type: ignore[misc]
        def execute(self, *arguments: Any) -> None:
            with _hanging_up(self.connection, seconds):
                super().execute(*arguments)

        def executemany(self, *arguments: Any) -> None:
            with _hanging_up(self.connection, seconds):
                super().executemany(*arguments)

    return {"connection_factory": Connection, "cursor_factory": Cursor}


@contextmanager
def _hanging_up(connection: extensions.connection, seconds: float) -> Iterator[None]:
    late = Event()

    def hang_up() -> None:
        late.set()
        with suppress(OSError), socket.socket(fileno=socket.dup(connection.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)

    timer = Timer(seconds, hang_up)
    timer.start()
    try:
        yield
    except psycopg2.Error:
        if late.is_set():
            raise psycopg2.OperationalError(f"no answer in {seconds:g} s") from None
        raise
    finally:
        timer.cancel()
