"""Where the table is among a file's rows: titles above it, blank rows in it, totals below it."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from monitoring.model.errors import InputError
from monitoring.model.values import is_missing_word
from monitoring.sources.files.dates import LOOKS_LIKE_DATE
from monitoring.sources.files.numbers import LOOKS_LIKE_NUMBER

log = logging.getLogger(__name__)

Row = Sequence[str]

HEAD_ROWS = 200
TOTAL = r"(?i)\s*((grand )?totals?|sum|summe|gesamt|totale|totaal)\s*:?\s*"


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _has_values(row: Row) -> bool:
    return any(
        LOOKS_LIKE_NUMBER.fullmatch(cell)
        or LOOKS_LIKE_DATE.fullmatch(cell)
        or is_missing_word(cell)
        for cell in _filled(row)
    )


def _find_header(head: Sequence[Row]) -> int | None:
    """The fullest row of words above the first row of values."""
    width = max(len(_filled(row)) for row in head)
    best, after_gap = None, False
    for index, row in enumerate(head):
        count = len(_filled(row))
        if not count:
            after_gap = True
        elif _has_values(row):
            # Two cells above a wider table are a detail such as "Exported, 2026-01-01".
            if best is not None and (count > 2 or width <= 2):
                return best
            if count > 2 and count > width / 2:
                return None
        elif count > width / 2 or (count == width - 1 and not row[0].strip()):
            # The first name is often left out, over an index.
            if best is None or len(_filled(row[1:])) + after_gap > len(_filled(head[best][1:])):
                best = index
            after_gap = False
    # With no row of values, a header looks like any record, so take the first wide row.
    wide = (i for i, row in enumerate(head) if len(_filled(row)) > width / 2)
    return None if best is None else min(best, next(wide))


def header(label: str, rows: Iterable[Row], header_row: int | None) -> tuple[int, list[str]]:
    """The header's row number, from 1, and the column names."""
    head = list(islice(rows, HEAD_ROWS + (header_row or 0)))
    if not any(map(_filled, head)):
        raise InputError(f"{label} is empty.")
    index = header_row - 1 if header_row else _find_header(head)
    if index is None or index >= len(head) or not _filled(head[index]):
        raise InputError(
            f"{label}: found no row of column names. Set `header_row` to its number (needed when "
            "a name is a number or a date), or check `delimiter`."
        )
    if not header_row and any(map(_filled, head[:index])):
        log.info("%s: the header is row %d; the rows above it are not data.", label, index + 1)
    names = [" ".join(cell.split()) for cell in head[index]]
    while not names[-1] and not any(_filled(row[len(names) - 1 :]) for row in head[index:]):
        names.pop()
    return index + 1, [name or f"column {place}" for place, name in enumerate(names, 1)]


def records(label: str, rows: Iterable[Row], header_row: int, width: int) -> Iterator[Row]:
    """The data rows, all of one width. A row is left out only if blank or reported."""
    footer: list[tuple[int, Row]] = []  # these rows are data after all if a record follows
    labels = set()  # a second "Total" is a category, not a footer
    gap = 0
    for number, row in islice(enumerate(rows, 1), header_row, None):
        first = row[0].strip() if row and row[0].strip() else next(iter(_filled(row)), "")
        if not first:
            gap += 1
            continue
        is_total = first not in labels and re.fullmatch(TOTAL, first)
        apart = len(row) == 1 or (width > 2 and (gap or footer))
        is_note = apart and width > 1 and len(_filled(row)) == 1 and re.search(r"\w:? \w", first)
        if is_total or (is_note and not _has_values(row)):
            footer.append((number, row))
            if is_total:
                labels.add(first)
        else:
            if width == 1:  # here a blank row is a missing value
                yield from [[""]] * gap
            for earlier in footer:
                yield _to_width(label, *earlier, width)
            footer.clear()
            yield row if len(row) == width else _to_width(label, number, row, width)
        gap = 0
    for number, _ in footer:  # not quoted: it could be a record, with a customer's name in it
        log.info("%s: row %d is a footer, not data.", label, number)


def _to_width(label: str, number: int, row: Row, width: int) -> Row:
    if len(row) < width or _filled(row[width:]):
        raise InputError(
            f"{label}: row {number} has {len(row)} cells and the header has {width}. The file may "
            "be cut off or lack quotes around a value; otherwise set `delimiter` or `header_row`."
        )
    return row[:width]
