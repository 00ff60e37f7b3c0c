"""What the checks of the feed ask of each engine."""

from datetime import UTC, date, datetime, timedelta

from monitoring.measures.feature_bins import BINS
from monitoring.measures.known_values import HOURS, KNOWN_VALUES
from monitoring.model.bins import CategoryBins, NumericBins
from monitoring.model.periods import Period
from monitoring.sources.warehouse import counting, volumes
from tests.warehouse.engines import DAY, declared

SPANS = [Period.day.span(DAY + timedelta(days)) for days in range(3)]


def test_ranges_codes_and_hours_are_counted_in_the_scan_of_the_bins(engine):
    times = [datetime(*DAY.timetuple()[:3], hour, 59) for hour in (0, 1, 2, 13, 23, 23)]
    table = engine.load(
        {
            "at": ("timestamp", times),
            "zoned": ("zoned", [time.replace(tzinfo=UTC) for time in times]),
            "written": ("text", [time.isoformat() for time in times]),
            "day": ("date", [DAY] * 6),
            "x": ("double", [-5.0, -1.0, 0.0, 3.0, 1e9, None]),
            "code": ("text", ["C1", " C2 ", "C999", "c1", "O'Neil", None]),
        }
    )
    bins = {"x": NumericBins((0.0,), "right", (-1.0,)), "code": CategoryBins((("C1",),))}
    codes = CategoryBins(((*(f"C{number}" for number in range(1000)), "O'Neil"),))
    known = {"x": NumericBins((0.0, 10.0), special=(-1.0,)), "code": codes}
    by_hour = [2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0]
    for time in ("at", "zoned", "written", "day"):
        relation = engine.relation(table, declared(bins), source={"time": time})
        known = known if time == "at" else {}
        order = {KNOWN_VALUES: KNOWN_VALUES.cells(relation.monitor, known)}
        order[BINS] = BINS.cells(relation.monitor, bins)
        (found,) = counting.count(relation, order, SPANS[:1])
        relation.warehouse.close()
        assert found[KNOWN_VALUES.name].of(HOURS)[0].tolist() == (
            [0] * 13 if time == "day" else by_hour
        )
        assert found[BINS.name].of("x")[0].tolist() == [2, 2, 1, 1]
        for name, counts in {"x": [1, 2, 1, 1, 1], "code": [4, 1, 1]}.items() if known else ():
            assert found[KNOWN_VALUES.name].of(name)[0].tolist() == counts


def test_repeated_ids_and_undated_rows(engine):
    days = [DAY + timedelta(number) for number in (0, 0, 0, 1, 1, 1, 1, 2, 2)]
    ids = ["a", "a", "b", "a", "A", "", "", "b", None]
    table = engine.load(
        {
            "day": ("date", [*days, None, None, date(2099, 1, 1)]),
            "loan": ("text", [*ids, "a", "z", "z"]),
            "x": ("double", [1.0] * 12),
        }
    )
    relation = engine.relation(table, source={"id": "loan"})
    assert volumes.repeated_ids(relation, "loan", SPANS) == [(1, 0), (0, 1), (0, 0)]
    assert volumes.undated_rows(relation) == 2
    assert volumes.undated_rows(relation, or_from=date(2090, 1, 1)) == 3
