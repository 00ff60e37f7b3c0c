"""Rare and countless segment values, on each engine."""

from datetime import timedelta

import pytest

from monitoring.model.bins import NumericBins
from monitoring.model.periods import Period
from monitoring.model.segments import WHOLE, Segment
from tests.warehouse.engines import DAY, by_label, count_bins

BINS = {"x": NumericBins((0.5,))}
SPANS = Period.month.span(DAY).days()[:3]


def table_of(engine, kind, *days):
    """`shop` has these values on each day, and `region` is sound throughout."""
    shops = [shop for day in days for shop in day]
    columns = {
        "day": ("date", [DAY + timedelta(n) for n, day in enumerate(days) for _ in day]),
        "x": ("double", [1.0] * len(shops)),
        "shop": (kind, shops),
        "region": ("text", ["north"] * len(shops)),
    }
    return engine.load(columns)


def counted(relation, **options):
    """Each day's counts, which must be the same whether days are counted together or alone."""
    together = count_bins(relation, BINS, SPANS, **options)
    alone = [count_bins(relation, BINS, [s], **options)[0] for s in SPANS]
    assert together == alone
    return together


def rows(counts):
    return {label: layers[0][0] for label, layers in by_label(counts).items()}


@pytest.mark.parametrize(
    ("kind", "values"),
    [("text", ["a", "A", "it's"]), ("float4", [0.7, 1.5, 0.1]), ("integer", [7, 8, 9])],
)
def test_values_that_are_rare_in_their_period_share_a_segment(engine, kind, values):
    first, second, known = values
    days = [first] * 5 + [second] * 4 + [None], [first] + [second] * 5 + [known], []
    relation = engine.relation(table_of(engine, kind, *days), segments=["shop"])
    assert [*map(rows, counted(relation, known_segments=[Segment("shop", str(known))]))] == [
        {"": 10, f"shop={first}": 5, "shop=(other)": 4, "shop=(missing)": 1},
        {"": 7, f"shop={second}": 5, "shop=(other)": 1, f"shop={known}": 1},
        {"": 0},
    ]


def test_the_limit_of_100_values_holds_for_each_period(engine):
    days = [*range(100)] * 5, range(101), [*range(100, 200)] * 5
    relation = engine.relation(table_of(engine, "integer", *days), segments=["shop", "region"])
    before, junk, after = counted(relation)
    assert (
        (len(before.segments), before.segment_errors)
        == (len(after.segments), after.segment_errors)
        == (102, {})
    )
    assert rows(junk) == {"": 101, "region=north": 101}
    assert junk.segments[WHOLE].tolist() == [[101, 0, 101, 0]]
    assert list(junk.segment_errors) == ["shop"]
    assert "shop has more than 100 values in 2024-01-02 (101)" in junk.segment_errors["shop"]


def test_a_dropped_segment_column_leaves_the_rest(engine):
    relation = engine.relation(table_of(engine, "integer", [1] * 5), segments=["gone", "region"])
    counts = counted(relation)[0]
    assert rows(counts) == {"": 5, "region=north": 5}
    assert "has no column 'gone'" in counts.segment_errors["gone"]
