"""The reference rows that bin edges are fitted on. The counts themselves are always exact."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import sqlalchemy as sa

from monitoring.model.arrays import Array
from monitoring.model.periods import Span
from monitoring.sources.warehouse.expressions import Expression, Filled, verbatim
from monitoring.sources.warehouse.relation import Relation

SAMPLE_ROWS = 100_000

# Row n is kept if the fraction of n times the golden ratio is small. That spreads evenly, follows
# no cycle in the table, and gives the same sample every time.
_MODULUS = 2**24
_GOLDEN = 10_368_889


def sample(
    relation: Relation, values: Sequence[Expression], spans: Sequence[Span] | None, rows: int
) -> Array:
    """Numbers from all `rows` rows or about SAMPLE_ROWS of them: a row per value, NaN for null."""
    dialect = relation.dialect
    labelled = [value.label(f"v{i}") for i, value in enumerate(values)]
    reference = relation.select(*labelled, spans=spans).subquery("reference")
    columns = list(reference.c)
    statement = sa.select(*dialect.packed(columns)).select_from(reference)
    if rows > SAMPLE_ROWS:
        place = sa.func.row_number().over(order_by=None if dialect.scans_in_order else columns)
        numbered = sa.select(*columns, place.label("n")).subquery("numbered")
        *columns, number = numbered.c
        spread = Filled(dialect.modulo, number * verbatim(_GOLDEN), verbatim(_MODULUS))
        statement = (
            sa.select(*dialect.packed(columns))
            .select_from(numbered)
            .where(spread < verbatim(_MODULUS * SAMPLE_ROWS // rows))
        )
    batches = map(dialect.unpacked, relation.warehouse.batches(statement, 2000))
    return np.fromiter(chain.from_iterable(batches), np.dtype((float, (len(values),)))).T
