"""Real servers on loopback, for tests, benchmarks and trials."""

import email
import email.policy
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg2
from aiosmtpd.controller import Controller


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgres_programs():
    """The folder of Postgres's server programs, or None where they are not installed."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if shutil.which("pg_config"):
        folders.append(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
    found = shutil.which("initdb", path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found and Path(found).resolve().parent


@contextmanager
def postgres_server(*settings):
    """Yields the URL of a new server, without a database name."""
    programs, port = postgres_programs(), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # Postgres refuses to run as root
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        if user:
            shutil.chown(folder, user)
        run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale", "--no-sync")
        settings = [f"port={port}", "listen_addresses=127.0.0.1", "fsync=off", *settings]
        options = " ".join(f"-c {one}" for one in [*settings, f"unix_socket_directories={folder}"])
        run("pg_ctl", "-o", options, "-l", f"{folder}/log", "-w", "start")
        try:
            yield f"postgresql+psycopg2://postgres@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


def new_database(server):
    name = f"db_{uuid4().hex[:12]}"
    with closing(psycopg2.connect(f"{server.replace('+psycopg2', '')}/postgres")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


class MailServer:
    """Keeps what it accepts in `messages`, each with its envelope's `recipients`."""

    def __init__(self, **options):
        self.port, self.messages, self.refused = free_port(), [], set()
        self.refusal = "550 no such user"
        self._options, self._controller = options, None

    @property
    def settings(self):
        """The `email` section of a config that sends here."""
        return {"host": "127.0.0.1", "port": self.port, "security": "none", "from": "m@example.com"}

    def start(self):
        self._controller = Controller(self, "127.0.0.1", self.port, **self._options)
        self._controller.start()
        return self

    def stop(self, *_):
        if self._controller:
            self._controller.stop()
            self._controller = None

    __enter__, __exit__ = start, stop

    def take(self):
        """The messages received since the last call."""
        taken, self.messages = self.messages, []
        return taken

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return self.refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients = envelope.rcpt_tos
        message.text = message.get_body("plain").get_content()
        self.messages.append(message)
        return "250 OK"
