"""Arguments that several commands take, and how a command goes through its monitors."""

import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from monitoring.model.errors import MonitoringError
from monitoring.web.tabular import Format

if TYPE_CHECKING:
    from monitoring.config.settings import Config


def _day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = date.min
    if not 1900 <= day.year <= 2999:
        raise typer.BadParameter(f"{text!r} is not a date such as 2026-01-31.")
    return day


def day_option(name: str, help: str) -> Any:
    return typer.Option(name, parser=_day, metavar="DATE", help=help)


Name = Annotated[str | None, typer.Argument(metavar="[NAME]", help="A monitor. Default: all.")]
OneName = Annotated[str, typer.Argument(metavar="NAME", help="A monitor.")]
ConfigPath = Annotated[
    Path | None, typer.Option("--config", help="Default: $MONITORING_CONFIG, else ./monitors.yml.")
]
AsOf = Annotated[date | None, day_option("--as-of", "Act as on this day. Default: today.")]
From = Annotated[date | None, day_option("--from", "The first day.")]
To = Annotated[date | None, day_option("--to", "The last day, included.")]
OutputFormat = Annotated[Format, typer.Option("--format", help="How to print the rows.")]
Who = Annotated[str, typer.Option("--by", help="Who is doing this, for the record.")]
Why = Annotated[str, typer.Option("--why", help="The reason, for the record.")]

Encoding = Annotated[str | None, typer.Option(help="Such as cp1252. Default UTF-8.")]
Delimiter = Annotated[str | None, typer.Option(help="One character, or tab.")]
DecimalMark = Annotated[str | None, typer.Option(help="The decimal mark: . or ,")]
DateFormat = Annotated[str | None, typer.Option(help="Such as %d/%m/%Y.")]
HeaderRow = Annotated[int | None, typer.Option(help="The row of column names, from 1.")]
Sheet = Annotated[str | None, typer.Option(help="The worksheet's name.")]


def pass_on(context: typer.Context) -> None:
    """Make the options given before a subcommand hold for it, unless it is given its own."""
    context.default_map = {str(context.invoked_subcommand): context.params}


def load_config(path: Path | None) -> "Config":
    from monitoring.config.loading import load

    return load(path)


def for_each(config: "Config", name: str | None, action: Callable[[str], object]) -> None:
    """One monitor's failure does not stop the others, but the command ends as failed."""
    failed = False
    for one in config.names(name):
        try:
            action(one)
        except MonitoringError as error:
            print(f"Error: {error}", file=sys.stderr)
            failed = True
    if failed:
        raise typer.Exit(1)
