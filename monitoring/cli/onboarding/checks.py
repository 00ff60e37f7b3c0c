"""Test a config's store, monitors and mail, without changing any of them."""

import os
from contextlib import closing
from datetime import date
from pathlib import Path

import sqlalchemy as sa

from monitoring.cli.onboarding.rehearsal import rehearse
from monitoring.cli.onboarding.report import Report
from monitoring.config import connections
from monitoring.config.loading import load
from monitoring.config.paths import located
from monitoring.config.settings import Config, Monitor
from monitoring.model.baseline import Baseline
from monitoring.model.errors import ConfigError, DeliveryError, StoreError
from monitoring.model.periods import today
from monitoring.notify import delivery, mail
from monitoring.notify.message import render
from monitoring.store import baselines, tables
from monitoring.store.database import Store


def check(
    path: Path | None,
    name: str | None,
    report: Report,
    *,
    as_of: date | None,
    sql: bool,
    send_test: bool,
) -> None:
    whole, frozen = None, {}
    with report.trying("config"):
        whole = load(path)
    config = whole or load(path, monitors_only=True)
    names = config.names(name)
    if whole:
        with report.trying("store"):
            frozen = _store(config, names, report)
        with report.trying("email"):
            _email(config, report)
    for one in names:
        with report.trying("config"):
            monitor = config.monitor(one)
            with report.trying(one):
                day = as_of or today(monitor.timezone)
                rehearse(monitor, config.folder, frozen.get(one), day, report, sql)
            if whole:
                with report.trying(one):
                    _recipients(config, monitor, report, send_test)


def _store(config: Config, names: list[str], report: Report) -> dict[str, Baseline | None]:
    url = connections.database_url(
        config.settings.store.get_secret_value(), config.folder, "`store`"
    )
    place, frozen = connections.shown(url), {}
    if sqlite := url.get_backend_name() == "sqlite":
        file = Path(place)
        if not _writable(file.parent) or (file.exists() and not _writable(file)):
            raise StoreError(f"Cannot write {file}. Check that its folder exists, and the rights.")
        if not file.exists():
            report.add("ok", "store", f"the first run will create {file}.")
            return {}
    with Store(url, as_found=True) as store:
        version = store.version()
        current = version == tables.SCHEMA_VERSION
        with store.reading() as db:
            if not sqlite and (lacking := _rights_lacking(db, current)):
                raise StoreError(f"This user of {place} may not {lacking}. See sql/roles.sql.")
            if current:
                frozen = {name: baselines.load(db, name) for name in names}
    due = "the next run will migrate it" if version else "the first run will create its tables"
    report.add("ok", "store", f"{place}; {f'format {version}' if current else due}.")
    return frozen


def _writable(path: Path) -> bool:
    return os.access(path, os.W_OK)


def _rights_lacking(db: sa.Connection, migrated: bool) -> str | None:
    if db.scalar(sa.select(sa.func.pg_is_in_recovery())):
        return "write, as the server is a replica"
    if not migrated:
        allowed = db.scalar(sa.text("SELECT has_schema_privilege(current_schema(), 'CREATE')"))
        return None if allowed else "create or migrate the tables"
    for table in tables.metadata.tables:
        for right in ("SELECT", "INSERT"):
            if not db.scalar(sa.select(sa.func.has_table_privilege(table, right))):
                return f"{right} on {table}"
    return None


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
        )
        attempt = delivery.deliver(config, monitor.notify, message, connections.from_environment)
        if attempt.delivered:
            report.add("ok", monitor.name, f"sent a test to {', '.join(attempt.delivered)}.")
        if attempt.problems:
            raise DeliveryError(attempt.problems)
