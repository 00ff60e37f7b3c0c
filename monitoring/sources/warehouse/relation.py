"""The monitored table, query or file: its columns, read as the config declares them."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from monitoring.model.errors import InputError, did_you_mean
from monitoring.model.periods import Span
from monitoring.sources.files.scan import labels_column
from monitoring.sources.warehouse import values as read
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.dialects import ColumnType
from monitoring.sources.warehouse.expressions import ZERO, Expression, Filled, users_sql
from monitoring.sources.warehouse.times import TimeColumn, read_time
from monitoring.sources.warehouse.values import Key


class Relation:
    def __init__(self, warehouse: Warehouse, *, reference: bool = False) -> None:
        self.warehouse, self.dialect = warehouse, warehouse.dialect
        self.monitor = monitor = warehouse.monitor
        own = monitor.reference if reference else None
        self._file = (own and own.file) or monitor.source.file
        self._table = (own and own.table) or monitor.source.table
        self._filter = own and own.where
        self.name = self._file or self._table or "the source query"
        self._times: dict[str, TimeColumn] = {}

    @cached_property
    def _source(self) -> sa.FromClause | sa.TextClause:
        table = self.warehouse.file_table(self._file) if self._file else self._table
        if not table:
            return users_sql(self.monitor.source.query or "").columns().subquery("monitored_rows")
        names = [
            quoted.replace('""', '"') or self.dialect.bare_name(bare)
            for quoted, bare in re.findall(r'"((?:[^"]|"")+)"|([^.]+)', table)
        ]
        return users_sql(".".join(self.warehouse.sql(_quoted(name)) for name in names))

    @cached_property
    def kinds(self) -> dict[str, ColumnType]:
        return self.warehouse.describe(self._source)

    def select(self, *columns: Expression, spans: Sequence[Span] | None = None) -> sa.Select[Any]:
        statement = sa.select(*columns).select_from(self._source)
        if self._filter:
            statement = statement.where(Filled("({})", users_sql(self._filter)))
        return statement.where(self.time.within(spans)) if spans else statement

    def column(self, name: str) -> tuple[Expression, ColumnType]:
        """The column of that name or, failing that, the only one that differs just by case."""
        found = [name] if name in self.kinds else []
        found = found or [c for c in self.kinds if c.strip().casefold() == name.strip().casefold()]
        if len(found) != 1:
            # The columns are not listed: in a file without a header, they are a customer's row.
            hint = did_you_mean(name, self.kinds) or " None of its columns has a similar name."
            raise InputError(f"{self.name} has no column {name!r}.{hint}")
        return _quoted(found[0]), self.kinds[found[0]]

    def first(
        self, value: Expression, where: Expression, spans: Sequence[Span] | None = None
    ) -> Any:
        found = self.warehouse.rows(self.select(value, spans=spans).where(where).limit(1))
        return found[0][0] if found else None

    def distinct(
        self, values: Sequence[Expression], spans: Sequence[Span] | None, limit: int
    ) -> Sequence[Any]:
        labelled = (value.label(f"k{i}") for i, value in enumerate(values))
        return self.warehouse.rows(self.select(*labelled, spans=spans).distinct().limit(limit))

    def number(self, name: str) -> Expression:
        column, kind = self.column(name)
        if kind in ("date", "timestamp", "zoned"):
            raise InputError(f"{name} is declared numeric, but holds dates.")
        return read.number(self.dialect, column, kind)

    def not_a_number(self, name: str) -> Expression | None:
        """Rows with text in a numeric column; None where its type rules that out."""
        column, kind = self.column(name)
        return read.not_a_number(self.dialect, column) if kind in ("text", "any") else None

    def key(self, name: str, labels: Collection[str] = ()) -> Key:
        """A column as categories. A value spelt exactly as one of `labels` keeps that label.

        Pass a baseline's labels: they are matched quickly, and one frozen as " a" keeps its rows.
        """
        as_written = labels_column(name)  # a text file's, where conditions or sums need numbers
        column = self.column(as_written if as_written in self.kinds else name)
        return read.key(self.dialect, *column, labels)

    def category_rows(self, name: str, spans: Sequence[Span] | None) -> sa.Subquery:
        """Each category `k` with its rows `n`. Each spelling is counted, then tidied once."""
        key = self.key(name)
        (held,) = self.select(key.held.label("k"), spans=spans).subquery("held").c
        spelt = sa.select(held, sa.func.count().label("n")).group_by(held).subquery("spelt")
        k, n = sa.select(key.tidy(spelt.c.k).label("k"), spelt.c.n).subquery("tidied").c
        # A plain filter for nulls would be moved to the table, and tidy every row again.
        summed = sa.select(k, sa.func.sum(n).label("n")).group_by(k).having(sa.func.count(k) > ZERO)
        return summed.subquery("categories")

    @property
    def time(self) -> TimeColumn:
        return self.time_column(self.monitor.source.time)

    def time_column(self, name: str) -> TimeColumn:
        if name not in self._times:
            self._times[name] = read_time(self, name)
        return self._times[name]


def _quoted(name: str) -> Expression:
    return sa.column(sa.quoted_name(name, True))
