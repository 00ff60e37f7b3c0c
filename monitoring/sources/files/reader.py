"""From a path or glob to a typed DuckDB table, or a DataFrame."""

from __future__ import annotations

import glob
import logging
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from monitoring.config.files import FileOptions
from monitoring.config.paths import located
from monitoring.model.errors import InputError
from monitoring.sources.files import columns, delimited, session
from monitoring.sources.files.columns import ReadAs, ReadAsByColumn
from monitoring.sources.files.scan import Scan, column_key, file_list, identifier, unreadable

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

log = logging.getLogger(__name__)


def _paths(pattern: str) -> list[Path]:
    if re.search(r"\w\w://", pattern):  # not repeated in the message: it may hold a password
        raise InputError("A file must be a local path, not a URL. Download it first.")
    path = located(pattern, Path())
    if path.is_file():
        return [path]
    # Brackets are more often part of a folder's name than a character class.
    for attempt in (str(path).replace("[", "[[]"), str(path)):
        matches = map(Path, sorted(glob.glob(attempt, recursive=True)))  # noqa: PTH207
        # Excel keeps a lock file, ~$name, beside a workbook that is open.
        if found := [match for match in matches if match.is_file() and match.name[:2] != "~$"]:
            return found
    if path.is_dir():
        raise InputError(f"{pattern} is a folder. Name its files, as in {path / '*.csv'}.")
    raise InputError(f"No file matches {pattern}.")


def _is_parquet(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() == ".parquet" or file.read(5) == b"PAR1\x15"


def _wanted(
    scans: Sequence[Scan], declared: Mapping[str, tuple[str, ReadAs]], others: bool
) -> ReadAsByColumn:
    """The columns to load, in the files' order. `declared` has names and kinds by `column_key`."""
    present: dict[str, str] = {}
    for scan in scans:
        for name in scan.names:
            present.setdefault(column_key(name), name.strip())
    kinds = {
        name if others else declared[key][0]: declared[key][1] if key in declared else None
        for key, name in present.items()
        if others or key in declared
    }
    for scan in scans:
        if absent := [name for name in kinds if not scan.cell(name)]:
            log.warning("%s lacks %s: read as missing there.", scan.label, ", ".join(absent))
    # If no declared column is there, load all, so that the caller's error can suggest one.
    return kinds or dict.fromkeys(present.values(), "categorical")


def load(
    connection: DuckDBPyConnection,
    pattern: str,
    options: FileOptions,
    *,
    table: str,
    time: Collection[str] = (),
    numeric: Collection[str] = (),
    categorical: Collection[str] = (),
    compared: Collection[str] = (),
    others: bool = False,
) -> None:
    """Make `table` on the connection from the files that match `pattern`.

    Declared columns take the declared spelling and type; one that the files lack is absent. With
    none declared, or with `others`, all are loaded as the files spell them, and undeclared types
    are inferred. A numeric column that holds some text stays text, with its numbers in plain form.

    The `compared` columns are for the user's SQL: numbers or dates if all their values are, else
    text. A categorical one that is also compared or numeric keeps its text in a `labels_column`.
    """
    import duckdb

    by_kind: dict[ReadAs, Collection[str]] = {
        "categorical": categorical,
        "compared": compared,
        "numeric": numeric,
        "time": time,
    }
    # A column takes the last kind that it is listed under, however it is spelt.
    declared = {column_key(name): (name, kind) for kind in by_kind for name in by_kind[kind]}
    labelled = [n for n in categorical if declared[column_key(n)][1] in ("compared", "numeric")]
    others = others or not declared
    paths = _paths(pattern)
    try:
        for setting in ("autoinstall_known_extensions", "autoload_known_extensions"):
            connection.execute(f"SET {setting} = false").fetchall()
        parquet = set(map(_is_parquet, paths))
        if len(parquet) > 1:
            raise InputError(f"{pattern} matches both Parquet and other files. Narrow it to one.")
        with TemporaryDirectory(prefix="monitoring-") as folder:
            if True in parquet:
                scan, types = _parquet(connection, pattern, paths)
                kinds = _wanted([scan], declared, others)
                made, query = "VIEW", columns.from_parquet(scan, types, kinds, options.date_format)
            else:
                scans = list(delimited.scans(connection, paths, options, Path(folder)))
                kinds = _wanted(scans, declared, others)
                query = columns.from_text(scans, kinds, labelled, options.date_format)
                made = "TABLE"
            create = f"CREATE OR REPLACE {made} {identifier(table)} AS {query}"
            connection.execute(create).fetchall()
    except (duckdb.Error, OSError) as error:
        raise unreadable(f"{pattern} could not be read", error) from None


def _parquet(
    connection: DuckDBPyConnection, pattern: str, paths: Sequence[Path]
) -> tuple[Scan, list[str]]:
    files = f"read_parquet({file_list(paths)}, union_by_name=true)"
    described = connection.execute(f"DESCRIBE FROM {files}").fetchall()
    cells = ", ".join(f"c{index}" for index in range(len(described)))
    scan = Scan(connection, pattern, f"{files} AS files({cells})", [row[0] for row in described])
    return scan, [row[1] for row in described]


@contextmanager
def loaded(
    pattern: str, options: FileOptions, memory: str, **declared: Collection[str]
) -> Iterator[DuckDBPyConnection]:
    """A new connection whose table `data` has every column. `declared` is as in `load`."""
    import duckdb

    with session.connect(memory) as connection:
        load(connection, pattern, options, table="data", others=True, **declared)
        try:
            yield connection
        except (duckdb.Error, OSError) as error:  # a view's files are only now read in full
            raise unreadable(f"{pattern} is damaged", error) from None


def read_frame(pattern: str, options: FileOptions, **declared: Collection[str]) -> pd.DataFrame:
    with loaded(pattern, options, "4GB", **declared) as connection:
        rows = connection.table("data").to_arrow_table()
    frame: pd.DataFrame = rows.to_pandas(date_as_object=False)
    return frame
