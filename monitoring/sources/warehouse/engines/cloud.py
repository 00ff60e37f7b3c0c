"""Snowflake, BigQuery and Databricks, written from their manuals. None is tested for real."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from importlib import import_module
from typing import Any, ClassVar

import sqlalchemy as sa

from monitoring.sources.warehouse.dialects import ColumnType, Dialect

SNOWFLAKE_TYPE_CODES: dict[int, ColumnType] = {
    1: "float",
    3: "date",
    **dict.fromkeys([4, 8], "timestamp"),
    **dict.fromkeys([6, 7], "zoned"),
    13: "boolean",
}


class _Cloud(Dialect):
    max_aggregates = 1000

    def text_literal(self, text: str) -> str:
        """All three read backslash escapes, and Databricks also replaces ${name}."""
        escaped = re.sub(r"[\x00-\x1f'\\]|\$(?=\{)", lambda c: f"\\u{ord(c[0]):04x}", text)
        return f"'{escaped}'"


class Snowflake(_Cloud):
    package = "snowflake-sqlalchemy"
    text_as_double = "TRY_CAST({} AS DOUBLE)"
    as_text = "COLLATE(CAST({} AS VARCHAR), '')"
    without_trailing = "rtrim({}, {})"
    as_instant = "CAST({} AS TIMESTAMP_TZ)"
    timestamp = "CAST('{}' AS TIMESTAMP_NTZ)"
    zoned = "CAST('{}+00:00' AS TIMESTAMP_TZ)"

    def begin(self, timeout: int) -> list[str]:
        return [f"ALTER SESSION SET STATEMENT_TIMEOUT_IN_SECONDS = {timeout}, TIMEZONE = 'UTC'"]

    def kind(self, column: Sequence[Any]) -> ColumnType:
        if column[1] == 0:  # NUMBER, with its scale
            return "decimal" if column[5] else "integer"
        return SNOWFLAKE_TYPE_CODES.get(column[1], "text")

    def bare_name(self, name: str) -> str:
        return name.upper()

    def double_literal(self, number: float) -> str:
        return f"CAST('{number!r}' AS DOUBLE)"  # a bare number is a NUMBER, exponent or not


class BigQuery(_Cloud):
    package = "sqlalchemy-bigquery"
    as_double = "CAST({} AS FLOAT64)"
    text_as_double = "SAFE_CAST({} AS FLOAT64)"
    as_text = "COLLATE(CAST({} AS STRING), '')"
    as_instant = "CAST({} AS TIMESTAMP)"
    timestamp = "DATETIME '{}'"
    zoned = "TIMESTAMP '{}+00:00'"
    regexp = "REGEXP_CONTAINS({}, {})"
    without_trailing = "rtrim({}, {})"
    as_decimal = "FORMAT('%.{1}f', {0})"
    modulo = "MOD({}, {})"
    percent = "%%"
    kinds: ClassVar[dict[str, ColumnType]] = Dialect.kinds | {
        "timestamp": "zoned",
        "float": "float",
        "bignumeric": "decimal",
    }

    def prepare(self, driver: Any, timeout: int) -> None:
        # The limit belongs to each job, and neither the URL nor SQL can set it.
        bigquery = import_module("google.cloud.bigquery")
        config = driver._client.default_query_job_config or bigquery.QueryJobConfig()
        config.job_timeout_ms = timeout * 1000
        driver._client.default_query_job_config = config

    def exact_literal(self, number: Decimal) -> str:
        is_int64 = number == int(number) and abs(number) < 2**63
        return str(int(number)) if is_int64 else f"BIGNUMERIC '{number:f}'"


class Databricks(_Cloud):
    package = "databricks-sqlalchemy"
    text_as_double = "try_cast({} AS DOUBLE)"
    as_text = "(CAST({} AS STRING) COLLATE UTF8_BINARY)"
    as_instant = "CAST({} AS TIMESTAMP)"
    timestamp = "CAST('{}' AS TIMESTAMP_NTZ)"
    zoned = "TIMESTAMP '{}+00:00'"
    kinds: ClassVar[dict[str, ColumnType]] = {
        "timestamp_ntz": "timestamp",
        **Dialect.kinds,
        "timestamp": "zoned",
    }

    def begin(self, timeout: int) -> list[str]:
        return [f"SET STATEMENT_TIMEOUT = {timeout}", "SET TIME ZONE 'UTC'"]

    def describe(
        self, run: Callable[[str], sa.CursorResult[Any]], sql: str
    ) -> dict[str, ColumnType]:
        """The driver calls a timestamp the same with a zone and without."""
        return {column[0]: self.kind(column) for column in run(f"DESCRIBE QUERY {sql}")}
