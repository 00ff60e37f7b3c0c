"""Tables as CSV and Excel. In both, a category such as `=1+1` stays text."""

import io
from collections.abc import Mapping
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from monitoring.web.record import Table
from monitoring.web.tabular import flat, write_csv

MEDIA = {
    "csv": "text/csv;charset=utf-8",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
SHEET_ROWS = 1_000_000  # Excel drops rows beyond 1,048,576


def as_csv(table: Table) -> bytes:
    write_csv(table, list(table[0]) if table else [], out := io.StringIO())
    return out.getvalue().encode("utf-8-sig")  # the mark by which Excel knows UTF-8


def as_zip(tables: Mapping[str, Table]) -> bytes:
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, table in tables.items():
            if table:
                archive.writestr(f"{name}.csv", as_csv(table))
    return out.getvalue()


def as_excel(tables: Mapping[str, Table]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, table in tables.items():
            for part, start in enumerate(range(0, len(table), SHEET_ROWS), 1):
                sheet = book.add_worksheet(f"{name} {part}" if start else name)
                sheet.write_row(0, 0, list(table[0]), bold)
                sheet.set_column(0, len(table[0]) - 1, 18)
                sheet.freeze_panes(1, 0)
                for number, row in enumerate(table[start : start + SHEET_ROWS], 1):
                    for column, value in enumerate(row.values()):
                        _write(sheet, number, column, flat(value))
    return out.getvalue()


def _write(sheet: Any, row: int, column: int, value: Any) -> None:
    if isinstance(value, str):
        # A plain `write` would take some texts for formulas or links.
        sheet.write_string(row, column, value)
    else:
        sheet.write(row, column, value)
