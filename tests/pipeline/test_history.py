from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pandas as pd
import pytest

import monitoring
from monitoring.config.loading import load
from monitoring.pipeline import planning, recounting, steps
from monitoring.pipeline.job import open_job
from tests import servers
from tests.project import day, loans

EDGES = [-1, 0, 1]


def psi_of(reference, current):
    return pytest.approx(monitoring.psi(reference["x"], current["x"], edges=EDGES).value)


@pytest.fixture
def edged(project):
    project.monitor["features"] = {"x": {"type": "numeric", "edges": EDGES}}
    return project


def test_any_order_leaves_the_same_results(postgres_project, postgres_server, monkeypatch):
    project, days = postgres_project, range(14, 30)
    quiet = [n for n in range(20) if n != 17]
    project.load(
        loans(quiet, rows=150), loans([20, 21, 23, 24], 150, shift=1), loans(range(25, 30), 150)
    )
    project.monitor |= {"segments": ["region"], "target": {"column": "bad"}}

    def run(number):
        with open_job(load(project.path), "loans") as job:
            steps.run(job, day(number + 1))

    def in_chunks():
        monkeypatch.setattr(planning, "CHUNK_PERIODS", 3)
        project.backfill(14, 29)

    def ten_at_once():
        with ThreadPoolExecutor(10) as pool:
            list(pool.map(run, days))

    found = []
    for way in (
        lambda: project.backfill(14, 29),
        lambda: [run(number) for number in days],
        lambda: [run(number) for number in reversed(days)],
        ten_at_once,
        in_chunks,
        lambda: [run(14), run(29)],
    ):
        project.settings["store"] = servers.new_database(postgres_server)
        project.write()
        way()
        found.append(project.results())
        assert "0 differences" in project.cli("verify").err
    assert all(results == found[0] for results in found[1:])
    assert project.result(24)["since"] == str(day(20))


def test_a_backfill_resumes_and_restates_only_when_asked(project):
    project.load(loans(range(20)))
    project.backfill(14, 16)
    project.sql(f"UPDATE loans SET x = x + 2 WHERE day > '{day(13)}'")
    project.backfill(14, 19)
    assert [project.result(n)["band"] for n in (16, 17)] == ["green", "red"]
    project.monitor["thresholds"] = {"amber": 1e-9}
    project.backfill(14, 16)
    assert project.result(16)["band"] == "amber"
    project.backfill(14, 16, "--restate")
    assert project.result(16)["band"] == "red"
    assert project.result(19)["since"] == str(day(14))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["backfill", "--from", "2024-02-01", "--to", "2024-01-01"], "reversed"),
        (["backfill", "--from", "2024-02-01", "--to", "2999-01-01"], "future"),
        (["backfill", "--from", "1900-01-01", "--to", "2024-01-01"], "at most 20,000"),
        (["run", "--as-of", "2999-01-01"], "future"),
        (["run", "lones"], "Did you mean 'loans'"),
    ],
)
def test_impossible_requests_are_refused(project, arguments, message):
    assert message in project.cli(*arguments, fails=True).err


def test_small_periods_are_pooled_but_never_into_the_reference(edged):
    edged.load(loans(range(20), rows=80))
    edged.backfill(14, 19)
    spans = [(r["window_start"], r["rows"]) for r in edged.results(metric="psi")]
    starts, rows = [14, 14, 14, 15, 16, 17], [80, 160, 240, 240, 240, 240]
    assert spans == [(str(day(n)), count) for n, count in zip(starts, rows, strict=True)]
    assert edged.result(19)["value"] == psi_of(loans(range(14), 80), loans([17, 18, 19], 80))


def test_a_trailing_window_is_a_sum_of_counts(edged):
    edged.load(loans(range(19)), loans(19, shift=1))
    edged.monitor["window"] = 3
    edged.run(19)
    window = pd.concat([loans([17, 18]), loans(19, shift=1)])
    assert edged.result(19)["value"] == psi_of(loans(range(14)), window)


def test_a_snapshot_takes_the_last_day_and_is_never_pooled(edged):
    edged.load(loans(range(19), rows=100), loans(19, rows=100, shift=1))
    edged.monitor |= {"kind": "snapshot", "period": "week", "window": 2}
    edged.run(20)
    result = edged.result(14)
    assert (result["rows"], result["reference_rows"]) == (100, 100)
    assert result["value"] == psi_of(loans(13, 100), loans(19, 100, shift=1))


def test_a_rolling_reference_excludes_the_period_under_test(edged):
    edged.load(loans(range(20)), loans(20, shift=1))
    edged.monitor["reference"]["rolling"] = 3
    edged.run(20)
    assert edged.result(20)["value"] == psi_of(loans([17, 18, 19]), loans(20, shift=1))
    assert edged.result(20)["detail"]["reference"] == f"{day(17)} to {day(19)}"


def test_the_same_period_a_year_before(edged):
    edged.load(loans(range(14)), loans(20, shift=1), loans([386, 387], shift=1))
    edged.monitor["reference"]["rolling"] = "year_before"
    edged.backfill(386, 387)
    assert day(386) == date(2025, 1, 21)
    assert edged.result(386)["value"] == psi_of(loans(20, shift=1), loans(386, shift=1))
    assert (edged.result(387)["status"], edged.result(387)["value"]) == ("no_data", None)


def test_the_reference_may_be_another_table_and_a_filter(edged):
    sample = loans(0, rows=3000, shift=1).drop(columns="day")
    edged.load(sample, table="development")
    edged.load(loans(14))
    edged.monitor["reference"] = {"table": "development", "where": "region LIKE 'n%'"}
    edged.run(14)
    assert edged.result(14)["value"] == psi_of(sample[sample.region == "north"], loans(14))


def test_segments_are_compared_with_their_own_reference_rows(edged):
    reference, current = loans(range(14)), loans(14, rows=900)
    reference.loc[reference.kind == "c", "region"] = None
    reference.loc[reference.kind == "b", "region"] = "west"
    current.loc[current.kind == "c", "region"] = None
    current.loc[current.kind == "b", "region"] = "east"
    current.loc[current.region == "north", "x"] += 1
    edged.load(reference, current)
    edged.monitor["segments"] = ["region", "kind"]
    edged.run(14)
    found = {r["segment"]: r for r in edged.results(metric="psi")}
    north = (frame[frame.region == "north"] for frame in (reference, current))
    assert found["region=north"]["value"] == psi_of(*north)
    assert [found[f"region={name}"]["band"] for name in ("south", "(missing)")] == ["green"] * 2
    new, gone = found["region=east"], found["region=west"]
    assert new["value"] == psi_of(reference, current[current.region == "east"])
    assert "compared with the whole reference" in new["detail"]["message"]
    assert (gone["status"], gone["value"], gone["rows"]) == ("no_data", None, 0)
    assert sum(found[f"kind={kind}"]["rows"] for kind in "abc") == 900


@pytest.mark.parametrize(("cause", "share"), [("mix", 1), ("within", 0)])
def test_a_change_of_mix_is_told_from_a_change_within_segments(project, cause, share):
    reference, current = loans(range(14)), loans(14, rows=8000, shift=0.7 * (cause == "within"))
    for frame in (reference, current):
        frame.loc[frame.region == "north", "x"] += 2
    if cause == "mix":
        current = current[(current.region == "north") | (current.index < 800)]
    project.load(reference, current)
    project.monitor["segments"] = ["region", "kind"]
    project.run(14)
    mix = project.result(14)["detail"]["mix"]
    assert mix == pytest.approx({"region": share, "kind": 0}, abs=0.08)


def test_a_gradual_drift_s_onset_precedes_its_band(project):
    project.load(
        loans(range(20), 3000), *(loans(n, 3000, shift=0.1 * (n - 19)) for n in range(20, 26))
    )
    project.backfill(14, 25)
    assert project.result(21)["band"] == "green"
    assert project.result(25)["since"] == str(day(21))


@pytest.mark.parametrize("large", [False, True])
def test_late_rows_are_recounted_and_the_revision_recorded(project, monkeypatch, large):
    monkeypatch.setattr(recounting, "RECOUNT_ROWS", 0 if large else 100_000)
    project.load(loans(range(14)), loans(14, rows=60), loans(15), loans(16))
    project.monitor["window"] = 2
    project.run(14)
    project.run(15)
    partial = project.result(14)
    assert (partial["status"], partial["band"]) == ("incomplete", None)
    assert project.result(15)["rows"] == 400
    project.load(loans(14, rows=340, seed=1))
    project.run(16)
    assert (project.result(14)["status"], project.result(15)["rows"]) == ("ok", 800)
    revised = "SELECT period, rows_before, rows_after FROM monitoring_revisions ORDER BY period"
    assert project.sql(revised, store=True) == [(str(day(14)), 60, 400), (str(day(15)), 400, 400)]
    assert "0 differences" in project.cli("verify").err


@pytest.mark.parametrize("large", [False, True])
def test_edited_rows_are_found(project, monkeypatch, large):
    project.load(loans(range(16)).assign(changed="2024-01-01"))
    if large:
        monkeypatch.setattr(recounting, "RECOUNT_ROWS", 0)
        project.monitor["source"]["updated"] = "changed"
    project.run(14)
    project.sql(f"UPDATE loans SET x = x + 2, changed = '2024-02-01' WHERE day = '{day(14)}'")
    project.run(15)
    assert project.result(14)["band"] == "red"


def test_a_table_that_keeps_only_recent_rows_keeps_its_history(project):
    project.load(loans(range(15)))
    project.run(14)
    before = project.result(14)
    for number in (15, 16):
        project.load(loans(number), if_exists="replace")
        project.run(number)
    assert project.result(14) == before
    assert [project.result(number)["status"] for number in (15, 16)] == ["ok", "ok"]


def test_purged_rows_take_nothing_with_them_unless_restated(project):
    project.load(loans(range(17)))
    project.monitor["target"] = {"column": "bad"}
    project.backfill(14, 16)
    before, rows = project.result(14), project.result(16)["reference_rows"]
    project.sql(f"DELETE FROM loans WHERE day BETWEEN '{day(1)}' AND '{day(14)}'")
    project.monitor["segments"] = ["region"]
    assert "400 of its 5,600 rows" in project.backfill(14, 16, fails=True).err

    project.monitor |= {"features": {"kind": "categorical", "x": "numeric"}, "segments": []}
    kind = project.result(16, "kind", "iv")
    assert "keep their results" in project.backfill(14, 16).err
    project.run(14)
    assert project.result(14) == before
    assert (project.result(16)["baseline"], project.result(16)["reference_rows"]) == (2, rows)
    assert project.result(16, "kind", "iv") == kind | {"baseline": 2}
    project.backfill(14, 14, "--restate")
    assert project.result(14)["status"] == "no_data"


@pytest.mark.parametrize("kind", ["flow", "snapshot"])
def test_a_month_whose_feed_stopped_early_is_incomplete(project, kind):
    project.load(loans(range(141), rows=20))  # to 20 May
    project.monitor |= {"period": "month", "kind": kind}
    project.cli("backfill", "--from", "2024-04-01", "--to", "2024-05-31")
    assert [project.result(date(2024, m, 1))["status"] for m in (4, 5)] == ["ok", "incomplete"]


def test_rows_of_a_file_with_no_date_are_reported(project):
    frame = loans(range(15))
    frame.loc[:2, "day"] = None
    frame.to_csv(project.folder / "loans.csv", index=False)
    project.monitor["source"] = {"file": "loans.csv", "time": "day"}
    assert "3 rows have no day" in project.run(14).err


def test_the_readiness_query_overrides_the_guess(project):
    project.load(loans(range(14)), loans(14, rows=50), loans([15, 16]))
    project.load(pd.DataFrame({"day": [day(14), day(16)]}), table="loads")
    project.monitor["source"]["ready"] = (
        "SELECT count(*) FROM loads WHERE day >= :start AND day < :end"
    )
    project.backfill(14, 15)
    assert [project.result(n)["status"] for n in (14, 15)] == ["ok", "incomplete"]
    with open_job(load(project.path), "loans") as job:
        assert [steps.data_is_ready(job, day(n + 1)) for n in (14, 15)] == [True, False]
    project.load(pd.DataFrame({"day": [day(15)]}), table="loads")
    project.run(16)
    assert project.result(15)["status"] == "ok"
