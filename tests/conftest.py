import gc
import os
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import settings

from tests import servers
from tests.project import Project

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# A test in each of these takes half a minute or more.
LONG_FILES = {"test_compose.py", "test_trial.py"}
COSTLY_FIXTURES = ("airflow", "book", "filled", "installed", "lending_club_warehouse")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """Set up each costly fixture on one worker only, and leave no long test to run alone last."""
    for item in items:
        if costly := [name for name in COSTLY_FIXTURES if name in item.fixturenames]:
            item.add_marker(pytest.mark.xdist_group(costly[0]))
    items.sort(key=lambda item: item.path.name not in LONG_FILES)


def pytest_collection_finish():
    """All that the tests import stays for good, so the garbage collector need not look at it."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def need():
    """Skips a test whose server or program is missing, except where skips are not allowed."""

    def check(present, how_to_get_it):
        if not present:
            (pytest.fail if os.environ.get("MONITORING_NO_SKIPS") else pytest.skip)(how_to_get_it)

    return check


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data sets, which are read in place and never copied."""
    folder = os.environ.get("MONITORING_TEST_DATA")
    if not folder:
        pytest.skip("set MONITORING_TEST_DATA to the folder of public data sets")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres_server(need):
    need(servers.postgres_programs(), "install Postgres's server: apt-get install postgresql")
    with servers.postgres_server() as url:
        yield url


@pytest.fixture
def postgres(postgres_server):
    """The URL of a new, empty database."""
    return servers.new_database(postgres_server)


@pytest.fixture
def smtp():
    with servers.MailServer() as server:
        yield server


@pytest.fixture
def project(tmp_path):
    """With SQLite for both the warehouse and the store."""
    return Project(tmp_path)


@pytest.fixture
def postgres_project(tmp_path, postgres):
    """With Postgres for both the warehouse and the store."""
    project = Project(tmp_path, postgres)
    project.settings["store"] = postgres
    return project


@pytest.fixture(scope="session")
def lending_club_warehouse(postgres_server, public_data, tmp_path_factory):
    url = servers.new_database(postgres_server)
    frame = pd.read_csv(
        public_data / "lending_club_2007_2011.csv.gz",
        parse_dates=["issue_d", "last_pymnt_d"],
        keep_default_na=False,
        na_values=[""],
    )
    Project(tmp_path_factory.mktemp("loading"), url).load(frame)
    return url


@pytest.fixture
def lending_club(tmp_path, lending_club_warehouse, postgres, smtp):
    """Lending Club's loans by month against 2009, with a Postgres store and a mail server."""
    project = Project(tmp_path, lending_club_warehouse)
    project.settings = {"store": postgres, "email": smtp.settings}
    project.monitor["source"]["time"] = "issue_d"
    project.monitor |= {
        "period": "month",
        "reference": {"from": "2009-01-01", "to": "2009-12-31"},
        "features": {
            **dict.fromkeys(["term", "grade", "purpose"], "categorical"),
            "dti": {"type": "numeric", "edges": [5, 10, 15, 20]},
            "mths_since_last_delinq": {"type": "numeric", "edges": [12, 24, 48]},
        },
        "target": {"column": "bad"},
        "notify": ["ops@example.com"],
    }
    return project
