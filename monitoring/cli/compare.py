"""`monitoring compare`: PSI between two files, with no config and no store."""

import logging
from dataclasses import fields
from enum import StrEnum
from typing import Annotated, Any, get_args

import typer
from typer import Argument, Option

from monitoring.cli import options
from monitoring.model.binning import DEFAULT_BINS, Binning, BinOptions, Closed, Missing, Rule
from monitoring.model.errors import InputError
from monitoring.web.tabular import Format, print_rows

log = logging.getLogger(__name__)

# Not 1 (an error) or 2 (wrong usage), so that a job can tell drift from a crash.
FAILED = 3
_IN_TABLE = ("feature", "psi", "band", "significant", "reference_iv", "iv", "top_bin", "note")


class Level(StrEnum):
    amber = "amber"
    red = "red"


def _columns(help: str) -> Any:
    return Option(metavar="COLUMN", help=f"{help} Repeatable.")


def _choice(allowed: Any, default: str) -> Any:
    *others, last = (name + " (default)" * (name == default) for name in get_args(allowed))
    return Option(help=f"{', '.join(others)} or {last}.")


def compare(
    context: typer.Context,
    reference: Annotated[str, Argument(help="A CSV, Parquet or Excel file, or a quoted glob.")],
    current: Annotated[str, Argument(help="The file to compare with it.")],
    format: Annotated[Format, Option(help="How to print the results.")] = Format.table,
    target: Annotated[str | None, Option(help="The outcome column; adds IV in each file.")] = None,
    event: Annotated[str | None, Option(help="The target's value for a bad outcome.")] = None,
    fail_on: Annotated[
        Level | None, Option(help="Exit with 3 if a feature reaches this band or has no PSI.")
    ] = None,
    categorical: Annotated[list[str] | None, _columns("Score as categories.")] = None,
    include: Annotated[list[str] | None, _columns("Score though it looks like no feature.")] = None,
    exclude: Annotated[list[str] | None, _columns("Leave out.")] = None,
    binning: Annotated[str | None, _choice(Binning, BinOptions.binning)] = None,
    bins: Annotated[int | None, Option(help=f"How many bins. Default {DEFAULT_BINS}.")] = None,
    edges: Annotated[
        list[str] | None, Option(help="Inner edges: 5,10 or dti=5,10. Repeatable.")
    ] = None,
    closed: Annotated[str | None, _choice(Closed, BinOptions.closed)] = None,
    special: Annotated[
        list[str] | None, Option(help="Values with a bin each: -1,999 or dti=-1. Repeatable.")
    ] = None,
    missing: Annotated[str | None, _choice(Missing, BinOptions.missing)] = None,
    smoothing: Annotated[str | None, _choice(Rule, BinOptions.smoothing)] = None,
    alpha: Annotated[float | None, Option(help="The count that smoothing adds.")] = None,
    floor: Annotated[float | None, Option(help="The share that stands in for zero.")] = None,
    amber: Annotated[float | None, Option(help="PSI at which amber starts. Default 0.1.")] = None,
    red: Annotated[float | None, Option(help="PSI at which red starts. Default 0.25.")] = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    decimal: options.DecimalMark = None,
    date_format: options.DateFormat = None,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
) -> None:
    """PSI of every feature between two files. Needs no config and stores nothing."""
    from monitoring.cli.comparison import compare_files, read_file_options

    if event is not None and target is None:
        raise InputError("--event needs --target.")
    rows = compare_files(
        reference,
        current,
        read_file_options(context.params),
        target=target,
        event=event,
        categorical=categorical or (),
        include=include or (),
        exclude=exclude or (),
        edges=_numbers("--edges", edges),
        special=_numbers("--special", special),
        amber=amber,
        red=red,
        **{option.name: context.params[option.name] for option in fields(BinOptions)},
    )
    shown = [name for name in _IN_TABLE if name in rows[0]]
    print_rows(rows, shown if format == Format.table else list(rows[0]), format)
    passing = ("green", "amber") if fail_on == Level.red else ("green",)
    if fail_on and (failed := [row for row in rows if row["band"] not in passing]):
        named = (
            f"{r['feature']} ({r['band'] if r['status'] == 'ok' else 'no PSI'})" for r in failed
        )
        log.error("Failed: %s.", ", ".join(named))
        raise typer.Exit(FAILED)


def _numbers(flag: str, given: list[str] | None) -> list[float] | dict[str, list[float]] | None:
    """Numbers for every feature (5,10), or by feature (dti=5,10)."""
    found: dict[str, list[float]] = {}
    for text in given or ():
        name, _, values = text.rpartition("=")
        try:
            found.setdefault(name, []).extend(map(float, values.split(",")))
        except ValueError:
            raise InputError(f"{flag} takes numbers, as in 5,10 or dti=5,10: {text!r}.") from None
    if "" in found and len(found) > 1:
        raise InputError(f"Give {flag} either for all features or by feature, not both.")
    return found.get("") or found or None
