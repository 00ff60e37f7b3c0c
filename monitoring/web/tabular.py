"""Rows as CSV, JSON or a terminal table. Users' text stays text in each."""

import csv
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TextIO

from monitoring.model.plain import plain

Row = Mapping[str, Any]


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def flat(value: Any) -> Any:
    """A value as one cell of a sheet can hold it."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else plain(value)


def _csv_cell(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"  # a spreadsheet would run it as a formula
    return str(value).lower() if isinstance(value, bool) else flat(value)


def write_csv(rows: Iterable[Row], columns: Sequence[str], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows([_csv_cell(row[column]) for column in columns] for row in rows)


def _write_json(rows: Iterable[Row], columns: Sequence[str], out: TextIO) -> None:
    out.write("[")
    for index, row in enumerate(rows):
        out.write(",\n " if index else "")
        out.write(json.dumps({column: plain(row[column]) for column in columns}))
    out.write("]\n")


def _shown(value: Any) -> str:
    if plain(value) is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.1e}" if 0 < abs(value) < 5e-5 else f"{value:.4f}"
    return "".join(letter if letter.isprintable() else " " for letter in str(value))


def _write_table(rows: Iterable[Row], columns: Sequence[str], out: TextIO) -> None:
    from rich.cells import cell_len

    lines = [list(columns), *([_shown(row[column]) for column in columns] for row in rows)]
    widths = [max(map(cell_len, cells)) for cells in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        cells = (c + " " * (width - cell_len(c)) for c, width in zip(line, widths, strict=True))
        out.write("  ".join(cells).rstrip() + "\n")


def print_rows(rows: Iterable[Row], columns: Sequence[str], format: Format = Format.table) -> None:
    write = {Format.table: _write_table, Format.csv: write_csv, Format.json: _write_json}[format]
    write(rows, columns, sys.stdout)
