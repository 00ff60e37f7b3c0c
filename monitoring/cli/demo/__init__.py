"""The demo: monitor a year of a synthetic loan book, and leave everything in a folder."""

import logging
import shutil
from collections.abc import Callable
from datetime import date
from importlib.resources import files
from pathlib import Path

import jinja2
import pyarrow as pa
import pyarrow.parquet as pq
from rich.console import Console
from rich.progress import track

from monitoring.alerts.wording import topic
from monitoring.cli.demo import book
from monitoring.config.loading import load
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, today
from monitoring.pipeline import steps
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.job import open_job
from monitoring.store import alerts
from monitoring.store.database import Store
from monitoring.web.report import write_report
from monitoring.web.tabular import print_rows

REFERENCE_DAYS, FIRST_LIVE_DAY = 56, 338
_MARK = ".demo"


def create(folder: Path) -> Path:
    """Write the book, which ends yesterday, and its config. Returns the config's path."""
    if (
        folder.exists()
        and not (folder / _MARK).exists()
        and (folder.is_file() or any(folder.iterdir()))
    ):
        raise InputError(f"{folder} holds other files. Choose an empty or new folder for the demo.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARK).touch()
    (folder / "monitoring.db").unlink(missing_ok=True)
    shutil.rmtree(folder / "mail", ignore_errors=True)

    first = today("UTC") - DAY * book.DAYS
    columns = book.generate(first)
    table = pa.table({name: pa.array(values, from_pandas=True) for name, values in columns.items()})
    pq.write_table(table, folder / "loans.parquet", row_group_size=16_384)
    template = files(__name__).joinpath("monitors.yml.jinja").read_text(encoding="utf-8")
    text = jinja2.Template(template, trim_blocks=True).render(
        reference={"start": first, "last": first + DAY * (REFERENCE_DAYS - 1)},
        features=[name for name in columns if not name.endswith("_on")],
        scorecard=book.SCORECARD,
        categories=book.CATEGORIES,
        horizon=book.HORIZON_DAYS,
    )
    (folder / "monitors.yml").write_text(text, encoding="utf-8")
    return folder / "monitors.yml"


def run(folder: Path, run_latest: Callable[[Path, date], None] | None = None) -> None:
    """Backfill the early months, then run day by day. `run_latest` may take the last day's run."""
    console, config = Console(stderr=True), load(create(folder))
    first = config.monitor("loans").reference.first or date.min
    days = [first + DAY * number for number in range(book.DAYS)]
    logging.getLogger("monitoring").setLevel(logging.WARNING)
    with open_job(config, "loans") as job:
        with console.status(f"Backfilling {FIRST_LIVE_DAY - REFERENCE_DAYS} days"):
            last = days[FIRST_LIVE_DAY - 1]
            backfill(job, days[REFERENCE_DAYS], last, as_of=last + DAY)
        live = days[FIRST_LIVE_DAY : -1 if run_latest else None]
        for day in track(live, "Running day by day", console=console):
            steps.run(job, day + DAY)
    if run_latest:
        run_latest(config.path, days[-1])

    with Store.of(config) as store:
        write_report(store, config, ["loans"], config.folder / "report.html")
        with store.reading() as db:
            opened = [row for row in alerts.logged(db, "loans") if row.event == "opened"]
    planted = {event.feature or event.metric: event for event in book.PLANTED}
    planted["pd"] = book.SHIFT  # which moves the score too
    rows = [
        {
            "alert": topic(row.metric, [row.feature]),
            "for period": row.period,
            "planted": event.what
            if (event := planted.get(row.feature or row.metric))
            else "nothing",
            "from": event and days[event.day],
        }
        for row in opened
    ]
    print(f"A synthetic loan book, {days[0]} to {days[-1]}. The monitor found:\n")
    print_rows(rows, ["alert", "for period", "planted", "from"])
    mail = config.folder / "mail"
    print(f"\nConfig: {config.path}\nEmails: {mail} ({len(list(mail.glob('*.eml')))})")
    print(f"Report: {config.folder / 'report.html'}")
