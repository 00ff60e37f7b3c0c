"""The `monitoring` command. Commands import what they need when called, so help is instant."""

import gc
import io
import logging
import sys

import typer

from monitoring.cli import alerts, baseline, reports, runs, starting
from monitoring.cli.compare import compare
from monitoring.model.errors import MonitoringError

app = typer.Typer(
    help="Monitor credit portfolios for drift and loss of predictive power.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(starting.init)
app.command()(starting.check)
app.command()(starting.schema)
for command in (runs.run, runs.backfill, runs.results, runs.status, runs.verify):
    app.command()(command)
app.command()(reports.report)
app.command()(reports.serve)
app.command()(compare)
app.command()(starting.demo)
app.add_typer(baseline.app, name="baseline")
app.add_typer(alerts.app, name="alerts")


@app.callback()
def _log_to_stderr() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("monitoring").setLevel(logging.INFO)


def main() -> None:
    gc.set_threshold(100_000)  # imports and results make many objects, and next to no cycles
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except MonitoringError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
    except RuntimeError as error:  # which is how DuckDB passes on Ctrl-C
        if not isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            raise
        sys.exit(130)
