"""A worksheet gives what a CSV file saved from it would."""

from zipfile import ZipFile

import openpyxl
import pytest
import xlwt

# Each value with its number format, and as it is shown.
CELLS = [(0.837, "0.00%", 83.7), (83.7, "General", 83.7), (5, '0" %"', 5), (0.5, "0%", 50)]
BLANK_ROWS = 300


def save_xlsx(path):
    book = openpyxl.Workbook()
    book.active.append(["grade", "rate"])
    for row, (value, style, _) in enumerate([(None, "General", 0)] * BLANK_ROWS + CELLS, 2):
        book.active.append(["A", value])
        book.active.cell(row, 2).number_format = style
    book.save(path)


def save_xls(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Loans")
    for row, text in enumerate(["grade", *"A" * (BLANK_ROWS + len(CELLS))]):
        sheet.write(row, 0, text)
    sheet.write(0, 1, "rate")
    for row, (value, style, _) in enumerate(CELLS, BLANK_ROWS + 1):
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=style))
    book.save(path)


def save_ods(path):
    def text(value):
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'  # noqa: E501

    def row(cells, times=1):
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'

    rows = row(text("grade") + text("rate")) + row(text("A"), BLANK_ROWS)
    for value, style, _ in CELLS:
        kind = "percentage" if style.endswith("%") else "float"
        cell = f'<table:table-cell office:value-type="{kind}" office:value="{value}">'
        rows += row(f"{text('A')}{cell}</table:table-cell>")
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with ZipFile(path, "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", "<manifest/>")
        parts.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Loans">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


@pytest.mark.parametrize("save", [save_xlsx, save_xls, save_ods])
def test_each_cell_shown_as_per_cent_is_read_as_shown(read, tmp_path, save):
    path = tmp_path / save.__name__.replace("_", ".")
    save(path)
    assert read(path, numeric=["rate"])["rate"] == [None] * BLANK_ROWS + [c[2] for c in CELLS]


def test_error_cells_are_their_text(read, tmp_path):
    book, cells = openpyxl.Workbook(), ["rate", 1.5, "#DIV/0!", "#N/A"]
    for cell in cells:
        book.active.append([cell, "a"])
    assert book.active["A3"].data_type == "e"
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx", numeric=["rate"]) == {"rate": ["1.5", "#DIV/0!", None]}
