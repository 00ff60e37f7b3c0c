"""A seeded fault trial on real Postgres and SMTP servers: python -m benchmarks.faults

Each fault strikes one command on a fresh store, and the command is then run again. The store must
end as an undisturbed run leaves it, and every recipient must have every alert. A run that
loses a database must also mail its failure, once.
"""

import argparse
import random
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path

import psycopg2
import sqlalchemy as sa

from benchmarks.injection import Command, Harm, processes
from monitoring.store import tables
from tests import servers
from tests.project import Project, day, loans

RECIPIENTS = ["ops@example.com", "risk@example.com"]
# The later run finds a store that the first has filled. It closes a gap of two chunks, counts
# matured outcomes, and sends one digest of a recovery and a new alert.
COMMANDS = {
    "first run": ["run", "--as-of", day(21)],
    "later run": ["run", "--as-of", day(28)],
    "backfill": ["backfill", "--from", day(14), "--to", day(27), "--as-of", day(28)],
}
FAULTS = [
    *(("killed", command) for command in COMMANDS),
    *(("frozen", command) for command in COMMANDS),
    *(("store dropped", command) for command in COMMANDS),
    *(("warehouse dropped", command) for command in COMMANDS),
    ("mail down", "later run"),
    ("recipient deferred", "first run"),
    ("race", "later run"),
    ("race", "first run"),
]
# What may differ: times, and the numbers that attempts and messages happen to get.
INCIDENTAL = {"id", "run", "previous_run", "attempts", "message_id", "delivered", "checked_on"}


class Trial:
    def __init__(self, server: str, mail: servers.MailServer, folder: Path):
        self.server, self.mail, self.store = server, mail, f"{server}/store"
        self.administer("CREATE DATABASE warehouse")
        self.project = project = Project(folder, f"{server}/warehouse")
        later = loans(range(21, 28))
        project.load(loans(range(18)), loans(range(18, 21), shift=1), later.assign(y=later.y * 3))
        project.settings = {"store": self.store, "email": mail.settings}
        project.monitor |= {
            "target": {"column": "bad", "matures_after": "3 days"},
            "segments": ["region"],
            "notify": RECIPIENTS,
        }
        project.write()
        self.undisturbed = {}
        for command in COMMANDS:
            self.reset(command)
            ending = self.start(command).wait()
            assert ending.status == 0, ending.output
            received = self.received()
            assert bool(received) == (command != "backfill"), "each run must have an alert to lose"
            self.undisturbed[command] = ending.steps, self.state(), received.keys()
            if command == "first run":
                self.administer("CREATE DATABASE filled TEMPLATE store")

    def administer(self, *statements):
        with closing(psycopg2.connect(f"{self.server.replace('+psycopg2', '')}/postgres")) as admin:
            admin.autocommit = True
            for statement in statements:
                admin.cursor().execute(statement)

    def reset(self, command):
        template = "filled" if command == "later run" else "template0"
        self.administer(
            "DROP DATABASE IF EXISTS store WITH (FORCE)",
            f"CREATE DATABASE store TEMPLATE {template}",
        )

    def start(self, command, harm=None, barrier=None, number=0):
        arguments = [*COMMANDS[command], "--config", self.project.path]
        return Command(arguments, self.project.folder / f"{number}.log", harm, barrier)

    def state(self):
        """Every table's rows but the runs', which record the attempts. Times are set or not."""
        found = {}
        with sa.create_engine(self.store, poolclass=sa.NullPool).connect() as db:
            for table in {*tables.metadata.tables.values()} - {tables.runs}:
                columns = [
                    column.is_(None) if isinstance(column.type, tables.Moment) else column
                    for column in table.c
                    if column.name not in INCIDENTAL
                ]
                found[table.name] = sorted(map(repr, map(tuple, db.execute(sa.select(*columns)))))
        return found

    def received(self):
        """The Message-ID of each copy that each recipient got of each message."""
        copies = defaultdict(list)
        for message in self.mail.take():
            for recipient in message.recipients:
                copies[recipient, message["Subject"], message.text].append(message["Message-ID"])
        return copies

    def pick_step(self, fault, command, chance):
        """Sends and commits are few among the statements, so the kind of step is drawn first."""
        steps = self.undisturbed[command][0]
        kinds = {name for name in steps if "warehouse" in name or "warehouse" not in fault}
        kind = chance.choice(sorted(kinds))
        return chance.choice([number for number, name in enumerate(steps) if name == kind])

    @contextmanager
    def mail_failing(self, fault):
        if fault == "mail down":
            self.mail.stop()
        self.mail.refusal = "450 try again later"
        self.mail.refused = {RECIPIENTS[1]} if fault == "recipient deferred" else set()
        yield
        self.mail.refused = set()
        if fault == "mail down":
            self.mail.start()

    def strike(self, fault, command, step):
        """How each process ended, and the exit statuses that this fault allows."""
        if fault == "race":
            barrier = processes.Barrier(2)
            harms = [None, Harm("pause", step)]
            racers = [self.start(command, h, barrier, n) for n, h in enumerate(harms)]
            return [racer.wait() for racer in racers], {0}
        if fault == "killed":
            return [self.start(command, Harm("kill", step)).wait()], {-signal.SIGKILL}
        if fault == "frozen":
            frozen = self.start(command, Harm("freeze", step), number=1)
            frozen.wait_for_step(step)
            retry = self.start(command).wait()
            frozen.process.kill()
            frozen.wait()
            return [retry], {0}
        if fault.endswith("dropped"):
            # A connection that was idle, or is no longer needed, is lost without harm.
            database = self.store if fault == "store dropped" else self.project.warehouse
            return [self.start(command, Harm("drop", step, database)).wait()], {0, 1}
        with self.mail_failing(fault):
            return [self.start(command).wait()], {1}

    def attempt(self, fault, command, step):
        """What went wrong, whether the command was stopped, and whether mail came twice."""
        _, state, messages = self.undisturbed[command]
        self.reset(command)
        endings, allowed = self.strike(fault, command, step)
        wrong = [
            f"ended with {ending.status}: {ending.output}"
            for ending in endings
            if ending.status not in allowed
            or "Traceback" in ending.output
            or (ending.status == 1 and "Error: " not in ending.output)
        ]
        # A command that reports success gets no second chance.
        failed = any(ending.status for ending in endings)
        if failed and (retry := self.start(command).wait()).status:
            wrong.append(f"the retry failed: {retry.output}")
        wrong += [f"{name} differs" for name, rows in self.state().items() if rows != state[name]]
        received = self.received()
        notices = [received.pop(key) for key in [*received] if key[1].startswith("[FAILED]")]
        must_tell = failed and fault.endswith("dropped") and command != "backfill"
        if [len(copies) for copies in notices] != [1] * len(RECIPIENTS) * must_tell:
            wrong.append(f"{len(notices)} failure mails came")
        if received.keys() != messages:
            wrong.append(f"mail differs: {[key[:2] for key in received.keys() ^ messages]}")
        repeated = any(len(copies) > 1 for copies in received.values())
        if any(len(set(copies)) > 1 for copies in received.values()):
            wrong.append("a repeated message has another Message-ID")
        if repeated and fault not in ("killed", "frozen", "store dropped"):
            wrong.append("a message came twice, though its sending could be recorded")
        return wrong, failed or fault == "frozen", repeated


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200, help=f"{len(FAULTS)} try each kind")
    parser.add_argument("--seed", type=int, default=0)
    options, started = parser.parse_args(), time.monotonic()
    chance, tally = random.Random(options.seed), defaultdict(Counter)
    with (
        servers.postgres_server() as server,
        servers.MailServer() as mail,
        tempfile.TemporaryDirectory() as folder,
    ):
        trial = Trial(server, mail, Path(folder))
        for fault, command in islice(cycle(FAULTS), options.faults):
            step = trial.pick_step(fault, command, chance)
            wrong, stopped, repeated = trial.attempt(fault, command, step)
            for key in (f"{fault}, {command}", "all"):
                tally[key].update(faults=1, stopped=stopped, repeated=repeated, wrong=bool(wrong))
            for problem in wrong:
                name = trial.undisturbed[command][0][step]
                print(f"{fault}, {command}, step {step} ({name}): {problem}", file=sys.stderr)
    print(
        "| Fault | Trials | Stopped, then retried | Mail came twice | Wrong |\n" + "|---" * 5 + "|"
    )
    for key in sorted(tally, key=lambda key: key == "all"):
        figures = (tally[key][name] for name in ("faults", "stopped", "repeated", "wrong"))
        print(f"| {key} |", *(f"{figure:d} |" for figure in figures))
    print(f"\nSeed {options.seed}, {time.monotonic() - started:.0f} s.")
    sys.exit(bool(tally["all"]["wrong"]))


if __name__ == "__main__":
    main()
