import os

import pytest

from tests.servers import new_database
from tests.warehouse import servers
from tests.warehouse.engines import FILES, SERVED, Engine


def pytest_generate_tests(metafunc):
    """A test that takes `engine` runs on each, or on those of its `engines` attribute."""
    if "engine" in metafunc.fixturenames:
        names = getattr(metafunc.function, "engines", [*SERVED, "parquet"])
        grouped = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in names]
        metafunc.parametrize("engine", grouped, indirect=True)


@pytest.fixture(scope="session")
def postgres_url(postgres_server):
    return new_database(postgres_server)


@pytest.fixture(scope="session")
def mariadb_url(need):
    if running := os.environ.get("MONITORING_TEST_MARIADB"):
        yield running
        return
    need(servers.mariadb_program(), f"MariaDB's server is missing: {servers.INSTALL}")
    with servers.mariadb_server() as url:
        yield url


@pytest.fixture(scope="session")
def trino_url(need):
    if running := os.environ.get("MONITORING_TEST_TRINO"):
        yield running
        return
    need(servers.trino_prefix(), f"Trino is missing: {servers.INSTALL}")
    with servers.trino_cluster() as url:
        yield url


@pytest.fixture
def engine(request, tmp_path):
    name = request.param
    embedded = name in ("sqlite", "duckdb", *FILES)
    url = f"{name}:///{tmp_path}/risk.db" if embedded else request.getfixturevalue(f"{name}_url")
    engine = Engine(name, url, tmp_path)
    with engine.opened:
        yield engine
