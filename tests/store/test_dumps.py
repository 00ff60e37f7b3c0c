"""A store of every format so far must open in this release."""

import json
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from monitoring.store.tables import SCHEMA_VERSION, metadata
from monitoring.web.routes import respond
from tests.project import day
from tests.store.filling import LAST_DAY, load_later, postgres_client, scorecard, scored
from tests.store.regenerate import DUMPS

FORMATS = sorted({SCHEMA_VERSION, *(folder.name for folder in DUMPS.iterdir())})


def restored(format, engine, tmp_path, request):
    dump = DUMPS / format / f"{engine}.sql"
    assert dump.stat().st_size < 300_000
    if engine == "postgres":
        project = scorecard(tmp_path, request.getfixturevalue("postgres"))
        postgres_client("psql", project.settings["store"], "-f", dump)
    else:
        project = scorecard(tmp_path)
        with closing(sqlite3.connect(tmp_path / "monitoring.db")) as db:
            db.executescript(dump.read_text())
    return project


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
@pytest.mark.parametrize("format", FORMATS)
def test_a_dump_opens_verifies_and_runs_on(format, engine, tmp_path, request):
    project = restored(format, engine, tmp_path, request)
    for table in metadata.tables if format == SCHEMA_VERSION else ():
        assert project.sql(f"SELECT 1 FROM {table}", store=True), table

    recorded = json.loads((DUMPS / format / "results.json").read_text())
    assert [{key: row[key] for key in recorded[0]} for row in project.results()] == recorded
    assert "; 0 differences" in project.cli("verify").err

    load_later(project)
    project.load(scored(LAST_DAY + 1, shift=1))
    project.run(LAST_DAY + 1)
    result = project.result(LAST_DAY + 1)
    assert (result["band"], result["baseline"]) == ("red", 1)
    assert result["since"] == project.result(LAST_DAY)["period"]
    assert "; 0 differences" in project.cli("verify").err


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_alerts_of_the_first_format_are_told_again_only_when_worse(engine, tmp_path, request):
    project = restored("0001", engine, tmp_path, request)
    project.sql("UPDATE monitoring_alerts SET acknowledged_by = 'risk'", store=True)
    before, logged = project.json("alerts"), project.json("alerts", "log")
    assert len({alert["id"] for alert in before} & {row["alert"] for row in logged}) == 3

    load_later(project)
    project.run(LAST_DAY)
    assert (project.json("alerts"), project.json("alerts", "log")) == (before, logged)

    project.load(scored(LAST_DAY + 1, shift=1).assign(x=None))
    project.run(LAST_DAY + 1)
    news = project.json("alerts", "log")[len(logged) :]
    (worse,) = [row for row in news if row["metric"] == "psi"]
    assert (worse["event"], worse["feature"]) == ("escalated", "x")


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_an_old_acknowledgement_has_no_end_until_it_is_given_one(engine, tmp_path, request):
    project = restored("0003", engine, tmp_path, request)
    project.sql("UPDATE monitoring_alerts SET acknowledged_by = 'risk'", store=True)

    def acknowledgements():
        return {(a["acknowledged_by"], a["acknowledged_until"]) for a in project.json("alerts")}

    assert acknowledgements() == {("risk", None)}
    project.cli("alerts", "ack", "loans", "--until", "2999-01-31", "--by", "ops", "--why", "refit")
    assert acknowledgements() == {("ops", "2999-01-31")}
    assert project.json("alerts", "log")[-1]["event"] == "acknowledged until 2999-01-31"
    assert b"acknowledged by ops until 2999-01-31" in respond(project.path, "", "").body


def test_verify_names_an_earlier_release_s_verdicts_and_still_checks_its_values(tmp_path, request):
    project = restored("0001", "sqlite", tmp_path, request)
    change = "UPDATE monitoring_metrics SET {} WHERE segment = '' AND value > 0 AND metric = '{}'"
    project.sql(change.format("band = 'green', significant = 0", "calibration"), store=True)
    assert "An earlier release judged" in project.cli("verify").err

    project.sql(change.format("value = 2 * value", "calibration"), store=True)
    project.sql(change.format("band = 'amber'", "psi"), store=True)
    found = json.loads(project.cli("verify", "--format", "json", fails=True).out)
    assert {(row["metric"], row["column"]) for row in found} == {
        ("calibration", "value"),
        ("psi", "band"),
    }

    load_later(project)
    project.backfill(16, LAST_DAY, "--as-of", day(LAST_DAY + 1))
    assert project.cli("verify").err.endswith("; 0 differences.\n")


def test_judging_old_results_again_lists_no_revision_where_no_figure_changed(tmp_path, request):
    project = restored("0001", "sqlite", tmp_path, request)
    project.results()  # which migrates the store, as a page does not
    listed = partial(respond, project.path, "monitors/loans/revisions.csv", "")
    before = listed().body
    load_later(project)
    project.backfill(16, LAST_DAY, "--as-of", day(LAST_DAY + 1))
    # Here one small grade no longer stands out from the noise, so its band has changed.
    (added,) = set(listed().body.splitlines()) - set(before.splitlines())
    assert added.startswith(f"{day(16)},outcomes".encode())


@pytest.mark.parametrize("purged", [False, True])
def test_an_old_store_gains_the_checks_of_the_feed_even_without_its_reference(
    purged, tmp_path, request
):
    project = restored("0001", "sqlite", tmp_path, request)
    load_later(project)
    if purged:
        project.sql(f"DELETE FROM loans WHERE day <= '{day(13)}'")
    for number in range(LAST_DAY + 1, LAST_DAY + 7):
        project.load(scored(number))
    frame = scored(LAST_DAY + 7)
    project.load(frame.assign(x=frame.x.mask(frame.index < 20, 999999999)))
    project.run(LAST_DAY + 7)
    assert ("out_of_range", "x") in {(a["metric"], a["feature"]) for a in project.json("alerts")}
    assert project.result(LAST_DAY + 7)["baseline"] == 1
    assert "; 0 differences" in project.cli("verify").err
