"""Text files and worksheets as scans of text columns.

DuckDB reads a regular UTF-8 file in place. Anything else is first copied, row by row, into one.
"""

from __future__ import annotations

import csv
import gzip
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from monitoring.config.files import FileOptions
from monitoring.model.errors import InputError
from monitoring.sources.files import excel, layout
from monitoring.sources.files.layout import Row
from monitoring.sources.files.scan import Scan, column_key, file_list, literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


def _is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _lines(path: Path, options: FileOptions) -> Iterator[str]:
    encoding = options.encoding or "utf-8"
    opener = gzip.open if _is_gzip(path) else open
    try:
        with opener(path, "rt", encoding=encoding, newline="") as file:
            first = file.readline().removeprefix("\ufeff")
            if "\0" in first:
                raise UnicodeError
            yield first
            yield from file
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding} text. Set `encoding`, such as cp1252 or utf-16."
        ) from None
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path} is cut off or is not a gzip file: {error}") from None


def _rows(path: Path, options: FileOptions, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(
        _lines(path, options), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 0
    try:
        for row in reader:
            line = reader.line_num
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path}: a quote in the row at line {line + 1} is not closed where its cell ends "
            f"({error}). The file may be cut off; otherwise correct the row or set `delimiter`."
        ) from None


def _delimiter(path: Path, options: FileOptions) -> str:
    """The one that splits most rows alike. Commas lose ties, as numbers hold them too."""
    head = [line[:100_000] for line in islice(_lines(path, options), 50) if line.strip()]

    def agreement(delimiter: str) -> int:
        widths = Counter(len(next(csv.reader([line], delimiter=delimiter))) for line in head)
        alike = max((count for width, count in widths.items() if width > 1), default=0)
        return alike if alike > len(head) / 4 else 0

    best = max("\t;|,", key=agreement)
    return best if agreement(best) else ","


def _sql(paths: Iterable[Path], delimiter: str, width: int, zipped: bool = False) -> str:
    columns = ", ".join(f"c{index}: 'VARCHAR'" for index in range(width))
    # Small buffers keep many threads within a small memory limit.
    return (
        f"read_csv({file_list(paths)}, columns={{{columns}}}, delim={literal(delimiter)}, "
        """quote='"', escape='"', header=true, auto_detect=false, hive_partitioning=false, """
        f"buffer_size=4200000, compression='{'gzip' if zipped else 'none'}')"
    )


def _is_regular(scan: Scan) -> bool:
    """Whether DuckDB can parse every row, and none is blank or a total."""
    import duckdb

    first = f"coalesce({', '.join(f'c{index}' for index in range(len(scan.names)))}, '')"
    odd = f"trim({first}) = '' OR regexp_full_match({first}, {literal(layout.TOTAL)})"
    try:
        return not scan.row([f"bool_or({odd})"])[0]
    except (duckdb.InvalidInputException, duckdb.IOException):
        return False


def _copy(rows: Iterable[Row], names: Row, folder: Path) -> Path:
    path = folder / uuid4().hex
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(chain([names], rows))
    return path


def _sheet(connection: DuckDBPyConnection, path: Path, options: FileOptions, folder: Path) -> Scan:
    rows = list(excel.rows(path, options))
    start, names = layout.header(str(path), rows, options.header_row)
    copy = _copy(layout.records(str(path), rows, start, len(names)), names, folder)
    return Scan(connection, str(path), _sql([copy], ",", len(names)), names, options.decimal)


def scans(
    connection: DuckDBPyConnection, paths: Sequence[Path], options: FileOptions, folder: Path
) -> Iterator[Scan]:
    """Files of one layout share a scan, so a date in one can settle the day order of all."""
    alike: dict[tuple[str, int, bool, Row], list[tuple[Path, list[str]]]] = defaultdict(list)
    for path in paths:
        if path.suffix.lower() in excel.SUFFIXES:
            yield _sheet(connection, path, options, folder)
            continue
        delimiter = options.delimiter or _delimiter(path, options)
        start, names = layout.header(str(path), _rows(path, options, delimiter), options.header_row)
        alike[delimiter, start, _is_gzip(path), tuple(map(column_key, names))].append((path, names))
    for (delimiter, start, zipped, _), files in alike.items():
        group, names = [path for path, _ in files], files[0][1]
        label = f"{group[0]}" + (f" and {len(group) - 1} more" if group[1:] else "")
        sql = _sql(group, delimiter, len(names), zipped)
        scan = Scan(connection, label, sql, names, options.decimal, {",": "."}.get(delimiter))
        in_place = start == 1 and (options.encoding or "utf-8").lower() in ("utf-8", "utf8")
        if not (in_place and _is_regular(scan)):
            rows = chain.from_iterable(
                layout.records(str(path), _rows(path, options, delimiter), start, len(names))
                for path in group
            )
            scan = replace(scan, sql=_sql([_copy(rows, names, folder)], ",", len(names)))
        yield scan
