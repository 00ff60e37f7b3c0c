"""However a password is written, no part of it is printed."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from monitoring.config import connections
from monitoring.config.loading import load
from monitoring.model.errors import ConfigError
from tests.project import loans
from tests.servers import free_port


@settings(max_examples=500)
@given(st.text("Z@/:?#&=[], ", min_size=1), st.sampled_from(["//me", "//me@corp", "///me"]))
@example("Xy@9z/Secret77", "//me")
def test_a_password_is_read_whole_or_the_url_is_refused(password, user):
    with suppress(ConfigError):
        url = connections.database_url(f"postgresql:{user}:{password}@127.0.0.1/db", Path(), "it")
        assert (url.password, connections.shown(url), url.query) == (password, "127.0.0.1/db", {})


@pytest.mark.parametrize(
    "place", ["store", "url", "option", "connection", "json", "smtp", "host", "webhook", "notify"]
)
@pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")
def test_no_command_prints_part_of_a_password(project, place, monkeypatch):
    # Misread, it still leads to loopback.
    server = f"127.0.0.1:{free_port()}"
    login = f"me:Xy7q@{server}/Secret77@{server}"
    project.load(loans(range(14)), loans(14, shift=1))
    project.settings["email"] = {"folder": "mail", "from": "m@example.com"}
    project.monitor["notify"] = ["ops@example.com"]
    source = project.monitor["source"]
    if place == "store":
        project.settings["store"] = f"postgresql://{login}/db"
    elif place == "url":
        source["url"] = f"postgresql://{login}/db"
    elif place == "option":
        source["url"] = f"postgresql://{server}/db?password=Xy7q&Secret77=9"
    elif place in ("connection", "json"):
        stated = json.dumps({"conn_type": "postgres", "host": "127.0.0.1", "port": "Secret77"})
        stated = stated if place == "json" else f"postgres://{login}"
        monkeypatch.setenv("AIRFLOW_CONN_RISK", stated)
        source |= {"url": None, "airflow_connection": "risk"}
    elif place == "smtp":
        monkeypatch.setenv("AIRFLOW_CONN_MAIL", f"smtp://{login}")
        project.settings["email"] = {"airflow_connection": "mail"}
    elif place == "host":
        project.settings["email"] = {"host": f"smtp://{login}", "from": "m@example.com"}
    else:
        hook = f"json://{login}"
        project.monitor["notify"] = [{"webhook": hook} if place == "webhook" else hook]
    said = project.run(14, fails=True).err
    said += project.cli("check", "--send-test-email", fails=True).out
    kept = [*project.folder.glob("monitoring.db"), *project.folder.glob("mail/*")]
    said += "".join(file.read_text("latin-1") for file in kept)
    assert "Secret77" not in said and "Xy7q" not in said


@pytest.mark.parametrize(
    "text",
    [
        "monitors: [{name: a, source: {url: postgresql://me:a,Secret,Secret@h/db, time: d}}]",
        "email: {password: !Secret }",
    ],
)
def test_a_password_that_yaml_misreads_is_not_quoted(tmp_path, text):
    (tmp_path / "m.yml").write_text(text)
    with pytest.raises(ConfigError, match="in quotes") as caught:
        load(tmp_path / "m.yml").monitor("a")
    assert "Secret" not in str(caught.value)
