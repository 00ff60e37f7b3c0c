"""Dates as people write them. The order of day and month is never guessed."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from monitoring.model.errors import InputError
from monitoring.sources.files.scan import Scan, literal, literals, trimmed

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
LOOKS_LIKE_DATE = re.compile(
    rf"(?i)(\d{{1,4}}[-/.]\d\d?[-/.]\d\d?(\d\d)?|(19|20)\d\d[-/]\d\d?|\d\d?[-/](19|20)\d\d"
    rf"|(\d\d?[-/ ]?)?{_MONTH}[-/ ]?(\d\d?,? )?\d\d(\d\d)?)([ T:]\d\d?:.*)?"
)

_ZONE = r"(Z| UTC|[-+]\d\d(:?\d\d)?)"
_ZONED = rf"\d:\d\d(:[\d.]+)? ?{_ZONE}$"
_ISO = rf"\d{{4}}[-/]\d\d?[-/]\d\d?([ T]\d\d?:\d\d(:[\d.]+{_ZONE}?)?)?"
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p")

# Each shape of text, once its separators are dashes, and the formats that read it.
_UNAMBIGUOUS = {
    r"(19|20)\d{6}": ["%Y%m%d"],
    r"(19|20)\d{4}": ["%Y%m"],
    r"\d{4}-.*": ["%Y-%m", "%Y-%m-%d", "%Y-%b", "%Y-%b-%d"],
    r"\w+-\d{4}": ["%m-%Y", "%b-%Y", "%B-%Y"],
    r"\d\d?-?\pL+-?\d{4}( .*)?": ["%d-%b-%Y", "%d-%B-%Y", "%d%b%Y"],
    r"\d\d?-\pL+-\d\d( .*)?": ["%d-%b-%y"],
    r"\pL+-\d\d?-\d{4}( .*)?": ["%b-%d-%Y", "%B-%d-%Y"],
}
_LONG, _SHORT = r"\d\d?-\d\d?-\d{4}( .*)?", r"\d\d?-\d\d?-\d\d( .*)?"
_ORDERS = (
    {_LONG: ["%d-%m-%Y"], _SHORT: ["%d-%m-%y"]},
    {_LONG: ["%m-%d-%Y"], _SHORT: ["%m-%d-%y"]},
    {_SHORT: ["%y-%m-%d"]},
)


def _dashed(text: str) -> str:
    day = rf"regexp_replace(regexp_replace({text}, ' \d\d?:.*', ''), '[/., ]+', '-', 'g')"
    return rf"({day} || regexp_extract({text}, ' \d\d?:.*'))"


def _shape(text: str) -> str:
    """SQL for the shape of a value: the key of the formats that may read it."""
    others = " ".join(
        f"WHEN regexp_full_match(dashed, '{shape}') THEN '{shape}'"
        for shape in (_LONG, _SHORT, *_UNAMBIGUOUS)
    )
    return f"CASE WHEN regexp_full_match({text}, '{_ISO}') THEN '{_ISO}' {others} END"


def _readings(text: str, shapes: Collection[str], date_format: str | None) -> list[str]:
    """SQL for each way in which a column with values of these shapes might be meant."""
    # A worksheet's date cells arrive in ISO form, whatever its text cells look like.
    iso = f"WHEN regexp_full_match({text}, '{_ISO}') THEN TRY_CAST({text} AS TIMESTAMP)"
    if date_format == "excel":
        seconds = f"round(TRY_CAST(replace({text}, ',', '.') AS DOUBLE) * 86400)"
        serial = f"try(TIMESTAMP '1899-12-30' + to_seconds({seconds}))"
        return [f"CASE {iso} WHEN {seconds} BETWEEN 0 AND 1e10 THEN {serial} END"]
    if date_format:
        given = f"try_strptime({text}, {literal(date_format)})"
        first = "" if date_format.startswith("%Y") else iso
        # %Y would take 18 for the year 18.
        return [f"CASE {first} WHEN year({given}) >= 1000 THEN {given} END"]
    readings = (
        " ".join(
            f"WHEN regexp_full_match({_dashed(text)}, '{shape}') THEN try_strptime("
            f"{_dashed(text)}, {literals(form + clock for clock in _CLOCKS for form in formats)})"
            for shape, formats in (order | _UNAMBIGUOUS).items()
            if shape in shapes
        )
        for order in _ORDERS
    )
    return [f"CASE {iso} {reading} END" for reading in dict.fromkeys(readings)]


def date(scan: Scan, name: str, cell: str, date_format: str | None) -> str:
    """SQL for a text column as DATE, TIMESTAMP or TIMESTAMPTZ, once every value is seen to fit."""
    error = partial(scan.error, name)
    values = replace(scan, sql="file_dates")
    scan.connection.execute(
        f"CREATE OR REPLACE TEMP TABLE {values.sql} AS SELECT raw, {trimmed('raw')} AS v, "
        f"{_dashed('v')} AS dashed FROM (SELECT DISTINCT {cell} AS raw FROM {scan.sql})"
    ).fetchall()
    try:
        shapes, padded, zoned, local = values.row(
            [
                f"list(DISTINCT {_shape('v')}) FILTER (v IS NOT NULL)",
                "bool_or(raw IS DISTINCT FROM v AND raw IS NOT NULL)",
                f"min(v) FILTER (regexp_matches(v, '{_ZONED}'))",
                f"min(v) FILTER (NOT regexp_matches(v, '{_ZONED}'))",
            ]
        )
        chosen, timed = _choose_reading(values, error, _readings("v", shapes or (), date_format))
    finally:
        scan.connection.execute(f"DROP TABLE {values.sql}").fetchall()
    if zoned and local:
        raise error("{} has a time zone and {} has none.", zoned, local)
    text = trimmed(cell) if padded else f"nullif({cell}, '')"
    if shapes != [_ISO] or (date_format or "").startswith("%Y"):
        text = _readings(text, shapes or (), date_format)[chosen]
    return f"({text})::{'TIMESTAMPTZ' if zoned else 'TIMESTAMP' if timed else 'DATE'}"


def _choose_reading(
    values: Scan, error: Callable[..., InputError], readings: list[str]
) -> tuple[int, bool]:
    """Which reading fits every value, and whether any has a time of day."""
    unread = values.row(f"(count(v) - count({r}), min(v) FILTER ({r} IS NULL))" for r in readings)
    fitting = [index for index, (count, _) in enumerate(unread) if not count]
    if not fitting:
        raise error(
            "{} cannot be read as a date. Correct it, or set "
            "`date_format`: a pattern such as '%d/%m/%Y' or '%b-%y', or 'excel' for day numbers.",
            min(unread)[1],
        )
    first = readings[fitting[0]]
    differing = " OR ".join(["false", *(f"{first} != {readings[i]}" for i in fitting[1:])])
    ambiguous, timed = values.row(
        [f"min(v) FILTER ({differing})", f"bool_or(date_trunc('day', {first}) != {first})"]
    )
    if ambiguous:
        raise error(
            "{} can be read in more than one order, and no other date "
            "settles it. Set `date_format`, such as '%d/%m/%Y' or '%m/%d/%Y'.",
            ambiguous,
        )
    return fitting[0], bool(timed)
