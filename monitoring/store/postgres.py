"""What is particular to a Postgres store: its rights, and hanging up on a silent server.

libpq never hangs up: it waits for as long as anything, even a proxy, keeps the socket open.
"""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Timer
from typing import Any

import psycopg2
import sqlalchemy as sa
from psycopg2 import extensions

from monitoring.store.tables import metadata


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


def rights_lacking(db: sa.Connection, migrated: bool) -> str | None:
    """What this user may not do, of all that a run needs."""
    if db.scalar(sa.select(sa.func.pg_is_in_recovery())):
        return "write, as the server is a replica"
    if not migrated:
        allowed = db.scalar(sa.text("SELECT has_schema_privilege(current_schema(), 'CREATE')"))
        return None if allowed else "create or migrate the tables"
    for table in metadata.tables:
        for right in ("SELECT", "INSERT"):
            if not db.scalar(sa.select(sa.func.has_table_privilege(table, right))):
                return f"{right} on {table}"
    return None
