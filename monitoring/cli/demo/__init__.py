"""The demo: monitor three synthetic books, and leave everything in a folder."""

import logging
import shutil
from collections.abc import Callable, Iterator
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
import pyarrow as pa
import pyarrow.parquet as pq
from rich.console import Console
from rich.progress import track

from monitoring.alerts.wording import topic
from monitoring.cli.demo import car_loans, cards, loans
from monitoring.cli.demo.book import Book
from monitoring.config.loading import load
from monitoring.config.settings import Config
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY
from monitoring.pipeline import steps
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.job import open_job
from monitoring.store import alerts
from monitoring.store.database import Store
from monitoring.web.report import write_report
from monitoring.web.tabular import print_rows

BOOKS = loans.BOOK, cards.BOOK, car_loans.BOOK
_MARK = ".demo"


def create(folder: Path) -> Path:
    """Write the books, which reach up to today, and their config. Returns the config's path."""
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

    spans = {book.name: book.reference() for book in BOOKS}
    columns = {book.name: _write(book, spans[book.name].start, folder) for book in BOOKS}
    template = files(__name__).joinpath("monitors.yml.jinja").read_text(encoding="utf-8")
    text = jinja2.Template(template, trim_blocks=True).render(
        references={name: f"{{from: {s.start}, to: {s.end - DAY}}}" for name, s in spans.items()},
        features=[name for name in columns["loans"] if not name.endswith("_on")],
        scorecard=loans.SCORECARD,
        categories=loans.CATEGORIES,
        horizon=loans.HORIZON_DAYS,
        states=cards.STATES,
    )
    (folder / "monitors.yml").write_text(text, encoding="utf-8")
    return folder / "monitors.yml"


def _write(book: Book, first_day: date, folder: Path) -> list[str]:
    """Returns the names of its columns."""
    columns = book.generate(first_day)
    table = pa.table({name: pa.array(values, from_pandas=True) for name, values in columns.items()})
    pq.write_table(table, folder / f"{book.name}.parquet", row_group_size=16_384)
    return list(columns)


def run(folder: Path, run_latest: Callable[[Path, date], None] | None = None) -> None:
    """`run_latest` may take the run of the daily book's last day."""
    config = load(create(folder))
    logging.getLogger("monitoring").setLevel(logging.WARNING)
    for book in BOOKS:
        _monitor(config, book, run_latest if book is loans.BOOK else None)
    with Store.of(config) as store:
        write_report(store, config, config.names(), config.folder / "report.html")
        rows = [row for book in BOOKS for row in _findings(store, config, book)]
    print(
        "Three synthetic books: loans by day, cards and car loans by month. The monitors found:\n"
    )
    print_rows(rows, ["monitor", "alert", "for period", "planted", "from"])
    mail = config.folder / "mail"
    print(f"\nConfig: {config.path}\nEmails: {mail} ({len(list(mail.glob('*.eml')))})")
    print(f"Report: {config.folder / 'report.html'}")


def _monitor(
    config: Config, book: Book, run_latest: Callable[[Path, date], None] | None = None
) -> None:
    """Backfill a book's early periods, then run the rest as a schedule would."""
    console, periods = Console(stderr=True), book.periods(config)
    live = periods[-book.live_length :]
    with open_job(config, book.name) as job:
        with console.status(f"Backfilling {book.name}"):
            backfill(job, periods[book.reference_length], live[0] - DAY, as_of=live[0])
        title = f"Running {book.name}, {book.period} by {book.period}"
        for period in track(live[:-1] if run_latest else live, title, console=console):
            steps.run(job, book.period.shift(period, 1))
    if run_latest:
        run_latest(config.path, live[-1])


def _findings(store: Store, config: Config, book: Book) -> Iterator[dict[str, Any]]:
    """Each alert that was opened, beside what was planted in its feature."""
    with store.reading() as db:
        opened = [row for row in alerts.logged(db, book.name) if row.event == "opened"]
    planted = {event.feature or event.metric: event for event in book.planted}
    for row in opened:
        event = planted.get(row.feature or row.metric)
        yield {
            "monitor": book.name,
            "alert": topic(row.metric, [row.feature]),
            "for period": book.period.label(row.period),
            "planted": event.what if event else "nothing",
            "from": event and book.period.label(book.periods(config)[event.start]),
        }
