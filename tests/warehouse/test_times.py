"""Each row falls on one day: the one that the monitor's time zone gives it."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from monitoring.model.errors import InputError
from monitoring.model.periods import Period, Span
from monitoring.model.privacy import fingerprint
from monitoring.sources.warehouse import volumes
from tests.warehouse.engines import DAY, SERVED, on

# Sao Paulo's clocks changed at midnight: 2018-11-04 began at 01:00, and 2019-02-16 had 25 hours.
ZONE = "America/Sao_Paulo"
DAYS = [
    *Span(date(2018, 11, 3), date(2018, 11, 6)).days(),
    *Span(date(2019, 2, 16), date(2019, 2, 18)).days(),
]
MOMENTS = [
    start + timedelta(hours=hour, microseconds=nudge)
    for start in (datetime(2018, 11, 2, tzinfo=UTC), datetime(2019, 2, 15, tzinfo=UTC))
    for hour in range(120)
    for nudge in (-1, 0)
]


def local(moment, zone=ZONE):
    return moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None)


def with_offset(moment):
    """The same moment, written in one of several ways."""
    shifted = moment.astimezone(timezone(timedelta(minutes=[330, -210, 0, 780][moment.day % 4])))
    return [
        shifted.isoformat(),
        shifted.isoformat(" "),
        f"{shifted:%Y-%m-%dT%H:%M:%S.%f%z}",
        f"{moment:%Y-%m-%dT%H:%M:%S}Z",
        f"{moment:%Y-%m-%d %H:%M:%S}+00",
    ][moment.hour % 5]


def to_the_minute(moment):
    return local(moment, "Asia/Kolkata").isoformat(" T"[moment.hour % 2], "minutes")


# A column's type, how it holds a moment, and the zone of its clock where that is another.
COLUMNS = {
    "dates": ("date", lambda m: local(m).date(), None),
    "dates_beside_a_zone": ("date", lambda m: local(m).date(), "UTC"),
    "timestamps": ("timestamp", local, None),
    "utc_timestamps": ("timestamp", lambda m: local(m, "UTC"), "UTC"),
    "zoned": ("zoned", lambda m: m, None),
    "text_dates": ("text", lambda m: str(local(m).date()), "UTC"),
    "text_local": ("text", lambda m: local(m).isoformat(), None),
    "text_elsewhere": ("text", to_the_minute, "Asia/Kolkata"),
    "text_offsets": ("text", with_offset, None),
    "numbers": ("integer", lambda m: int(f"{local(m):%Y%m%d}"), None),
}


def rows_by_span(relation, spans):
    return [volume.rows for _, volume in volumes.measure(relation, spans)]


@on(*SERVED)
def test_every_kind_of_time_column(engine):
    stored = {n: (kind, [None, *map(held, MOMENTS)]) for n, (kind, held, _) in COLUMNS.items()}
    table = engine.load(stored)
    days = Counter(local(moment).date() for moment in MOMENTS)
    expected = [days[span.start] for span in DAYS]
    assert expected == [48, 46, 48, 50, 48]
    found = {}
    for name, (_, _, stored_in) in COLUMNS.items():
        source = {"time": name, "timezone": stored_in}
        relation = engine.relation(table, source=source, timezone=ZONE)
        found[name] = rows_by_span(relation, DAYS), volumes.undated_rows(relation)
        engine.opened.close()
    assert found == dict.fromkeys(COLUMNS, (expected, 1))


@on("parquet")
@pytest.mark.parametrize("name", ["dates", "timestamps", "utc_timestamps", "zoned"])
def test_a_files_time_columns(engine, name):
    kind, held, stored_in = COLUMNS[name]
    table = engine.load({"day": (kind, [*map(held, MOMENTS)])})
    relation = engine.relation(table, source={"timezone": stored_in}, timezone=ZONE)
    assert rows_by_span(relation, DAYS) == [48, 46, 48, 50, 48]


@on(*SERVED)
def test_month_stamps_and_stand_ins_for_null(engine):
    table = engine.load({"day": ("integer", [0, 202401, 202402, 202402, None])})
    relation = engine.relation(table)
    months = [Period.month.span(date(2024, month, 1)) for month in (1, 2, 3)]
    assert rows_by_span(relation, months) == [1, 2, 0]
    assert volumes.undated_rows(relation) == 2


@on(*SERVED)
def test_text_that_mixes_forms_is_read_only_where_they_mean_the_same(engine):
    mixed = ["2024-01-01", "2024-01-01 23:59:59", "2024-01-02T01:00:00+02:00", "2024-01-02", ""]
    table, day = engine.load({"day": ("text", mixed)}), [Period.day.span(DAY)]
    assert rows_by_span(engine.relation(table), day) == [3]
    engine.opened.close()
    with pytest.raises(InputError, match=r"mixes '9999-99-99' \(masked\) and '9999-") as refusal:
        rows_by_span(engine.relation(table, timezone=ZONE), day)
    assert "mixes '2024-01-01' and '2024-01-01 23:59:59' and" in refusal.value.in_full


@on(*SERVED)
def test_what_is_not_a_time_is_refused(engine):
    columns = {
        "slashes": ("text", ["2024-01-01", "01/02/2024"]),
        "named_zone": ("text", ["2024-01-01 10:00:00", "2024-01-01 23:00:00 EST"]),
        "seconds": ("integer", [1704067200, 1704067200]),
    }
    table = engine.load(columns)
    for name, (_, values) in columns.items():
        with pytest.raises(InputError, match=f"time column {name} holds '99") as refusal:
            rows_by_span(engine.relation(table, source={"time": name}), DAYS)
        assert str(values[1]) not in str(refusal.value)
        assert f"holds '{values[1]}'" in refusal.value.in_full
        engine.opened.close()


def test_years_of_days_in_one_query(engine):
    spans = Span(DAY, date(2027, 1, 1)).days()
    table = engine.load(
        {"day": ("date", [s.start for i, s in enumerate(spans) for _ in range(i % 3)])}
    )
    assert rows_by_span(engine.relation(table), spans) == [i % 3 for i in range(len(spans))]


def test_a_snapshot_table_gives_each_periods_last_day_with_rows(engine):
    days = [date(2024, 1, 5), date(2024, 1, 30), date(2024, 1, 30), date(2024, 3, 31)]
    table = engine.load({"day": ("date", days), "at": ("date", days)})
    relation = engine.relation(table, source={"updated": "at"}, kind="snapshot")
    measured = volumes.measure(relation, [Period.month.span(date(2024, m, 1)) for m in (1, 2, 3)])
    assert [(str(span), *volume[:2]) for span, volume in measured] == [
        ("2024-01-30", 2, fingerprint("2024-01-30")),
        ("2024-02-29", 0, None),
        ("2024-03-31", 1, fingerprint("2024-03-31")),
    ]
