"""Opening the store, and its transactions. Postgres and SQLite share all other code."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.exc import SQLAlchemyError

from monitoring.config import connections
from monitoring.config.settings import Config
from monitoring.model.errors import ConfigError, EmptyStoreError, StoreError
from monitoring.model.segments import Segment
from monitoring.store import tables
from monitoring.store.tables import SCHEMA_VERSION, VERSION_TABLE

CONNECT_SECONDS = 20
WAIT_SECONDS = 600  # for another writer's lock, or for an answer
GRACE_SECONDS = 5  # on top of that, for Postgres to say which of the two it was
# Postgres ends a writer that is silent this long, so a lost one frees its lock within the wait.
IDLE_SECONDS = 300


def now() -> datetime:
    return datetime.now(UTC)


class Store:
    """Opening creates or migrates the store, unless it is opened `read_only` or `as_found`."""

    def __init__(
        self, url: sa.URL, *, read_only: bool = False, as_found: bool = False, wait: int = 0
    ) -> None:
        self._wait = wait or WAIT_SECONDS
        self.url, self._sqlite = url, url.get_backend_name() == "sqlite"
        if not self._sqlite and url.get_backend_name() != "postgresql":
            raise ConfigError(f"`store` must be Postgres or SQLite, not {url.get_backend_name()}.")
        if read_only and self._sqlite and not Path(str(url.database)).exists():
            raise EmptyStoreError(_EMPTY)
        self.engine = sa.create_engine(
            url,
            json_serializer=partial(json.dumps, separators=(",", ":"), allow_nan=False),
            **self._engine_options(),
        )
        try:
            if not as_found:
                self._migrate(read_only)
        except BaseException:
            self.close()
            raise

    def _engine_options(self) -> dict[str, Any]:
        if self._sqlite:
            return {"connect_args": {"timeout": self._wait}}
        from monitoring.store import postgres

        limits = postgres.connect_args(self._wait + GRACE_SECONDS)
        return {
            "connect_args": {"connect_timeout": CONNECT_SECONDS, **limits},
            "pool_pre_ping": True,
            "use_native_hstore": False,
        }

    @classmethod
    def of(cls, config: Config, *, read_only: bool = False) -> Self:
        url = config.settings.store.get_secret_value()
        return cls(connections.database_url(url, config.folder, "`store`"), read_only=read_only)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent view of the store."""
        with self._connection() as db:
            db.exec_driver_sql(
                "BEGIN"
                if self._sqlite
                else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            yield db

    @contextmanager
    def writing(self, lock: str) -> Iterator[sa.Connection]:
        """One transaction. Writers that name the same lock, usually a monitor, take turns."""
        with self._connection() as db:
            if self._sqlite:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                db.exec_driver_sql(
                    f"SET LOCAL lock_timeout = '{self._wait}s'; "
                    f"SET LOCAL idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'"
                )
                key = sa.func.hashtextextended(f"monitoring {lock}", 0)
                db.execute(sa.select(sa.func.pg_advisory_xact_lock(key)))
            yield db
            db.commit()

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as db:
                yield db
        except SQLAlchemyError as error:
            place, why = connections.shown(self.url), connections.reason(error, self.url)
            raise StoreError(f"Cannot use the store {place}: {why}") from None

    def version(self) -> str | None:
        """The format of its tables, if it has any. One that this release cannot read is refused."""
        with self.reading() as db:
            found = _version(db)
        if found and found > SCHEMA_VERSION:
            raise StoreError(
                f"The store is at format {found}, newer than this release's {SCHEMA_VERSION}. "
                "Upgrade portfolio-monitoring to the release that wrote it."
            )
        return found

    def _migrate(self, read_only: bool) -> None:
        if (found := self.version()) == SCHEMA_VERSION:
            return
        if read_only:
            raise StoreError(_OLDER) if found else EmptyStoreError(_EMPTY)
        with self.writing("the schema") as db:
            if _version(db):  # asked again, since another process may have had the lock first
                migrate(db)
            else:
                _create(db)


_EMPTY = "The store is empty. `monitoring run` or `monitoring backfill` fills it."
_OLDER = "The store is from an older release. The next `monitoring run` migrates it."


def _version(db: sa.Connection) -> str | None:
    if not sa.inspect(db).has_table(VERSION_TABLE):
        return None
    return db.scalar(sa.select(tables.version))


def _create(db: sa.Connection) -> None:
    """A new store skips the migrations, which take many times longer to the same end."""
    tables.metadata.create_all(db, checkfirst=False)
    db.exec_driver_sql(tables.CREATE_RESULTS)
    tables.version.create(db, checkfirst=True)
    db.execute(tables.version.insert().values(version_num=SCHEMA_VERSION))


def migrate(db: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config as AlembicConfig

    settings = AlembicConfig(attributes={"connection": db})
    settings.set_main_option("script_location", "monitoring.store:migrations")
    command.upgrade(settings, "head")


def matching(table: sa.Table, **values: Any) -> sa.ColumnElement[bool]:
    """Each column equals its value, or is one of a list of them."""
    return sa.and_(
        *(
            table.c[name].in_(value)
            if isinstance(value, list)
            else table.c[name] == (str(value) if isinstance(value, Segment) else value)
            for name, value in values.items()
        )
    )


def replace(
    db: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]], **where: Any
) -> None:
    """Put `rows` in the place of those that match. They take `where`'s single values."""
    db.execute(table.delete().where(matching(table, **where)))
    shared = {name: value for name, value in where.items() if not isinstance(value, list)}
    if rows:
        _insert(db, table, [{**row, **shared} for row in rows])


def _insert(db: sa.Connection, table: sa.Table, rows: list[dict[str, Any]]) -> None:
    columns = ", ".join(f'"{name}"' for name in rows[0])
    if db.dialect.name == "sqlite":
        # Converted a column at a time, rows take two thirds of the time of SQLAlchemy's insert.
        cells = (_for_driver(db, table.c[name], rows) for name in rows[0])
        marks = ", ".join("?" * len(rows[0]))
        insert = f"INSERT INTO {table.name} ({columns}) VALUES ({marks})"
        db.exec_driver_sql(insert, list(zip(*cells, strict=True)))
        return
    # As one document, rows reach Postgres several times quicker than as a parameter per cell.
    records = f"json_populate_recordset(NULL::{table.name}, :rows)"
    statement = sa.text(f"INSERT INTO {table.name} ({columns}) SELECT {columns} FROM {records}")
    db.execute(statement, {"rows": to_json(rows, inf_nan_mode="strings").decode()})


def _for_driver(db: sa.Connection, column: sa.Column[Any], rows: list[dict[str, Any]]) -> list[Any]:
    """One column's values, converted as SQLAlchemy would convert them."""
    values = list(map(itemgetter(column.name), rows))
    if convert := column.type.dialect_impl(db.dialect).bind_processor(db.dialect):
        return [None if value is None else convert(value) for value in values]
    return values
