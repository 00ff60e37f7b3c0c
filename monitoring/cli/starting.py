"""Commands for starting out: see the demo, write a config, check it, and get its schema."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from monitoring.cli import options
from monitoring.cli.options import AsOf, ConfigPath, Name
from monitoring.model.errors import InputError


def init(
    source: Annotated[str, Argument(help="A database URL; or a CSV, Parquet or Excel file.")],
    table: Annotated[str | None, Option(help="The table or view, such as risk.loans.")] = None,
    query: Annotated[str | None, Option(help="A SELECT, in place of a table.")] = None,
    time: Annotated[str | None, Option(help="The column of dates. Default: a guess.")] = None,
    output: Annotated[Path, Option(help="The file to write.")] = Path("monitors.yml"),
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    timeout: Annotated[int, Option(min=1, max=86400, help="Seconds for each query.")] = 30,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    decimal: options.DecimalMark = None,
    date_format: options.DateFormat = None,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
) -> None:
    """Propose a monitors.yml for a table or a file."""
    from monitoring.cli.onboarding import draft, proposal

    if output.exists() and not force:
        raise InputError(f"{output} exists. Pass --force to replace it, or name another --output.")
    if bool(table or query) != ("://" in source or bool(re.fullmatch(r"\$\{\w+\}", source))):
        raise InputError(
            "Give a file alone, or a database URL with --table or --query, as in "
            "`monitoring init sqlite:///loans.db --table loans`."
        )
    given = {
        "url" if table or query else "file": source,
        "table": table,
        "query": query,
        "time": time,
        "encoding": encoding,
        "delimiter": delimiter,
        "decimal": decimal,
        "date_format": date_format,
        "header_row": header_row,
        "sheet": sheet,
    }
    stated = {key: value for key, value in given.items() if value is not None}
    proposed = proposal.propose(stated, output.parent, timeout)
    text = draft.text(proposed)
    try:
        with output.open("w" if force else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}.") from None
    print(draft.next_steps(proposed, output), file=sys.stderr)


def check(
    name: Name = None,
    sql: Annotated[bool, Option("--sql", help="Show the SQL that a run sends.")] = False,
    send_test_email: Annotated[
        bool, Option("--send-test-email", help="Send a test to each monitor's recipients.")
    ] = False,
    as_of: AsOf = None,
    config: ConfigPath = None,
) -> None:
    """Test the config, store, warehouse and mail, and list every problem. Stores nothing."""
    from monitoring.cli.onboarding import checks
    from monitoring.cli.onboarding.report import Report

    report = Report(print)
    with report.trying("config"):
        checks.check(config, name, report, as_of=as_of, sql=sql, send_test=send_test_email)
    print(f"{report.tally['problem']} problem(s), {report.tally['warning']} warning(s).")
    raise typer.Exit(1 if report.tally["problem"] else 0)


def schema() -> None:
    """Print the JSON Schema of monitors.yml, for an editor."""
    from monitoring.cli.onboarding.schema import text

    print(text(), end="")


def demo(
    folder: Annotated[Path, Option(help="Where to leave its files.")] = Path("demo"),
) -> None:
    """Monitor three synthetic books with planted events, and leave it all to explore."""
    from monitoring.cli.demo import run

    run(folder)
