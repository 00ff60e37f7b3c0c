"""Test a config's store, monitors and mail, without changing any of them."""

import os
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from monitoring.cli.onboarding.report import Report
from monitoring.cli.onboarding.source_checks import check_source
from monitoring.config import connections
from monitoring.config.loading import load
from monitoring.config.paths import located
from monitoring.config.settings import Config, Monitor
from monitoring.model.errors import ConfigError, DeliveryError, StoreError
from monitoring.model.periods import today
from monitoring.notify import delivery, mail
from monitoring.notify.message import render
from monitoring.pipeline.job import Job
from monitoring.pipeline.renaming import as_if_renamed
from monitoring.store import tables
from monitoring.store.database import Store
from monitoring.store.postgres import rights_lacking


def check(
    path: Path | None,
    name: str | None,
    report: Report,
    *,
    as_of: date | None,
    sql: bool,
    send_test: bool,
) -> None:
    whole, usable = None, None
    with report.trying("config"):
        whole = load(path)
    config = whole or load(path, monitors_only=True)
    names = config.names(name)
    if whole:
        with report.trying("store"):
            usable = _store(config, report)
        with report.trying("email"):
            _email(config, report)
    # Without a store that is ready for use, the run is tried as a first one, on an empty store.
    with (
        TemporaryDirectory() as folder,
        Store(usable or sa.URL.create("sqlite", database=f"{folder}/empty.db")) as store,
    ):
        for one in names:
            with report.trying("config"):
                monitor = config.monitor(one)
                with report.trying(one), as_if_renamed(Job(config, monitor, store)) as (job, due):
                    for old, new in due.items():
                        report.add("ok", one, f"a run will rename {old} to {new} in its history.")
                    check_source(job, as_of or today(monitor.timezone), report, sql)
                if whole:
                    with report.trying(one):
                        _recipients(config, monitor, report, send_test)


def _store(config: Config, report: Report) -> sa.URL | None:
    """Its URL, if it exists and is at the current format."""
    url = connections.database_url(
        config.settings.store.get_secret_value(), config.folder, "`store`"
    )
    place = connections.shown(url)
    if sqlite := url.get_backend_name() == "sqlite":
        file = Path(place)
        if not _writable(file.parent) or (file.exists() and not _writable(file)):
            raise StoreError(f"Cannot write {file}. Check that its folder exists, and the rights.")
        if not file.exists():
            report.add("ok", "store", f"the first run will create {file}.")
            return None
    with Store(url, as_found=True) as store:
        version = store.version()
        current = version == tables.SCHEMA_VERSION
        with store.reading() as db:
            if not sqlite and (lacking := rights_lacking(db, current)):
                raise StoreError(f"This user of {place} may not {lacking}. See sql/roles.sql.")
    due = "the next run will migrate it" if version else "the first run will create its tables"
    report.add("ok", "store", f"{place}; {f'format {version}' if current else due}.")
    return url if current else None


def _writable(path: Path) -> bool:
    return os.access(path, os.W_OK)


def _email(config: Config, report: Report) -> None:
    if config.settings.email is None:
        return
    email = mail.resolve(config.settings.email, connections.from_environment)
    if email.folder:
        folder = located(email.folder, config.folder)
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        if not (nearest.is_dir() and _writable(nearest)):
            raise DeliveryError(f"Cannot write messages to {folder}.")
        report.add("ok", "email", f"messages are saved in {folder}, and not sent.")
        return
    with closing(mail.connect(email, config.folder)):
        done = f"logged in as {email.username}" if email.username else "connected"
        report.add("ok", "email", f"{done} at {email.host}.")


def _recipients(config: Config, monitor: Monitor, report: Report, send_test: bool) -> None:
    if not monitor.notify:
        if send_test:
            raise ConfigError("There is no one to send a test to. Add `notify`.")
        report.add("warning", monitor.name, "it has no `notify`, so no one hears of its alerts.")
    elif send_test:
        message = render(
            f"[TEST] {monitor.name}: alerts will reach you here",
            ["`monitoring check --send-test-email` sent this. Nothing needs doing."],
            owner=monitor.owner,
        )
        attempt = delivery.deliver(config, monitor.notify, message, connections.from_environment)
        if attempt.delivered:
            report.add("ok", monitor.name, f"sent a test to {', '.join(attempt.delivered)}.")
        if attempt.problems:
            raise DeliveryError(attempt.problems)
