"""Look at a table or file that has no config yet. No result grows with its rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

import pandas as pd
import sqlalchemy as sa

from monitoring.config.files import FileOptions
from monitoring.model.periods import Span
from monitoring.sources.files.reader import loaded
from monitoring.sources.warehouse.relation import Relation

_ROWS, _CELLS, _LETTERS, _DAYS = 10_000, 1_000_000, 200, 50_000


def _sample_size(columns: int) -> int:
    return min(_ROWS, _CELLS // columns)


def file_sample(pattern: str, options: FileOptions) -> pd.DataFrame:
    with loaded(pattern, options, "500MB") as connection:
        size = _sample_size(len(connection.table("data").columns))
        connection.execute("SET threads = 1")  # or the sample would vary
        rows = connection.sql(f"FROM data USING SAMPLE reservoir({size} ROWS) REPEATABLE (0)")
        frame: pd.DataFrame = rows.to_arrow_table().to_pandas(date_as_object=False)
    return frame


def table_sample(relation: Relation, span: Span | None = None) -> pd.DataFrame:
    """The first rows that the warehouse finds, so that it need not read the rest."""
    values = []
    for number, name in enumerate(relation.kinds):
        value, kind = relation.column(name)
        if kind in ("text", "any"):
            text = sa.func.substr(relation.dialect.exact_text(value), 1, _LETTERS)
            value = sa.func.nullif(text, "")
        values.append(value.label(f"v{number}"))
    statement = relation.select(*values, spans=span and [span]).limit(_sample_size(len(values)))
    rows = map(tuple, relation.warehouse.rows(statement))
    return pd.DataFrame(rows, columns=list(relation.kinds), dtype=object)


def rows_by_day(relation: Relation) -> Counter[date]:
    value, kind = relation.column(relation.monitor.source.time)
    if kind in ("timestamp", "zoned"):
        value = sa.cast(value, sa.Date)
    elif kind in ("text", "any"):
        value = sa.func.substr(relation.dialect.exact_text(value), 1, len("2026-01-31"))
    days = relation.select(value.label("day")).where(relation.time.value.is_not(None)).subquery()
    statement = sa.select(days.c.day, sa.func.count()).group_by(days.c.day)
    return by_day(relation.warehouse.rows(statement.order_by(days.c.day.desc()).limit(_DAYS)))


def by_day(counted: Iterable[Sequence[Any]]) -> Counter[date]:
    """From values in any form that a time column may take, each with its rows."""
    rows = Counter[date]()
    for value, count in counted:
        if parts := re.match(r"((?:19|2\d)\d\d)-?(\d\d)-?(\d\d)?", str(value)):
            with suppress(ValueError):
                rows[date(*map(int, parts.groups("1")))] += count
    return rows


def stray_text(
    relation: Relation, names: Iterable[str], spans: Sequence[Span] | None = None
) -> dict[str, str]:
    """An example from each of these numeric columns that holds text, found in one scan."""
    examples = {
        name: sa.func.min(sa.case((is_text, relation.key(name).value)))
        for name in names
        if (is_text := relation.not_a_number(name)) is not None
    }
    found, names, most = dict[str, str](), list(examples), relation.dialect.max_aggregates
    for batch in (names[first : first + most] for first in range(0, len(names), most)):
        (row,) = relation.warehouse.rows(relation.select(*map(examples.pop, batch), spans=spans))
        found |= {name: text[:40] for name, text in zip(batch, row, strict=True) if text}
    return found
