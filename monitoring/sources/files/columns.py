"""The query that gives each wanted column its name and type."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from monitoring.model.errors import InputError
from monitoring.sources.files import dates, numbers
from monitoring.sources.files.numbers import Form
from monitoring.sources.files.scan import Scan, identifier, labels_column

ReadAs = Literal["time", "numeric", "categorical", "compared"]
ReadAsByColumn = Mapping[str, ReadAs | None]
"""The columns to load. Those of no declared kind are inferred."""


def _cells(scan: Scan, names: Collection[str]) -> dict[str, str]:
    return {name: cell for name in names if (cell := scan.cell(name))}


def _select(scan: Scan, columns: Mapping[str, str]) -> str:
    if not columns:
        raise InputError(f"{scan.label} has none of the columns that the other files have.")
    named = ", ".join(f"{sql} AS {identifier(name)}" for name, sql in columns.items())
    return f"SELECT {named} FROM {scan.sql}"


def _forms(scan: Scan, kinds: ReadAsByColumn) -> tuple[dict[str, Counter[int]], dict[str, str]]:
    """The forms in the columns that may be numbers, and some text from each."""
    cells = {
        cell: name
        for name, cell in _cells(scan, kinds).items()
        if kinds[name] not in ("time", "categorical")
    }
    forms = {name: Counter[int]() for name in cells.values()}
    texts = {}
    unclear = []
    quick_forms = scan.row(map(numbers.quick_form, cells)) if cells else ()
    for cell, (count, form) in zip(cells, quick_forms, strict=True):
        if form is not None:
            forms[cells[cell]][form] = count
        elif count:
            unclear.append(cell)
    if listed := ", ".join(unclear):
        found = scan.connection.execute(
            f"SELECT place, {numbers.form('v')} AS form, count(*), any_value(v) "
            f"FROM (SELECT {listed} FROM {scan.sql}) UNPIVOT (v FOR place IN ({listed})) "
            "GROUP BY ALL HAVING form IS NOT NULL"
        ).fetchall()
        for place, form, count, example in found:
            forms[cells[place]][form % Form.FORMATTED] += count
            forms[cells[place]][Form.FORMATTED] |= form >= Form.FORMATTED
            if form == Form.TEXT:
                texts[cells[place]] = example.strip()
    return forms, texts


def _is_numeric(kind: ReadAs | None, forms: Counter[int]) -> bool:
    if kind == "compared":  # among words, a code such as 01 must stay as it is written
        return not forms[Form.TEXT]
    if kind is None:
        return forms[Form.TEXT] <= (forms.total() - forms[Form.FORMATTED]) / 2
    return kind == "numeric"


def from_text(
    scans: Sequence[Scan], kinds: ReadAsByColumn, labelled: Collection[str], date_format: str | None
) -> str:
    """The `labelled` columns are also read as categories, each into its `labels_column`."""
    surveys = [_forms(scan, kinds) for scan in scans]
    overall = {
        name: sum((forms.get(name, Counter()) for forms, _ in surveys), Counter[int]())
        for name in kinds
    }
    numeric = {name for name, forms in overall.items() if _is_numeric(kinds[name], forms)}
    selects = []
    for scan, (forms, examples) in zip(scans, surveys, strict=True):
        forms = {name: counts for name, counts in forms.items() if name in numeric}
        columns = {}
        for name, cell in _cells(scan, kinds).items():
            if kinds[name] == "time":
                columns[name] = dates.date(scan, name, cell, date_format)
            elif name in numeric:
                mark = numbers.decimal_mark(scan, name, forms)
                columns[name] = numbers.number(cell, mark, forms[name])
            else:
                columns[name] = numbers.code(cell)
                if dates.LOOKS_LIKE_DATE.fullmatch(examples.get(name, "")):
                    with suppress(InputError):  # nobody asked for dates here, so it stays text
                        columns[name] = dates.date(scan, name, cell, date_format)
        for name, cell in _cells(scan, labelled).items():
            columns[labels_column(name)] = numbers.code(cell)
        selects.append(_select(scan, columns))
    return " UNION ALL BY NAME ".join(selects)


def from_parquet(
    scan: Scan, types: Sequence[str], kinds: ReadAsByColumn, date_format: str | None
) -> str:
    columns = _cells(scan, kinds)
    for name, cell in columns.items():
        if kinds[name] == "time" and not types[int(cell[1:])].startswith(("DATE", "TIMESTAMP")):
            columns[name] = dates.date(scan, name, f"({cell}::VARCHAR)", date_format)
    return _select(scan, columns)
