"""Commands act on the config, the day and the paths that they were given."""

import json
import shutil

import pytest
import trustme
from typer.testing import CliRunner

from monitoring.cli import app
from monitoring.model.periods import DAY, today
from tests.project import Project, day, loans

RECORD = ["--by", "me", "--why", "a test"]


def invoke(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_options_before_a_subcommand_hold_unless_it_has_its_own(tmp_path, monkeypatch):
    here, other = Project(tmp_path / "here"), Project(tmp_path / "other")
    for project in (here, other):
        project.load(loans(range(15)))
        project.run(14)
    monkeypatch.chdir(here.folder)
    invoke("alerts", "--config", other.path, "silence", "loans", "--until", "2999-01-01", *RECORD)
    invoke("baseline", "--config", other.path, "new", "loans", *RECORD)
    assert [len(one.json("alerts", "log")) for one in (here, other)] == [0, 1]

    before = ["baseline", "--config", other.path, "--format", "json", "list"]
    assert len(json.loads(invoke(*before))) == 2
    assert len(json.loads(invoke(*before, "--config", here.path))) == 1


@pytest.mark.parametrize(
    "command",
    [
        ["run"],
        ["backfill", "--from", day(14), "--to", day(14)],
        ["baseline", "new", "loans", *RECORD],
    ],
    ids=lambda command: command[0],
)
def test_a_future_day_is_refused_and_nothing_is_stored_or_sent(project, smtp, command):
    project.load(loans(range(15)))
    project.settings["email"], project.monitor["notify"] = smtp.settings, ["ops@example.com"]
    project.monitor["timezone"] = "Pacific/Honolulu"
    error = project.cli(*command, "--as-of", today("Pacific/Honolulu") + DAY, fails=True).err
    assert "--as-of" in error and "in the future" in error
    assert (project.json("baseline"), project.results(), smtp.messages) == ([], [], [])


@pytest.mark.parametrize("source", ["file", "sqlite", "duckdb"])
def test_every_path_may_start_at_home(project, source, monkeypatch):
    home = project.folder / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    frame = loans(range(15))
    if source == "file":
        frame.to_csv(home / "loans.csv", index=False)
        project.monitor["source"] = {"file": "~/loans.csv", "time": "day"}
        project.monitor["reference"] = {"file": "~/loans.csv"}
    else:
        Project(home, f"{source}:///{home}/risk.db").load(frame)
        project.monitor["source"]["url"] = f"{source}:///~/risk.db"
    project.monitor["notify"] = ["ops@example.com"]
    project.settings = {
        "store": "sqlite:///~/store.db",
        "email": {"folder": "~/mail", "from": "m@example.com"},
    }
    shutil.copy(project.write(), home / "m.yml")
    invoke("run", "--config=~/m.yml", "--as-of", day(15))
    assert f"saved in {home / 'mail'}" in project.cli("check", "--send-test-email").out
    assert project.result(14)["rows"] == 400
    assert (home / "store.db").exists() and len([*home.glob("mail/*.eml")]) == 1


def test_a_certificate_authority_may_be_at_home(project, smtp, monkeypatch):
    monkeypatch.setenv("HOME", str(project.folder))
    trustme.CA().cert_pem.write_to_path(project.folder / "ca.pem")
    project.load(loans(range(15)))
    project.settings["email"] = smtp.settings | {"ca_file": "~/ca.pem"}
    assert "connected at 127.0.0.1" in project.cli("check").out
