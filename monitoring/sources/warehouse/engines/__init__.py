"""Each engine's departures from standard SQL."""

import sqlalchemy as sa

from monitoring.model.errors import ConfigError
from monitoring.sources.warehouse.dialects import Dialect
from monitoring.sources.warehouse.engines.cloud import BigQuery, Databricks, Snowflake
from monitoring.sources.warehouse.engines.duckdb import DuckDB
from monitoring.sources.warehouse.engines.mariadb import MariaDB
from monitoring.sources.warehouse.engines.postgres import Postgres
from monitoring.sources.warehouse.engines.sqlite import SQLite
from monitoring.sources.warehouse.engines.trino import Trino

DIALECTS: dict[str, type[Dialect]] = {
    "postgresql": Postgres,
    "duckdb": DuckDB,
    "sqlite": SQLite,
    "mariadb": MariaDB,
    "mysql": MariaDB,
    "trino": Trino,
    "snowflake": Snowflake,
    "bigquery": BigQuery,
    "databricks": Databricks,
}


def dialect_for(url: sa.URL) -> Dialect:
    """Other engines are refused: their comparisons of text or NaN could miscount silently."""
    if url.get_backend_name() not in DIALECTS:
        raise ConfigError(
            f"Cannot count in a {url.get_backend_name()} warehouse. "
            f"The engines are: {', '.join(DIALECTS)}."
        )
    return DIALECTS[url.get_backend_name()]()
