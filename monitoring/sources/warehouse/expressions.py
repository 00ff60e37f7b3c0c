"""Pieces of SQL. Statements are sent as whole text, so no engine's parameter limit applies."""

import re
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

Expression = sa.ColumnElement[Any]

# Quoted text and comments are matched only to be stepped over.
_LAST_SEMICOLON = re.compile(r"""('[^']*'|"[^"]*"|--.*)|;(?=(?:[\s;]|--.*)*+\Z)""")


def verbatim(sql: object) -> Expression:
    return sa.literal_column(str(sql))


ONE, ZERO = verbatim(1), verbatim(0)


class Filled(Expression):
    """An engine's own spelling of something, with expressions in place of its `{}`."""

    inherit_cache = False

    def __init__(self, template: str, *parts: sa.ClauseElement) -> None:
        self.template, self.parts = template, parts


@compiles(Filled)
def _fill(element: Filled, compiler: SQLCompiler, **options: Any) -> str:
    parts = (compiler.process(part, literal_binds=True) for part in element.parts)
    return element.template.format(*parts)


def listed(parts: Iterable[Expression]) -> Expression:
    parts = list(parts)
    return Filled(", ".join(["{}"] * len(parts)), *parts)


def users_sql(sql: str) -> sa.TextClause:
    """SQL from the config, safe to wrap in brackets, with its colons left alone."""
    return sa.text(_LAST_SEMICOLON.sub(r"\1", sql).strip().replace(":", r"\:") + "\n")
