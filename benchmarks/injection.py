"""Run the command line in a forked process, and harm it at a chosen step.

A step is the moment before or after an SQL statement, a commit or the sending of a message. They
are observed from outside, through SQLAlchemy's events and smtplib, so the product has no hooks.
"""

import multiprocessing
import os
import signal
import smtplib
import sys
import threading
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path

import psycopg2
import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect

from monitoring.cli import main
from monitoring.pipeline import planning
from monitoring.store import database, heartbeat, outbox

# Children fork from a process that has imported these already, and that runs no threads.
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(
    [
        *(__name__, "monitoring.pipeline.steps", "monitoring.config.loading"),
        *("monitoring.notify.mail", "jinja2", "rich.progress"),
        *("sqlalchemy.dialects.postgresql", "tests.project", "tests.servers"),
    ]
)
CHUNK_PERIODS = 5  # so that a short backfill commits several times
LOST_SECONDS = 3  # how long a dead process holds a lock or a message, so that a retry is quick


@dataclass(frozen=True)
class Harm:
    """`kind` is kill, freeze, drop or pause. A drop ends the connections to `database`."""

    kind: str
    step: int
    database: str = ""


@dataclass(frozen=True)
class Ending:
    status: int
    output: str
    steps: list[str]


class Command:
    """Starts at once, or when all that share `barrier` are ready."""

    def __init__(self, arguments, log: Path, harm: Harm | None = None, barrier=None):
        self.log = log
        log.with_suffix(".steps").write_text("")
        self.process = processes.Process(target=_child, args=(arguments, log, harm, barrier))
        self.process.start()

    def wait_for_step(self, step: int) -> None:
        trail = self.log.with_suffix(".steps")
        while self.process.is_alive() and len(trail.read_text().splitlines()) <= step:
            time.sleep(0.02)

    def wait(self) -> Ending:
        self.process.join(120)
        if hung := self.process.is_alive():
            self.process.kill()
            self.process.join()
        steps = self.log.with_suffix(".steps").read_text().splitlines()
        return Ending(self.process.exitcode, "It hung." if hung else self.log.read_text(), steps)


def _drop_connections(url: str) -> None:
    server, _, name = url.replace("+psycopg2", "").rpartition("/")
    with closing(psycopg2.connect(f"{server}/postgres")) as admin:
        admin.autocommit = True
        cursor = admin.cursor()
        while cursor.rowcount:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
            )


def _child(arguments, log: Path, harm: Harm | None, barrier) -> None:
    output, trail = log.open("w"), log.with_suffix(".steps").open("w", buffering=1)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    taken = 0

    def step(name: str) -> bool:
        nonlocal taken
        if threading.current_thread().name == "heartbeat":  # its steps come at no fixed place
            return False
        print(name, file=trail)
        taken += 1
        if not harm or harm.step != taken - 1:
            return False
        if harm.kind == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        elif harm.kind == "freeze":  # like a lost machine, it closes no connection
            os.kill(os.getpid(), signal.SIGSTOP)
        elif harm.kind == "drop":
            _drop_connections(harm.database)
        else:
            time.sleep(0.3)
        return True

    def executing(when, connection, *_):
        step(f"{when} {connection.engine.url.database} statement")

    for when in ("before", "after"):
        sa.event.listen(sa.Engine, f"{when}_cursor_execute", partial(executing, when))
    commit, send = DefaultDialect.do_commit, smtplib.SMTP.send_message

    def committing(dialect, connection):
        step("before commit")
        commit(dialect, connection)
        if step("after commit") and harm.kind == "drop":
            # The commit went through, but the client hears only that the connection is gone.
            connection.cursor().execute("SELECT 1")
            connection.rollback()

    def sending(*positional, **named):
        step("before send")
        refused = send(*positional, **named)
        step("after send")
        return refused

    DefaultDialect.do_commit, smtplib.SMTP.send_message = committing, sending
    planning.CHUNK_PERIODS = CHUNK_PERIODS
    outbox.CLAIM, heartbeat.BEAT_SECONDS = timedelta(seconds=LOST_SECONDS), LOST_SECONDS / 10
    if harm and harm.kind == "freeze":
        database.IDLE_SECONDS = LOST_SECONDS
    sys.argv = ["monitoring", *map(str, arguments)]
    if barrier:
        barrier.wait()
    main()
