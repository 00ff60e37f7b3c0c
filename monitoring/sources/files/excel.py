"""A worksheet's rows as text, so that the rules for CSV files apply to it too."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from monitoring.config.files import FileOptions
from monitoring.model.errors import InputError
from monitoring.sources.files import percent
from monitoring.sources.files.layout import Row

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def _text(value: object, is_percent: bool, decimal: str | None) -> str:
    if type(value) not in (int, float):
        return str(getattr(value, "value", value))  # an error cell is its text, such as #DIV/0!
    text = f"{(Decimal(str(value)) * 100).normalize():f}" if is_percent else str(value)
    if decimal is None and text[-4:-3] == ".":
        return f"{text}e0"  # so that 1.234 cannot be read as 1234, as text might be
    return text.removesuffix(".0").replace(".", decimal or ".")


def rows(path: Path, options: FileOptions) -> Iterator[Row]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        wanted = [name for name in book.sheet_names if name == options.sheet]
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=False)
            for name in (wanted if options.sheet else visible)
        ]
    except CalamineError as error:
        raise InputError(f"{path} is not a readable workbook: {error}") from None
    filled = [sheet for sheet in sheets if sheet.height]
    if not sheets or len(filled) > 1:
        raise InputError(f"{path}: set `sheet` to one of {', '.join(map(repr, visible))}.")
    for sheet in filled:
        shown = percent.cells(path, sheet.name)
        cells: Sequence[Sequence[object]] = sheet.to_python(
            skip_empty_area=False, preserve_errors=True
        )
        for r, row in enumerate(cells):
            yield [_text(cell, (r, c) in shown, options.decimal) for c, cell in enumerate(row)]
