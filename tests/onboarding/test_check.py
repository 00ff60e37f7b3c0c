import re
import ssl

import duckdb
import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests import servers
from tests.project import day, loans


def check(project, *arguments, **options):
    return project.cli("check", "--as-of", day(16), *arguments, **options).out


def problems(said):
    return re.findall(r"(?m)^problem +(.*)", said)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_sound_config_passes_and_nothing_is_written(project):
    project.load(loans(range(16)))
    project.settings["email"] = {"folder": "mail", "from": "m@example.com"}
    project.monitor |= {"target": {"column": "bad"}, "segments": ["region"], "notify": "a@b.org"}
    for _ in ("before a run", "after it"):
        before = contents(project.write().parent)
        said = check(project)
        assert said.endswith("0 problem(s), 0 warning(s).\n")
        assert contents(project.folder) == before
        project.run(15)
    assert "baseline 1 is frozen" in said


def test_a_missing_id_column_is_a_problem(project):
    project.load(loans(range(16), rows=20).assign(loan_id=range(320)))
    project.monitor["source"]["id"] = "loan_id"
    check(project)
    project.monitor["source"]["id"] = "loanid"
    (problem,) = problems(check(project, fails=True))
    assert "no column 'loanid'" in problem


def test_an_empty_postgres_store_stays_empty(postgres_project):
    postgres_project.load(loans(range(16), rows=20))
    assert "will create its tables" in check(postgres_project)
    assert not postgres_project.sql("SELECT * FROM pg_class WHERE relname ~ 'monitoring'")


@pytest.mark.parametrize("kind", ["project", "postgres_project"])
def test_every_problem_is_listed_at_once(kind, request):
    project, frame = request.getfixturevalue(kind), loans(range(16), rows=20)
    frame["y"] = frame.y.astype(str)
    frame.loc[300, ["y", "bad"]] = "unknown", 2
    frame.loc[:4, "day"] = None
    project.load(frame.assign(branch=frame.index))
    project.monitor["features"] |= {"kindd": "categorical", "absent": "numeric"}
    project.monitor["source"]["ready"] = "SELECT done FROM no_loads"
    project.monitor |= {"target": {"column": "bad"}, "segments": ["branch", "regon"]}
    project.settings |= {
        "store": "sqlite:///no/folder.db",
        "email": servers.MailServer().settings,  # never started
        "monitors": [
            project.monitor,
            {**project.monitor, "name": "typo", "perod": "day"},
            {**project.monitor, "name": "early", "reference": {"from": day(-9), "to": day(-1)}},
        ],
    }
    said = check(project, fails=True)
    for cause in (
        *("Cannot write", "Cannot use the mail server", "unknown key 'perod'", "no_loads"),
        *("no column 'kindd'", "no column 'absent'", "no column 'regon'", "must be binary"),
        *(
            "y is declared numeric, but holds the text 'unknown'",
            "branch has more than 100",
            "is empty",
        ),
    ):
        assert any(cause in problem for problem in problems(said)), (cause, said)
    assert "5 rows have no day" in said
    assert len(set(problems(said))) == len(problems(said))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": {"url": "sqlite:///absent.db", "table": "t", "time": "day"}}, "Cannot connect"),
        ({"target": {"column": "bad", "event": "bad"}}, "must be binary"),
        ({"target": {"column": "bad"}, "score": {"column": "y", "type": "pd"}}, "outside 0 to 1"),
        ({"reference": {"table": "narrow"}}, "narrow has no column 'y'"),
        ({"period": "week"}, "new name"),
    ],
)
def test_what_would_fail_a_run_fails_the_check(change, cause, project):
    project.load(loans(range(16), rows=20))
    project.load(loans(0).drop(columns="y"), table="narrow")
    project.run(15)
    project.monitor |= change
    (problem,) = problems(check(project, fails=True))
    assert cause in problem
    project.run(15, fails=True)


def test_a_frozen_reference_may_have_been_archived(project):
    project.load(loans(range(16), rows=20))
    project.run(15)
    project.sql(f"DELETE FROM loans WHERE day < '{day(14)}'")
    assert not problems(check(project))


def test_a_missing_config_is_a_problem(cli):
    (problem,) = problems(cli("check", fails=True))
    assert "monitoring init" in problem


def test_bad_settings_do_not_hide_a_monitors_problems(project):
    project.load(loans(range(16), rows=20).drop(columns="y"))
    project.settings["email"] = {"hots": "smtp.example.com"}
    project.monitor["notify"] = ["ops@example.com"]
    first, second = problems(check(project, fails=True))
    assert "Did you mean 'host'" in first
    assert "no column 'y'" in second


@pytest.mark.parametrize("kind", ["project", "postgres_project", "duckdb"])
def test_the_sql_shown_runs_and_counts_the_period(kind, request):
    project = request.getfixturevalue("project" if kind == "duckdb" else kind)
    frame = loans(range(16), rows=37).replace({"kind": {"a": r"it's 5% \ :x"}})
    if kind == "duckdb":
        project.monitor["source"]["url"] = "duckdb:///w.duckdb"
        with duckdb.connect(project.folder / "w.duckdb") as db:
            db.from_df(frame).create("loans")
    else:
        project.load(frame)
    statements = re.findall(r"(?ms)^-- loans.*?;$", check(project, "--sql"))
    statement, *_ = (one for one in statements if r"'it''s 5% \ :x'" in one)
    if kind == "duckdb":
        with duckdb.connect(project.folder / "w.duckdb") as db:
            (row,) = db.execute(statement).fetchall()
    else:
        (row,) = project.sql(statement if kind == "project" else statement.replace("%", "%%"))
    assert row[0] == 37


def test_a_test_email_goes_only_when_asked(project, smtp):
    project.load(loans(range(16), rows=20))
    project.settings["email"] = smtp.settings
    assert "Add `notify`" in check(project, "--send-test-email", fails=True)
    project.monitor["notify"] = ["ops@example.com", "left@example.com"]
    check(project)
    assert not smtp.messages
    smtp.refused = {"left@example.com"}
    assert "refused left@example.com" in check(project, "--send-test-email", fails=True)
    (message,) = smtp.messages
    assert message.recipients == ["ops@example.com"]
    assert message["Subject"].startswith("[TEST] loans")


@pytest.mark.filterwarnings("ignore:Session.login_data")  # raised inside aiosmtpd
def test_the_mail_login_is_tried(project):
    def authenticate(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == b"right", handled=False)

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(project.folder / "ca.pem")
    project.load(loans(range(16), rows=20))
    with servers.MailServer(tls_context=context, authenticator=authenticate) as server:
        email = server.settings | {"security": "starttls", "ca_file": "ca.pem", "username": "me"}
        project.settings["email"] = email | {"password": "right"}
        assert "logged in as me" in check(project)
        project.settings["email"] = email | {"password": "hunter2"}
        said = check(project, fails=True)
    assert "535" in said
    assert "hunter2" not in said
