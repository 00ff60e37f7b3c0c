"""Results on books with rhythms, broken periods and slow drifts."""

import pandas as pd
import pytest

from monitoring.measures import past
from monitoring.web.routes import respond
from tests.project import Project, day, loans


def with_weekends(days, rows=600):
    """On a weekend, x is 0.7 sd higher."""
    return pd.concat(loans(n, rows, shift=0.7 * (day(n).weekday() > 4)) for n in days)


@pytest.mark.parametrize("most_cells", [past.MOST_CELLS, 10], ids=["small", "large"])
def test_a_weekend_keeps_its_band_but_is_within_the_noise_shown(project, monkeypatch, most_cells):
    monkeypatch.setattr(past, "MOST_CELLS", most_cells)
    sunday = with_weekends([34])
    project.load(with_weekends(range(34)), sunday.assign(x=sunday.x + (sunday.region == "north")))
    project.monitor |= {"reference": {"from": day(0), "to": day(27)}, "segments": ["region"]}
    project.backfill(28, 34)
    friday, saturday = project.result(32), project.result(33)
    assert (saturday["band"], saturday["significant"]) == ("red", False)
    assert friday["noise_level"] < saturday["value"] < saturday["noise_level"]
    for page in ("feature", "record"):
        body = respond(
            project.path, f"monitors/loans/{page}", f"name=x&period={day(33)}"
        ).body.decode()
        assert f"{saturday['noise_level']:.6f}"[:4] in body
    assert [
        project.result(34, segment=f"region={r}")["significant"] for r in ("north", "south")
    ] == [
        True,
        False,
    ]
    assert [row["period"] for row in project.json("alerts", "replay")] == [str(day(34))]
    assert project.json("alerts", "replay", "--when", "band")[0]["period"] <= str(day(33))
    assert "; 0 differences" in project.cli("verify").err


def test_a_broken_day_stays_out_of_a_rolling_reference_in_any_order(project, tmp_path):
    rows = loans(range(16)), loans(16).assign(x=None), loans(range(17, 20))
    other = Project(tmp_path / "other")
    for one in (project, other):
        one.load(*rows)
        one.monitor["reference"]["rolling"] = 3
    project.backfill(16, 19)
    for number in (19, 17, 16, 18):
        other.backfill(number, number)
    assert project.results() == other.results()
    assert [project.result(n)["band"] for n in range(16, 20)] == ["red", "green", "green", "green"]
    assert project.result(18)["reference_rows"] == 1200
    assert "; 0 differences" in project.cli("verify").err


def test_a_broken_day_stays_out_of_pooled_windows_unless_the_fault_lasts(project):
    rows = [loans(n, 120) for n in range(20)]
    project.load(*(one.assign(x=None) if n in (15, 18, 19) else one for n, one in enumerate(rows)))
    project.backfill(16, 19)
    after, lasting = project.result(16), project.result(19)
    assert (after["band"], after["rows"], after["window_start"]) == ("green", 240, str(day(14)))
    assert lasting["window_start"] == str(day(18))


def test_a_slow_drift_that_a_rolling_reference_follows_is_told(project):
    project.load(loans(range(14), 500), *(loans(n, 500, shift=n / 80 - 0.2) for n in range(14, 60)))
    project.monitor["reference"]["rolling"] = 7
    project.backfill(14, 59)
    opened = [row for row in project.json("alerts", "replay") if row["event"] == "opened"]
    assert [(row["metric"], row["feature"]) for row in opened] == [("psi_frozen", "x")]


def test_pooling_does_not_hide_a_day_just_under_min_rows(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.load(loans(range(14), 190), loans(14, 190, shift=-0.15), loans(15, 190, shift=0.55))
    project.run(15)
    assert (project.result(15)["band"], project.result(15)["rows"]) == ("green", 380)
    assert f"on the 190 rows of {day(15)} alone" in smtp.take()[0].text
    assert project.json("alerts", "replay", "--when", "band") == []


def test_a_quiet_day_that_the_readiness_query_calls_whole_stays_in_windows(project):
    project.load(loans(range(15)), loans(15, rows=60), loans(16))
    project.monitor["window"] = 2
    project.monitor["source"]["ready"] = "SELECT 1"
    project.run(16)
    assert project.result(16)["rows"] == 460


def test_known_values_come_from_recent_periods_if_the_reference_s_table_has_gone(project):
    project.load(loans(range(14)), table="development")
    project.load(loans(range(14, 23)), loans(23).assign(y=lambda f: f.y.mask(f.index < 20, 1e9)))
    project.monitor["reference"] = {"table": "development"}
    project.backfill(14, 22)
    project.sql("UPDATE monitoring_baselines SET known = NULL", store=True)  # as when upgraded
    project.sql("DELETE FROM monitoring_counts WHERE layer LIKE 'known%'", store=True)
    project.sql("DROP TABLE development")
    project.run(23)
    assert [(a["metric"], a["feature"]) for a in project.json("alerts")] == [("out_of_range", "y")]


def test_one_broken_day_does_not_make_its_week_significant(project):
    project.load(loans([*range(20), *range(21, 27)], 200), loans(20, 200).assign(x=None))
    project.backfill(21, 26)
    assert min(project.result(number)["p_value"] for number in range(21, 27)) > 0.01
