"""Indicators, transitions and vintages are the same on every engine, and fail alone."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import numpy as np
import pytest

from monitoring.measures.indicators import INDICATORS
from monitoring.measures.vintages import VINTAGES
from monitoring.model.periods import Period, Span, add_months
from monitoring.model.sums import TOTAL, ByAge, ByCondition, Sums, Term
from monitoring.sources.warehouse import summing
from tests import accounts
from tests.accounts import STATES, month
from tests.project import Project
from tests.warehouse.engines import DAY, SERVED, on

SPAN = Period.day.span(DAY)
KINDS = {"day": "date", "id": "integer", "balance": "double", "x": "double"}


def added(relation, subjects, spans=(SPAN,), measure=INDICATORS):
    return [one[measure.name] for one in summing.add_up(relation, {measure: subjects}, spans)]


def total(engine, kind, values):
    relation = engine.relation(engine.load({"x": (kind, values)}))
    (counts,) = added(relation, {"x": (sums := Sums("x", terms=(Term("x"),)))})
    engine.opened.close()
    billions, units, billionths = counts.of("x")[0, -3:].tolist()
    assert not counts.errors
    assert sums.read(counts.of("x")).having[0, TOTAL] == sum(v is not None for v in values)
    return billions * 10**9 + units + Decimal(billionths) / 10**9


def test_sums_are_exact_in_any_order(engine):
    random = np.random.default_rng(0)
    cents = (random.choice([-1, 1, 1], 400) * 10 ** random.uniform(0, 15.3, 400)).astype(int)
    amounts = [Decimal(one) / 100 for one in [*cents.tolist(), *[10**15 + 1] * 100]]
    assert sum(amounts) > 10**15
    for some in (amounts, sorted(amounts)):
        assert total(engine, "double", [*map(float, some), None]) == sum(amounts)
    small = [one for one in amounts if abs(one) < 10**10]
    assert total(engine, "decimal", [*small, None]) == sum(small)
    assert total(engine, "text", [*map(str, small)]) == sum(small)
    assert total(engine, "integer", [10**15 + 1] * 20) == 20 * (10**15 + 1)


def test_a_bad_amount_or_condition_is_its_own_error_in_its_own_period(engine):
    days = [DAY] * 6 + [DAY + timedelta(1)] * 6
    columns = {
        "day": ("date", days),
        "x": ("double", [1.0] * 11 + [1e300]),
        "note": ("text", ["2"] * 7 + ["unpaid"] * 5),
    }
    subjects = {
        "sound": ByCondition(sql="x < 2 -- a comment"),
        "huge": Sums("x", terms=(Term("x"),)),
        "text": Sums("note", terms=(Term("note"),)),
        "absent": Sums("y", terms=(Term("y"),)),
        "typo": ByCondition(sql="z > 1"),
        "syntax": ByCondition(sql="x >"),
        "aggregate": ByCondition(sql="avg(x) > 0"),
    }
    relation = engine.relation(engine.load(columns), {"x": "numeric", "note": "numeric"})
    first, second = added(relation, subjects, Span(DAY, DAY + timedelta(2)).days())
    assert first.errors.keys() == {"absent", "typo", "syntax", "aggregate"}
    assert first.errors["typo"].startswith("The condition `z > 1` cannot be used. ")
    assert "masked" not in first.errors["typo"]
    assert second.errors["text"] == "note is an amount, but holds the text 'unpaid'."
    assert second.errors["huge"].startswith("x is infinite in some rows, or 10^18 or more")
    assert [one.of("sound")[0].tolist() for one in (first, second)] == [[6, 0, 0, 6], [5, 1, 0, 6]]
    assert subjects["text"].read(first.of("text")).sums[0, TOTAL] == 12


@on("postgres", "duckdb", "trino")
def test_a_condition_that_fails_on_some_rows_spoils_only_their_period(engine):
    days = Span(DAY, DAY + timedelta(4)).days()
    columns = {"day": ("date", [d.start for d in days]), "x": ("text", ["1", "2", "Jo Ng", "4"])}
    subjects = {"cast": ByCondition(sql="CAST(x AS INTEGER) > 1"), "ok": ByCondition(sql="x = '1'")}
    found = added(engine.relation(engine.load(columns)), subjects, days)
    assert [[*one.errors] for one in found] == [[], [], ["cast"], []]
    assert [one.of("cast")[0, 0] for one in found] == [0, 1, 0, 1]
    assert [one.of("ok")[0, 1] for one in found] == [0, 1, 1, 1]


@pytest.mark.parametrize("kind", ["date", "zoned"])
def test_ages_are_calendar_months_with_the_last_day_included(engine, kind):
    random = np.random.default_rng(1)
    days = [date(2023, 1, 1) + timedelta(n) for n in random.integers(730, size=600).tolist()]
    days += [date(2024, 1, 31), date(2023, 1, 30), date(2024, 2, 29)] * 20
    steps = random.integers([1, -1], [15, 2], (len(days), 2)).tolist()
    events = [add_months(day, m) + timedelta(d) for day, (m, d) in zip(days, steps, strict=True)]
    events[:2] = days[0], None

    def held(day):  # late in the evening in New York, which is the next day in UTC
        is_zoned = day and kind == "zoned"
        return datetime(*day.timetuple()[:3], tzinfo=UTC) + timedelta(hours=27) if is_zoned else day

    table = engine.load({"day": ("date", days), "x": (kind, [*map(held, events)])})
    zone = {"timezone": "America/New_York", "source": {"timezone": "UTC"}}
    target = {"event_date": "x", "horizon": "12 months"}
    relation = engine.relation(table, {"day": "categorical"}, target=target, **zone)
    spans = [Period.month.span(one) for one in Period.month.between(min(days), max(days))]
    ages = ByAge("x", months=12)
    for span, counts in zip(spans, added(relation, {"x": ages}, spans, VINTAGES), strict=True):
        own = [(d, e) for d, e in zip(days, events, strict=True) if span.start <= d < span.end]
        expected = [
            [sum(bool(event) and event <= add_months(day, age) for day, event in own), len(own)]
            for age in range(1, 13)
        ]
        assert ages.by_age(counts.of("x")[0]).tolist() == expected


def loaded(engine, tmp_path, frame, **kinds):
    columns = {c: ((KINDS | kinds).get(c, "text"), frame[c].tolist()) for c in frame}
    project = Project(tmp_path)
    project.monitor["source"] = engine.source(engine.load(columns))
    return project


@on(*SERVED, "parquet", "csv")
def test_transitions_equal_a_join_in_memory(engine, tmp_path):
    frame = accounts.snapshots(3, 300).astype({"id": str})
    frame["id"] = ("A-" + frame.id).astype(object).mask(frame.index % 300 == 7, None)
    spelt = frame.assign(bucket=frame.bucket.mask(frame.index % 9 == 0, frame.bucket + " "))
    indicators = {"behind": {"share": "x > 0"}, "mean": {"mean": "x"}}
    project = loaded(engine, tmp_path, spelt, id="text")
    accounts.follow(project, 2, exposure="balance", segments=["region"], indicators=indicators)
    accounts.backfill(project, 2, 2)

    _, before, after = (rows.dropna() for _, rows in frame.groupby("day"))
    joined = before.merge(after[["id", "bucket"]], "left", on="id").fillna("(left)")
    for segment, rows in [(None, joined), ("region=north", joined[joined.region == "north"])]:
        moves = Counter(zip(rows.bucket_x, rows.bucket_y, strict=True))
        found = accounts.cells(project, "transition", month(2), segment)
        assert found == {key: moves[key] / sum(rows.bucket_x == key[0]) for key in found}
        assert len(found) == len(STATES) * 4
        weight = rows.balance.clip(0)[rows.bucket_x == "current"]
        by_exposure = accounts.cells(project, "transition_by_exposure", month(2), segment)
        expected = weight[rows.bucket_y == "current"].sum() / weight.sum()
        assert by_exposure["current", "current"] == pytest.approx(expected, rel=1e-12)
    new = project.result(month(2), "bucket", "new_accounts")
    assert (new["value"], new["detail"]) == (sum(~after.id.isin(before.id)), {"without_id": 2})

    last = frame[frame.day == frame.day.max()]
    for name, values in (("behind", last.x > 0), ("mean", last.x)):
        weighted = np.average(values, weights=last.balance.clip(0))
        for metric, expected in (("indicator", values.mean()), ("indicator_by_exposure", weighted)):
            assert project.result(month(2), name, metric)["value"] == pytest.approx(expected)
    accounts.assert_verifies(project)
