"""Which cells of a worksheet are shown as per cent. Calamine reads values, but not formats."""

import io
import re
import warnings
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

Place = tuple[int, int]
"""A row and a column, from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def cells(path: Path, sheet: str) -> set[Place]:
    readers = {".xlsx": _xlsx, ".xlsm": _xlsx, ".xls": _xls, ".ods": _ods}
    reader = readers.get(path.suffix.lower())
    return set(reader(path, sheet)) if reader else set()


def _is_percent(number_format: str) -> bool:
    """A quoted or escaped sign is decoration, and does not scale the value."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


def _xlsx(path: Path, sheet: str) -> Iterator[Place]:
    import openpyxl

    with ZipFile(path) as parts:
        styles = b"".join(parts.read(n) for n in parts.namelist() if n.endswith("styles.xml"))
    # Reading every cell's format is slow, so first see whether there is any such format.
    if not re.search(rb'numFmtId="(9|10)"|%', styles):
        return
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        rows = openpyxl.load_workbook(file, read_only=True, data_only=True)[sheet]
        rows.reset_dimensions()
        for row in rows.iter_rows():
            for cell in row:
                if isinstance(cell.value, int | float) and _is_percent(cell.number_format):
                    yield cell.row - 1, cell.column - 1


def _xls(path: Path, sheet: str) -> Iterator[Place]:
    import xlrd

    book = xlrd.open_workbook(path, formatting_info=True, logfile=io.StringIO())
    percent = [_is_percent(book.format_map[xf.format_key].format_str or "") for xf in book.xf_list]
    rows = book.sheet_by_name(sheet)
    for place in product(range(rows.nrows), range(rows.ncols)):
        if percent[rows.cell_xf_index(*place)]:
            yield place


def _ods(path: Path, sheet: str) -> Iterator[Place]:
    with ZipFile(path) as parts:
        tables = ElementTree.fromstring(parts.read("content.xml")).iter(f"{_TABLE}table")
    table = next(table for table in tables if table.get(f"{_TABLE}name") == sheet)
    rows = range(0)
    for row in table.iter(f"{_TABLE}table-row"):
        rows, columns = _next(rows, row, "rows"), range(0)
        for cell in row:
            columns = _next(columns, cell, "columns")
            if cell.get(f"{_OFFICE}value-type") == "percentage":
                yield from product(rows, columns)


def _next(before: range, element: ElementTree.Element, what: str) -> range:
    """The rows or columns that an element stands for: it may be repeated."""
    return range(before.stop, before.stop + int(element.get(f"{_TABLE}number-{what}-repeated", 1)))
