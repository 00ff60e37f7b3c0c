"""Files as DuckDB sees them before any typing, and the quoting that keeps users' text text."""

from __future__ import annotations

import glob
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from monitoring.model.errors import InputError
from monitoring.model.privacy import RareValueError, example, quoted

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literals(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(literal, texts))}]"


def file_list(paths: Iterable[Path]) -> str:
    """Paths as a SQL list, escaped because DuckDB would expand each as a pattern again."""
    return literals(glob.escape(str(path.absolute())) for path in paths)


def column_key(name: str) -> str:
    """What two spellings of one column name share: case and surrounding space do not count."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def labels_column(name: str) -> str:
    """Where a text file's categories are kept as written, if their own column has another type."""
    return f"{column_key(name)} (labels)"


def names_in(sql: str) -> list[str]:
    """Every word and quoted name outside text and comments. Its columns are among them."""
    found = re.findall(r"""'[^']*'|--.*|/\*[\s\S]*?\*/|"((?:[^"]|"")+)"|([\w$]+)""", sql)
    return [quoted.replace('""', '"') or bare for quoted, bare in found if quoted or bare]


def trimmed(cell: str) -> str:
    """SQL for a cell with no surrounding space; null if nothing is left."""
    return rf"nullif(trim(regexp_replace({cell}, '[\pZ\s\x00]', ' ', 'g')), '')"


def unreadable(subject: str, error: Exception) -> InputError:
    """DuckDB's message may quote a row, so the message that is stored gives only its kind."""
    reason = str(error).splitlines()[0]
    if isinstance(error, OSError):
        return InputError(f"{subject}: {reason}")
    kind = reason.partition(":")[0]
    return RareValueError(
        f"{subject}: {kind}. `monitoring check` says more.", f"{subject}: {reason}"
    )


@dataclass(frozen=True)
class Scan:
    """One or more files with the same columns and dialect."""

    connection: DuckDBPyConnection
    label: str
    sql: str
    names: Sequence[str]
    """The header. In `sql` the columns are c0, c1, ..."""
    decimal: str | None = None
    """The decimal mark, where a setting or the format fixes it."""
    usual_decimal: str | None = None
    """The mark to assume when no number shows which is meant."""

    def cell(self, name: str) -> str | None:
        found = [i for i, own in enumerate(self.names) if column_key(own) == column_key(name)]
        if len(found) > 1:
            raise InputError(f"{self.label}: {len(found)} columns are named {name!r}. Rename one.")
        return f"c{found[0]}" if found else None

    def row(self, aggregates: Iterable[str]) -> tuple[Any, ...]:
        query = f"SELECT {', '.join(aggregates)} FROM {self.sql}"
        return self.connection.execute(query).fetchall()[0]

    def error(self, name: str, problem: str, *values: str) -> RareValueError:
        """An error about values of a column. They take the place of each {} in `problem`."""
        text = trimmed(f"{self.cell(name)}::VARCHAR")
        rows = self.row(f"count(*) FILTER ({text} = {trimmed(literal(one))})" for one in values)
        subject = f"{self.label}: in column {name!r}, "
        return RareValueError(
            subject + problem.format(*map(example, values, rows)),
            subject + problem.format(*map(quoted, values)),
        )
