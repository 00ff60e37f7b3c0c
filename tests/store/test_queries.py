from collections import Counter

import pandas as pd
import pytest

from tests import servers
from tests.project import Project, day, loans
from tests.store.filling import LAST_DAY, as_role, fill, postgres_client, scorecard, scored
from tests.store.regenerate import SQL


def query(project, name):
    return project.sql((SQL / "queries" / f"{name}.sql").read_text(), store=True)


@pytest.fixture(scope="module")
def filled(postgres_server, tmp_path_factory):
    """As the analyst sees it."""
    url = servers.new_database(postgres_server)
    postgres_client("psql", url, "-f", SQL / "roles.sql")
    project = scorecard(tmp_path_factory.mktemp("filled"), as_role(url, "monitoring_runner"))
    fill(project)
    project.settings["store"] = as_role(url, "monitoring_analyst")
    return project


@pytest.mark.parametrize("name", sorted(path.stem for path in SQL.glob("queries/*.sql")))
def test_each_query_gives_the_analyst_rows(filled, name):
    assert query(filled, name)


def test_the_summaries_agree_with_the_results(filled):
    latest = filled.results(period=day(LAST_DAY), metric="psi", segment=None)
    assert [(row.feature, row.psi) for row in query(filled, "latest_results")] == [
        (row["feature"], row["value"]) for row in sorted(latest, key=lambda row: -row["value"])
    ]
    bands, last = Counter(row["band"] for row in latest), query(filled, "band_history")[-1]
    assert (last.green, last.amber, last.red) == (bands["green"], bands["amber"], bands["red"])
    assert {row.feature for row in query(filled, "open_alerts")} >= {"x", "pd"}
    for row in query(filled, "iv_change"):
        assert row.iv == filled.result(16, row.feature, "iv")["value"]
    (late,) = (
        row
        for row in query(filled, "restated_results")
        if (row.metric, row.feature, row.segment) == ("psi", "x", None)
    )
    assert (late.rows_before, late.rows_after) == (400, 440)
    assert late.value_after == pytest.approx(filled.result(16)["value"], abs=1e-9)


def test_bin_counts_are_those_of_the_rows(filled):
    def counts(frame):
        edges = [-float("inf"), -1, 0, 1, float("inf")]
        return [*pd.cut(frame.x[frame.region == "north"], edges).value_counts(sort=False), 0]

    wanted = day(LAST_DAY), "region=north", "x"
    rows = [r for r in query(filled, "bin_counts") if (r.period, r.segment, r.feature) == wanted]
    assert [r.label for r in rows] == ["(-inf, -1)", "[-1, 0)", "[0, 1)", "[1, inf)", "(missing)"]
    assert [r.rows for r in rows] == counts(scored(LAST_DAY, shift=1))
    assert [r.reference_rows for r in rows] == counts(scored(range(14)))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"smoothing": "additive", "alpha": 2, "window": 3},
        {"smoothing": "floor", "missing": "exclude"},
        {"smoothing": "none"},
        {"reference": {"from": day(0), "to": day(13), "rolling": 4}},
    ],
    ids=str,
)
def test_psi_in_sql_equals_the_stored_value(tmp_path, postgres, options):
    project, changed = Project(tmp_path), loans(range(17, 20), rows=150, shift=2)
    changed.loc[::7, ["y", "kind"]] = None, "new"
    changed.loc[changed.day == day(19), "region"] = "east"
    project.load(loans(range(17), rows=150), changed)
    project.settings["store"] = postgres
    project.monitor |= {"segments": ["region"], **options}
    project.backfill(14, 19)
    rows = query(project, "psi_from_counts")
    assert len(rows) == len(project.results(metric="psi", status="ok")) == (5 * 3 + 2) * 3
    assert [row.recomputed for row in rows] == pytest.approx([r.stored for r in rows], rel=1e-9)
