"""The store keeps what it replaces, and does not depend on rows that may be pruned."""

import json
from operator import itemgetter

import pytest

from monitoring.metrics.declared import METRICS
from monitoring.web.routes import respond
from tests.project import day
from tests.store.filling import LAST_DAY, fill, load_later, scorecard


def stored(project, query):
    """The query's one value, which is JSON."""
    ((value,),) = project.sql(query, store=True)
    return json.loads(value) if isinstance(value, str) else value


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_restated_period_can_be_shown_as_it_stood(engine, tmp_path, request):
    project = scorecard(tmp_path, request.getfixturevalue(engine) if engine == "postgres" else None)
    project.run(16)
    period, whole = f"period = '{day(16)}'", "layer = 'rows' AND segment = ''"
    then = project.result(16)
    counts = stored(project, f"SELECT bins FROM monitoring_counts WHERE {period} AND {whole}")
    moments = (
        f"SELECT stored_at, judged_at FROM monitoring_evaluations WHERE {period} ORDER BY track"
    )
    drift, (first_stored, never) = project.sql(moments, store=True)
    load_later(project)
    project.run(LAST_DAY)

    assert project.result(16)["value"] != then["value"]
    revision = f"FROM monitoring_revisions WHERE {period} AND track = 'drift'"
    previous = stored(project, f"SELECT previous {revision}")
    key = itemgetter("metric", "feature", "segment")
    (was,) = (row for row in previous["results"] if key(row) == ("psi", "x", ""))
    assert {name: was.get(name) or None for name in then if name != "monitor"} == {
        name: value or None for name, value in then.items() if name != "monitor"
    }
    assert previous["rows"] == 400
    assert counts == stored(
        project, f"SELECT bins FROM monitoring_replaced_counts WHERE {period} AND {whole}"
    )
    still, (stored_at, judged_at) = project.sql(moments, store=True)
    assert (still, stored_at, never) == (drift, first_stored, None)
    assert judged_at > stored_at


def test_results_outlive_their_runs_and_versions_are_not_reused(tmp_path):
    project = scorecard(tmp_path)
    fill(project)
    before = project.results()
    project.sql("DELETE FROM monitoring_runs", store=True)
    assert project.results() == before
    assert project.cli("verify").err.endswith("; 0 differences.\n")
    assert respond(project.path, "monitors/loans/record", "").status == 200

    renew = "baseline", "new", "loans", "--by", "risk", "--why", "a test"
    project.cli(*renew)
    project.sql("DELETE FROM monitoring_baselines WHERE version = 1", store=True)
    assert "baseline 3" in project.cli(*renew).err


def test_every_key_of_a_detail_is_declared(tmp_path):
    project = scorecard(tmp_path)
    fill(project)
    detailed = [row for row in project.results() if row["detail"]]
    assert {row["metric"] for row in detailed} >= {"psi", "iv", "auc", "gini", "ks", "calibration"}
    for row in detailed:
        declared = getattr(METRICS[row["metric"]].detail, "__annotations__", {})
        assert row["detail"].keys() <= {*declared, "message", "in_reference"}
