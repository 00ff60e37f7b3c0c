"""Run tallies over the rows of each period and group, in as few queries as the engine allows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from monitoring.model.arrays import Array
from monitoring.model.periods import Span
from monitoring.sources.warehouse.expressions import ONE, Expression
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.tallies import BinTally

Values = tuple[Any, ...]


class DataChangedError(Exception):
    """Two queries saw different rows, as they can on an engine without snapshots."""


class Group(NamedTuple):
    """`position` is that of its span, and `flagged` names the flags that any of its rows raised."""

    position: int
    keys: list[Values]
    counts: Array
    flagged: list[str]


def count_groups(
    relation: Relation,
    spans: Sequence[Span] | None,
    by: Sequence[Sequence[Expression]],
    width: int,
    tallies: Sequence[tuple[slice | Array, BinTally]],
    flags: Mapping[str, BinTally],
) -> Iterator[Group]:
    """Each tally fills its places in a row that wide. A group's `keys` are nested as `by` is."""
    dated = [relation.time.position(spans)] if spans and len(spans) > 1 else []
    keys = [*dated, *(key for some in by for key in some)]
    sizes, counted = _fetch(relation, spans, keys, [*(t for _, t in tallies), *flags.values()])
    if not sizes:
        return
    counts = np.zeros((len(sizes), width), dtype=np.int64)
    counts[:, 0] = list(sizes.values())
    for (place, _), found in zip(tallies, counted, strict=False):
        counts[:, place] = found
    raised = {n: f for n, f in zip(flags, counted[len(tallies) :], strict=True) if f[:, 0].any()}
    for row, values in enumerate(map(iter, sizes)):
        position = next(values) if dated else 0
        nested = [tuple(islice(values, len(some))) for some in by]
        yield Group(position, nested, counts[row], [n for n, f in raised.items() if f[row, 0]])


def _fetch(
    relation: Relation,
    spans: Sequence[Span] | None,
    keys: Sequence[Expression],
    tallies: Sequence[BinTally],
) -> tuple[dict[Values, int], list[Array]]:
    """The rows of each group, and each tally's counts with a row per group in that order."""
    sizes: dict[Values, int] = {}
    counted = []
    for number, batch in enumerate(_batches(tallies, relation.dialect.max_aggregates)):
        rows = relation.warehouse.rows(_statement(relation, spans, keys, batch))
        fetched = {row[: len(keys)]: row[len(keys) :] for row in rows}
        if number == 0:
            sizes = {group: row[0] for group, row in fetched.items()}
        elif sizes != {group: row[0] for group, row in fetched.items()}:
            raise DataChangedError
        if not sizes:
            break
        columns = zip(*(fetched[group] for group in sizes), strict=True)
        totals = np.array(next(columns))
        counted += [t.read(list(islice(columns, len(t.tally.aggregates))), totals) for t in batch]
    return sizes, counted


def _batches(tallies: Sequence[BinTally], most: int) -> Iterator[list[BinTally]]:
    """Engines limit a result's columns, so a very wide monitor takes several queries."""
    batch: list[BinTally] = []
    width = 0
    for tally in tallies:
        width += len(tally.tally.aggregates)
        if batch and width > most:
            yield batch
            batch, width = [], len(tally.tally.aggregates)
        batch.append(tally)
    yield batch


def _statement(
    relation: Relation,
    spans: Sequence[Span] | None,
    keys: Sequence[Expression],
    tallies: Sequence[BinTally],
) -> sa.Select[Any]:
    labelled = [key.label(f"g{i}") for i, key in enumerate(keys)]
    grouping: list[Expression] = [sa.column(key.name) for key in labelled]
    inputs = [*labelled, *(column for tally in tallies for column in tally.inputs)]
    rows = relation.select(*inputs or [ONE.label("one")], spans=spans)
    aggregates = [aggregate for tally in tallies for aggregate in tally.tally.aggregates]
    return (
        sa.select(*grouping, sa.func.count(), *aggregates)
        .select_from(relation.dialect.computed_once(rows).subquery("binned"))
        .group_by(*grouping)
    )
