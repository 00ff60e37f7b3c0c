import numpy as np
import pytest
import sqlalchemy as sa

import monitoring
from tests.project import day, loans
from tests.servers import free_port


@pytest.fixture(params=["project", "postgres_project"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_run_stores_what_the_library_computes(either):
    reference, current = loans(range(14)), loans(14, shift=0.5)
    either.load(reference, current)
    either.monitor["target"] = {"column": "bad"}
    either.run(14)
    for name in ("x", "y", "kind"):
        expected, stored = monitoring.psi(reference[name], current[name]), either.result(14, name)
        assert stored["value"] == pytest.approx(expected.value, rel=1e-12)
        assert stored["band"] == expected.band
    expected = monitoring.iv(current["kind"], current["bad"]).value
    assert either.result(14, "kind", "iv")["value"] == pytest.approx(expected)
    assert [either.result(14, name)["significant"] for name in "xy"] == [True, False]


def test_running_again_duplicates_nothing(either):
    either.load(loans(range(15)))
    either.run(14)
    first = either.results()
    either.run(14)
    assert either.results() == first
    assert either.sql("SELECT count(*) FROM monitoring_results", store=True) == [(len(first),)]
    assert either.sql("SELECT count(*) FROM monitoring_revisions", store=True) == [(0,)]


def test_the_baseline_is_frozen_and_versioned(project):
    project.load(loans(range(18)))
    project.run(14)
    bins = project.json("baseline", "show", "loans")
    project.sql(f"UPDATE loans SET x = x * 3 WHERE day <= '{day(13)}'")
    project.monitor["thresholds"] = {"amber": 0.2}
    project.run(15)
    assert (project.result(15)["baseline"], project.result(15)["band"]) == (1, "green")

    project.monitor["features"]["region"] = "categorical"
    project.run(16)
    assert [project.result(n)["baseline"] for n in (14, 15, 16)] == [1, 1, 2]
    after = project.json("baseline", "show", "loans")
    assert [row["bin"] for row in after[: len(bins)]] == [row["bin"] for row in bins]

    project.cli("baseline", "new", "loans", "--by", "risk", "--why", "refit")
    assert project.json("baseline", "show", "loans")[0]["bin"] != bins[0]["bin"]
    assert [(row["created_by"], row["reason"]) for row in project.json("baseline")][1:] == [
        ("monitoring", "The config changed: features."),
        ("risk", "refit"),
    ]
    assert "0 differences" in project.cli("verify").err


def test_history_is_not_overwritten_by_another_period_length(project):
    project.load(loans(range(32)))
    project.run(31)
    project.monitor["period"] = "month"
    assert "new name" in project.run(31, fails=True).err


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("ALTER TABLE loans DROP COLUMN y", "no column 'y'"),
        ("UPDATE loans SET y = 'lots'", "'lots'"),
    ],
)
def test_one_feature_s_failure_is_its_own(project, damage, message):
    project.load(loans(range(14)), loans(14), loans(15, shift=1))
    project.run(14)
    project.sql(damage + f" WHERE day = '{day(15)}'" * damage.startswith("UPDATE"))
    assert message in project.run(15, fails=True).err
    failed = project.result(15, "y")
    assert (failed["status"], failed["value"], failed["band"]) == ("error", None, None)
    assert project.result(15)["band"] == "red"
    assert project.result(14, "y")["status"] == "ok"
    assert {(row["metric"], row["feature"]) for row in project.json("alerts")} == {
        ("psi", "x"),
        ("failure", "y"),
    }
    assert "0 differences" in project.cli("verify").err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"features": {"x": "numeric", "knid": "categorical"}},
            "no column 'knid'. Did you mean 'kind'",
        ),
        ({"features": {"kind": "numeric"}}, "kind is declared numeric, but holds the text"),
        ({"target": {"column": "kind", "event": "a"}}, "must be binary"),
        ({"target": {"column": "x"}}, "must be binary"),
        ({"target": {"column": "region"}}, "must be binary"),
        ({"segments": ["x"]}, "more than 100 values"),
        (
            {"reference": {"from": "2020-01-01", "to": "2020-01-31"}},
            "2020-01-01 to 2020-01-31) is empty",
        ),
        ({"reference": {"where": "kind = 'z'"}}, "where kind = 'z') is empty"),
        ({"reference": {"from": "2024-01-01", "to": "2999-01-01"}}, "not over yet"),
        ({"reference": {"table": "lones"}}, "lones"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(either, change, message):
    either.load(loans(range(15), rows=50))
    either.monitor |= change
    (line,) = either.run(14, fails=True).err.splitlines()
    assert line.startswith("Error: Monitor loans: ")
    assert message in line
    assert either.results() == either.json("baseline") == []


@pytest.mark.parametrize("which", ["store", "url"])
def test_an_unreachable_database_is_named_without_its_password(project, which):
    url = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db"
    (project.settings if which == "store" else project.monitor["source"])[which] = url
    error = project.run(14, fails=True).err
    assert "Monitor loans" in error and "127.0.0.1" in error and "hunter2" not in error
    assert not any(b"hunter2" in file.read_bytes() for file in project.folder.glob("*.db"))


def test_odd_names_and_values_just_work(either):
    name, values = 'select "50%": o\'é', ["it's", "100%", ":x", "=1+1", "日本", "<b>", "a\\b"]
    frame = loans(range(15)).assign(kind=lambda f: np.resize(values, len(f)))
    either.load(frame)
    column = name.replace('"', '""').replace("%", "%%" if "postgres" in either.warehouse else "%")
    either.sql(f'ALTER TABLE loans RENAME COLUMN kind TO "{column}"')
    either.monitor |= {"features": {name: "categorical"}, "segments": [name], "min_rows": 0}
    either.run(14)
    assert either.result(14, name)["value"] < 0.001
    segments = {row["segment"] for row in either.results(metric="psi")}
    assert segments == {None, *(f"{name}={value}" for value in values)}


@pytest.mark.parametrize("form", ["csv", "parquet", "query", "connection"])
def test_every_kind_of_source_gives_the_same_results(project, monkeypatch, form):
    frame = loans(range(15))
    project.load(frame)
    project.monitor |= {"target": {"column": "bad"}, "segments": ["region"]}
    project.run(14)
    expected = project.results()
    (project.folder / "monitoring.db").unlink()
    if form in ("csv", "parquet"):
        getattr(frame, f"to_{form}")(project.folder / f"loans.{form}", index=False)
    monkeypatch.setenv("AIRFLOW_CONN_DWH", project.warehouse)
    project.monitor["source"] = {"time": "day"} | {
        "query": {"url": "sqlite:///warehouse.db", "query": "SELECT * FROM loans; "},
        "connection": {"airflow_connection": "dwh", "table": "loans"},
    }.get(form, {"file": f"*.{form}"})
    project.run(14)
    assert project.results() == expected


def test_nulls_are_drift_unless_excluded(project):
    current = loans(14)
    current.loc[:159, ["x", "y"]] = np.nan
    project.load(loans(range(14)), current)
    project.monitor["features"]["y"] = {"type": "numeric", "missing": "exclude"}
    project.run(14)
    x, y = project.result(14), project.result(14, "y")
    assert (x["band"], x["detail"]["bins"][0]["bin"]) == ("red", "(missing)")
    assert (y["band"], y["rows"]) == ("green", 240)
    assert [project.result(14, name, "null_share")["value"] for name in "xy"] == [0.4, 0.4]


def test_an_infinite_psi_is_stored(either):
    either.load(loans(range(14)), loans(14).assign(kind="new"))
    either.monitor["smoothing"] = "none"
    either.run(14)
    assert (either.result(14, "kind")["value"], either.result(14, "kind")["band"]) == (
        "Infinity",
        "red",
    )
    assert "0 differences" in either.cli("verify").err


def test_the_warehouse_is_only_read(postgres_project):
    postgres_project.load(loans(range(15)))
    postgres_project.sql("CREATE SEQUENCE s")
    source = postgres_project.monitor["source"]
    source["query"] = f"SELECT * FROM {source.pop('table')} WHERE nextval('s') > 0"
    assert "read-only" in postgres_project.run(14, fails=True).err


def test_verify_finds_a_changed_result_and_changed_counts(project):
    project.load(loans(range(17)))
    project.backfill(14, 16)
    where = "WHERE period = '{}' AND feature = 'x'"
    project.sql(f"UPDATE monitoring_metrics SET value = 0.5 {where.format(day(14))}", store=True)
    project.sql(f"DELETE FROM monitoring_counts WHERE period = '{day(16)}'", store=True)
    lines = project.cli("verify", fails=True).out.splitlines()[2:]
    assert [line.split()[1] for line in lines] == [str(day(14)), str(day(16))]


def test_a_report_does_not_overwrite_the_store(project):
    project.load(loans(range(15)))
    project.run(14)
    project.cli("report", "--output", project.folder / "monitoring.db", fails=True)
    assert project.result(14)["status"] == "ok"


def test_the_view_has_the_columns_of_the_command(postgres_project):
    postgres_project.load(loans(range(15)))
    postgres_project.run(14)
    engine = sa.create_engine(postgres_project.warehouse, poolclass=sa.NullPool)
    columns = [column["name"] for column in sa.inspect(engine).get_columns("monitoring_results")]
    assert columns == list(postgres_project.json("results")[0])
    assert postgres_project.cli("results", "--format", "csv").out.startswith(",".join(columns))
