import json
import re
import shlex
from datetime import date
from pathlib import Path

import duckdb
import pandas as pd
import pytest
import sqlalchemy as sa

from monitoring.config.loading import load
from monitoring.model.periods import today
from tests.project import day, loans


def proposed(path="monitors.yml"):
    config = load(path)
    return config.monitor(*config.names())


def types(monitor):
    return {name: feature.type for name, feature in monitor.features.items()}


def follow(cli, said):
    """Run the commands that init suggests. Gives the newest PSI results."""
    commands = [shlex.split(one) for one in re.findall(r"(?m)^  monitoring (.*)", said)]
    assert [command[0] for command in commands] == ["check", "backfill", "results", "run"]
    for command in commands:
        cli(*command)
    return [
        row for row in json.loads(cli(*commands[2], "--format", "json")) if row["metric"] == "psi"
    ]


def untidy():
    frame = loans(range(20), rows=200)
    return frame.assign(
        born=date(1980, 5, 17),
        loan_id=frame.index,
        note=[f"called on line {number}" for number in frame.index],
        unused=None,
        income=["unknown" if number == 3999 else str(number % 97) for number in frame.index],
        state=frame.bad.map({0: "paid", 1: "written off"}),
    )


@pytest.mark.parametrize("kind", ["sqlite", "postgres", "duckdb", "csv", "parquet"])
def test_what_it_writes_runs_and_says_what_was_left_out(kind, cli, request):
    frame = untidy()
    if kind in ("csv", "parquet"):
        getattr(frame, f"to_{kind}")(f"loans.{kind}", index=False)
        source = [f"loans.{kind}"]
    elif kind == "duckdb":
        with duckdb.connect("loans.duckdb") as db:
            db.from_df(frame).create("loans")
        source = ["duckdb:///loans.duckdb", "--table", "loans"]
    else:
        project = request.getfixturevalue("project" if kind == "sqlite" else "postgres_project")
        project.load(frame)
        source = [project.warehouse, "--table", "loans"]
    Path("my settings").mkdir()
    said = cli("init", *source, "--output", "my settings/m.yml")

    monitor, text = proposed("my settings/m.yml"), Path("my settings/m.yml").read_text()
    assert (monitor.name, monitor.source.time, monitor.period) == ("loans", "day", "day")
    assert (monitor.kind, monitor.reference.first, monitor.reference.last) == (
        "flow",
        day(0),
        day(6),
    )
    assert types(monitor) == {
        "x": "numeric",
        "y": "numeric",
        "kind": "categorical",
        "region": "categorical",
    }
    for reason in (
        *("born: dates", "loan_id: an identifier", "note: free text", "unused: empty"),
        *(
            "income: numbers mixed with text such as 'aaaaaaa' (masked)",
            "state: it gives the likely target",
        ),
    ):
        assert reason in text
    assert [row["status"] for row in follow(cli, said)] == ["ok"] * 4

    Path("my settings/m.yml").write_text(text.replace("# target:", "target:"))
    assert proposed("my settings/m.yml").target.column == "bad"
    cli("run", "--config", "my settings/m.yml")


def test_only_a_daily_monitor_gets_the_hint_on_holidays(cli):
    loans(range(0, 70, 7)).to_csv("weekly.csv", index=False)
    cli("init", "weekly.csv")
    assert "holidays" not in Path("monitors.yml").read_text()

    loans(range(4)).to_csv("daily.csv", index=False)
    cli("init", "daily.csv", "--force")
    path = Path("monitors.yml")
    path.write_text(path.read_text().replace("# holidays:", "holidays:"))
    assert proposed().holidays == "GB-ENG"


def test_lending_club(cli, public_data):
    said = cli("init", public_data / "lending_club_2007_2011.csv.gz")
    monitor = proposed()
    assert (monitor.source.time, monitor.period) == ("issue_d", "month")
    assert str(monitor.reference) == "2010-01-01 to 2010-12-31"
    assert (monitor.source.id, monitor.exposure) == (None, "loan_amnt")
    assert not {"bad", "loan_status", "last_pymnt_d"} & monitor.features.keys()
    assert [row["status"] for row in follow(cli, said)] == ["ok"] * 22


@pytest.mark.parametrize(
    "name", ["taiwan_credit_cards.csv.gz", "german_credit.csv.gz", "bad_customers.csv"]
)
def test_undated_data_is_pointed_to_compare(name, cli, public_data):
    assert "`monitoring compare" in cli("init", public_data / name, fails=True)
    assert not Path("monitors.yml").exists()


def test_awkward_names_survive(cli, project):
    names = ["no", "null", "007", "1e3", "a: b", "# c", 'q"r', "é ü", "x\ny", "${HOME}", "<<", "~"]
    frame = loans(range(4), rows=200)
    awkward = dict.fromkeys(names, frame.x) | {"on: day": frame.day, "gone\nstore: x": None}
    project.load(pd.DataFrame(awkward), table="Odd Name")
    said = cli("init", project.warehouse, "--table", "Odd Name")
    assert list(proposed().features) == names
    assert [row["status"] for row in follow(cli, said)] == ["ok"] * len(names)


@pytest.mark.parametrize("variable", ["WAREHOUSE_PASSWORD", "WAREHOUSE_URL"])
def test_no_password_is_written_or_shown(variable, cli, postgres_project, monkeypatch):
    postgres_project.load(loans(range(4)))
    url, secret = sa.make_url(postgres_project.warehouse), "hunter2@/:"
    url = (
        url.set(password=secret) if "PASSWORD" in variable else url.set(query={"password": secret})
    )
    url = url.render_as_string(hide_password=False)
    said = cli("init", url, "--table", "loans")
    assert "hunter2" not in said + Path("monitors.yml").read_text()
    assert f"set {variable}" in said
    assert "hunter2" not in cli("init", url, "--table", "absent", "--force", fails=True)
    monkeypatch.setenv(variable, secret if "PASSWORD" in variable else url)
    assert proposed().source.url.get_secret_value() == url
    assert follow(cli, said)


def test_a_variable_is_kept_as_given(cli, project, monkeypatch):
    project.load(loans(range(4)))
    monkeypatch.setenv("MINE", project.warehouse)
    said = cli("init", "${MINE}", "--query", "SELECT day, x\nFROM loans")
    assert 'url: "${MINE}"' in Path("monitors.yml").read_text()
    assert [row["feature"] for row in follow(cli, said)] == ["x"]


def test_it_replaces_a_file_only_when_told(cli):
    loans(range(4)).to_csv("loans.csv", index=False)
    Path("monitors.yml").write_text("mine")
    assert "--force" in cli("init", "loans.csv", fails=True)
    cli("init", "absent.csv", "--force", fails=True)
    assert Path("monitors.yml").read_text() == "mine"
    cli("init", "loans.csv", "--force")
    assert proposed().name == "loans"


def test_the_readers_options_are_asked_for_and_kept(cli):
    frame = loans(range(6))
    frame["day"] = [f"{one:%d/%m/%Y}" for one in frame.day]
    frame.to_csv("loans.csv", index=False, sep=";", decimal=",")
    assert "date_format" in cli("init", "loans.csv", fails=True)
    said = cli("init", "loans.csv", "--date-format", "%d/%m/%Y")
    assert types(proposed())["x"] == "numeric"
    assert {row["period"] for row in follow(cli, said)} == {str(day(5))}


def test_monthly_snapshots_of_the_same_accounts(cli, project):
    accounts = loans(0).drop(columns="day").reset_index(names="account_id")
    project.load(*(accounts.assign(ym=202400 + month) for month in range(1, 7)))
    said = cli("init", project.warehouse, "--table", "loans")
    assert (proposed().kind, proposed().period) == ("snapshot", "month")
    assert {row["value"] for row in follow(cli, said)} == {0}


def test_zero_padded_codes_are_categories(cli, project):
    frame = loans(range(4))
    project.load(frame.assign(branch=[f"{n % 30:03}" for n in frame.index]))
    cli("init", project.warehouse, "--table", "loans")
    assert types(proposed())["branch"] == "categorical"


def test_a_live_table_is_judged_on_recent_rows_too(cli, project):
    now = (today("UTC") - day(0)).days
    frame = loans(range(now - 60, now + 1), rows=250)
    project.load(frame.assign(added=frame.y.where(frame.day > day(now - 5))))
    said = cli("init", project.warehouse, "--table", "loans")
    assert said.endswith("  monitoring run\n")
    assert "added" in proposed().features


def test_a_table_too_large_to_scan_is_proposed_from_its_first_rows(cli, postgres_project):
    postgres_project.sql(
        "CREATE VIEW vast AS SELECT DATE '2024-01-01' + (n / 1000)::int AS day, random() AS x "
        "FROM (SELECT generate_series(0, 900000000) AS n) AS numbers"
    )
    said = cli("init", postgres_project.warehouse, "--table", "vast", "--timeout", 1)
    assert "come from a sample" in said
    assert str(proposed().reference) == "2024-01-01 to 2024-01-05"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--table"),
        (["--table", "absent"], "no such table"),
        (["--table", "loans", "--time", "dy"], "Did you mean 'day'"),
        (["--table", "loans", "--time", "kind"], "must be a date"),
        (["--table", "loans", "--decimal", ","], "goes with `file`"),
        (["--table", "loans", "--output", "absent/m.yml"], "Cannot write"),
        (["--query", "SELECT * FROM loans LIMIT 0"], "no rows"),
        (["--query", "SELECT * FROM loans LIMIT 3"], "at least 10"),
        (["--query", "SELECT day FROM loans"], "no column that could be a feature"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, cli, project):
    project.load(loans(range(4), rows=20))
    assert cause in cli("init", project.warehouse, *arguments, fails=True)


def accounts(days, rows=300):
    """A synthetic book with the same accounts on each date, and a number for each row."""
    book = pd.DataFrame({"Account No": range(rows), "balance": loans(0, rows).y, "loan_amount": 5})
    frame = pd.concat([book.assign(as_of=one) for one in days], ignore_index=True)
    return frame.assign(id=frame.index)


@pytest.mark.parametrize("kind", ["csv", "sqlite"])
@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        ({"loan_id": range(1200), "customer_id": range(1200)}, "loan_id"),
        ({"LoanID": [f"L{n}" for n in range(1200)]}, "LoanID"),
        ({"customer_id": range(1200)}, None),
        ({"loan_id": range(1200), "application_id": range(1200)}, None),
        ({"loan_id": range(1200), "account_id": [*range(1199), 1198]}, "loan_id"),
        ({"account_id": [*range(1199), 800]}, None),  # it was there the day before
    ],
)
def test_a_flow_s_id_is_proposed_only_if_it_is_plain(kind, ids, expected, cli, project):
    frame = loans(range(4), rows=300).assign(**ids)
    frame.to_csv("loans.csv", index=False)
    project.load(frame)
    cli("init", *(["loans.csv"] if kind == "csv" else [project.warehouse, "--table", "loans"]))
    assert (proposed().kind, proposed().source.id) == ("flow", expected)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Loan Amount", "balance", "income"], "Loan Amount"),
        (["loan_amnt", "funded_amnt"], None),
        (["loan_amnt", "funded_amnt", "EAD"], "EAD"),
        (["balance"], None),
    ],
)
def test_a_flow_s_exposure_is_proposed_only_if_it_is_plain(names, expected, cli):
    frame = loans(range(4))
    frame.assign(**dict.fromkeys(names, frame.y)).to_csv("loans.csv", index=False)
    cli("init", "loans.csv")
    assert proposed().exposure == expected


def test_a_snapshot_gets_its_account_s_id_and_balance(cli):
    frame = accounts(pd.date_range("2024-01-31", periods=6, freq="ME"))
    frame.to_csv("book.csv", index=False)
    said = cli("init", "book.csv")
    assert (proposed().source.id, proposed().exposure) == ("Account No", "balance")
    assert {row["status"] for row in follow(cli, said)} == {"ok"}
    assert json.loads(cli("alerts", "list", "--format", "json")) == []

    pd.concat([frame, frame.tail(1)]).to_csv("book.csv", index=False)
    cli("init", "book.csv", "--force")
    assert proposed().source.id is None


def test_the_id_shows_a_snapshot_too_large_for_the_sample_to_show(cli):
    frame = accounts(pd.date_range("2024-01-31", periods=4, freq="ME"), rows=30_000)
    frame.rename(columns={"as_of": "month"}).to_parquet("book.parquet")
    cli("init", "book.parquet")
    assert (proposed().kind, proposed().source.id) == ("snapshot", "Account No")
