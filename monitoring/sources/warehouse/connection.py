"""One read-only connection to a monitor's source, opened on first use."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from threading import Timer
from typing import Any, Self, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import NoSuchModuleError

from monitoring.config import connections
from monitoring.config.paths import located
from monitoring.config.settings import Monitor
from monitoring.metrics.declared import METRICS, needed_by
from monitoring.model.errors import WarehouseError
from monitoring.model.waiting import NoAnswerError, within
from monitoring.sources.warehouse.dialects import ColumnType
from monitoring.sources.warehouse.engines import dialect_for
from monitoring.sources.warehouse.masking import without_values

UNREACHABLE, FAILED = "Cannot connect to the warehouse", "A query failed in the warehouse"
# How long past the time limit we wait for the engine to say that it has stopped the query.
GRACE_SECONDS = 5

T = TypeVar("T")


class Warehouse:
    """Where the engine has snapshots, every query sees the same data until `release`."""

    def __init__(
        self,
        monitor: Monitor,
        folder: Path,
        lookup: connections.Lookup = connections.from_environment,
        *,
        mask_values: bool = False,
    ) -> None:
        self.monitor, self._folder, self._mask_values = monitor, folder, mask_values
        source, self._timeout = monitor.source, monitor.source.timeout_seconds
        if source.url:
            self.url = connections.database_url(source.url.get_secret_value(), folder, "source.url")
        elif source.airflow_connection:
            url = connections.airflow_url(source.airflow_connection, lookup)
            self.url = connections.database_url(url, folder, "The Airflow connection")
        else:
            self.url = sa.URL.create("duckdb")
        self.dialect = dialect_for(self.url)
        self._connection: sa.Connection | None = None
        self._files: dict[str, str] = {}
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection is not None:
            with suppress(Exception):  # it only read, so nothing is lost with it
                self._timed(self._connection.close, GRACE_SECONDS)
        self._connection, self._files = None, {}
        self._cleanup.close()

    def release(self) -> None:
        """End the snapshot, so that a long job does not hold back the warehouse's clean-up."""
        if self._connection is not None:
            with self._plain_errors():
                self._timed(self._connection.rollback)

    def sql(self, statement: sa.ClauseElement) -> str:
        return str(statement.compile(dialect=self._writer, compile_kwargs={"literal_binds": True}))

    def rows(self, statement: sa.ClauseElement) -> Sequence[Any]:
        sql = self._for_driver(statement)
        with self._querying(sql) as connection:
            return self._timed(lambda: connection.exec_driver_sql(sql).all())

    def try_out(self, statement: sa.Select[Any]) -> None:
        """Have the engine check a query. It reads no row, so its error hides nothing."""
        sql = self._for_driver(statement.limit(0))
        with self._querying() as connection:
            self._timed(lambda: connection.exec_driver_sql(sql).all())

    def batches(self, statement: sa.ClauseElement, size: int) -> Iterator[Sequence[Any]]:
        """A sample's rows, a few at a time."""
        sql, options = self._for_driver(statement), {"stream_results": True, "max_row_buffer": size}
        with self._querying(sql) as connection:
            if around := self.dialect.around_sample:
                connection.exec_driver_sql(around[0]).close()
            rows = self._timed(lambda: connection.exec_driver_sql(sql, execution_options=options))
            while batch := self._timed(lambda: rows.fetchmany(size)):
                yield batch
            if around:
                connection.exec_driver_sql(around[1]).close()

    def describe(self, source: sa.FromClause | sa.TextClause) -> dict[str, ColumnType]:
        sql = self._for_driver(sa.select(sa.text("*")).select_from(source).limit(0))
        with self._querying() as connection:
            return self._timed(lambda: self.dialect.describe(connection.exec_driver_sql, sql))

    def file_table(self, pattern: str) -> str:
        """Load files into this connection, once, with their columns typed as declared."""
        if pattern not in self._files:
            from monitoring.sources import files

            monitor, table = self.monitor, f"file_{len(self._files)}"
            target, source = monitor.target, monitor.source
            numeric = [name for name, f in monitor.features.items() if f.type == "numeric"]
            measures = needed_by(METRICS.values())
            summed = [column for one in measures for column in one.other_columns(monitor)]
            conditions = [one.share for one in monitor.indicators.values() if one.share]
            others = [*monitor.features, *monitor.segments, *monitor.transitions]
            others += filter(None, [target.column if target else None, source.id])
            self.release()
            files.load(
                self._connected().connection.driver_connection,  # type: ignore[arg-type]
                pattern if "://" in pattern else str(located(pattern, self._folder)),
                source,
                table=table,
                time=[c for c in (source.time, source.updated, target and target.event_date) if c],
                numeric=[*summed, *numeric],
                categorical=[name for name in others if name not in numeric],
                compared=[name for sql in conditions for name in files.names_in(sql)],
            )
            self._files[pattern] = table
        return self._files[pattern]

    def _for_driver(self, statement: sa.ClauseElement) -> str:
        return self.sql(statement).replace("%", self.dialect.percent)

    @cached_property
    def _writer(self) -> sa.Dialect:
        """With named parameters, SQLAlchemy leaves every % and ? as it was written."""
        with self._plain_errors(UNREACHABLE):
            return self.url.get_dialect()(paramstyle="named")  # type: ignore[call-arg]

    def _connected(self) -> sa.Connection:
        if self._connection is None:
            scratch = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="monitoring-"))
            with self._plain_errors(UNREACHABLE):
                options = self.dialect.engine_options(self.url, scratch)
                engine = sa.create_engine(**options, poolclass=sa.NullPool)
                connection = self._timed(engine.connect)
                self.dialect.prepare(connection.connection.driver_connection, self._timeout)
            self._connection = connection.execution_options(no_parameters=True)
        return self._connection

    def _timed(self, call: Callable[[], T], seconds: float | None = None) -> T:
        """Every call that waits on a server comes through here, whatever the driver."""
        if self.url.get_backend_name() in connections.FILE_ENGINES:
            return call()
        try:
            return within(seconds or self._timeout + GRACE_SECONDS, call)
        except (NoAnswerError, KeyboardInterrupt):
            self._connection = None  # the stuck call holds it, so even closing it would hang
            raise

    @contextmanager
    def _querying(self, row_query: str | None = None) -> Iterator[sa.Connection]:
        """`row_query` is the query's SQL if it reads rows, whose values its error could quote."""
        connection = self._connected()
        if not connection.in_transaction():
            with self._plain_errors(UNREACHABLE):
                for statement in self.dialect.begin(self._timeout):
                    self._timed(partial(connection.exec_driver_sql, statement)).close()
        with self._plain_errors(FAILED, row_query), ExitStack() as stack:
            # Engines that run inside this process have no time limit of their own.
            if interrupt := getattr(connection.connection.driver_connection, "interrupt", None):
                timer = Timer(self._timeout, interrupt)
                timer.start()
                stack.callback(timer.cancel)
            yield connection

    @contextmanager
    def _plain_errors(self, what: str = FAILED, row_query: str | None = None) -> Iterator[None]:
        started = time.monotonic()
        try:
            yield
        except (ImportError, NoSuchModuleError) as error:
            raise WarehouseError(
                f"The driver for {self.url.drivername} is not installed ({error}). "
                f"Install {self.dialect.package}."
            ) from None
        except Exception as error:  # drivers that speak HTTP also raise errors outside the DB-API
            if self._connection is not None:
                with suppress(Exception):
                    self._timed(self._connection.rollback, GRACE_SECONDS)
            place = self.monitor.source.file or connections.shown(self.url)
            why, silent = connections.reason(error, self.url), isinstance(error, NoAnswerError)
            if row_query and self._mask_values and not silent:
                why = without_values(why, row_query)
            message = f"{what} {place}: {why}"
            if silent:
                message += " Check the server and the network, or raise `source.timeout_seconds`."
            elif what == FAILED and time.monotonic() - started >= self._timeout:
                message += (
                    f" It ran past the time limit of {self._timeout} s. Index or partition by the "
                    "time column, or raise `source.timeout_seconds`."
                )
            raise WarehouseError(message) from None
