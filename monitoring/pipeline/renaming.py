"""Carry a feature's history over to its new name, as `was` asks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.model.baseline import named_columns
from monitoring.model.errors import ConfigError, suggestion
from monitoring.pipeline.job import Job
from monitoring.store import baselines, renaming
from monitoring.store.database import Store

log = logging.getLogger(__name__)


def follow_renames(job: Job) -> None:
    name = job.monitor.name
    if not job.monitor.renames:
        return
    with job.store.writing(name) as db:
        due = _due(db, job.monitor)
        if due and baselines.keys(db, name):
            renaming.rename(db, name, due)
        # Logged on a first run too, so that later runs can tell this `was` from a misspelt one.
        for old, new in due.items():
            renaming.log(db, name, old, new)
            log.info("%s: %s is now %s.", name, old, new)


@contextmanager
def as_if_renamed(job: Job) -> Iterator[tuple[Job, dict[str, str]]]:
    """The renames that are due, and a job whose store is a renamed copy of the latest baseline."""
    name = job.monitor.name
    with job.store.reading() as db:
        latest = (due := _due(db, job.monitor)) and baselines.load(db, name)
    if not latest:
        yield job, {}
        return
    with (
        TemporaryDirectory() as folder,
        Store(sa.URL.create("sqlite", database=f"{folder}/renamed.db")) as copy,
    ):
        with copy.writing(name) as db:
            baselines.insert(db, name, latest, "monitoring", "A copy.")
            renaming.rename(db, name, due)
        yield replace(job, store=copy), due


def _due(db: sa.Connection, rules: Rules) -> dict[str, str]:
    """The old names that the store has yet to take in, each with its new one."""
    watched = {n: named_columns(key) for n, key in baselines.keys(db, rules.name).items()}
    known, due = set[str]().union(*watched.values()), {}
    for old, new in rules.renames.items():
        if old not in known and renaming.is_logged(db, rules.name, old, new):
            continue
        said = f"{new} has `was: {old}`"
        if known and old not in known:
            near = suggestion(old, known - rules.features.keys())
            raise ConfigError(f"{said}, but this monitor never had a feature {old!r}.{near}")
        if both := [version for version, columns in watched.items() if {old, new} <= columns]:
            raise ConfigError(
                f"{said}, but baseline {both[0]} has both, each with its own history. Remove `was`."
            )
        if known and not renaming.may_rename(db):
            raise ConfigError(
                f"{said}, but this user of the store may not alter a baseline. "
                "Run `monitoring run` once with the store's owner as `store`."
            )
        due[old] = new
    return due
