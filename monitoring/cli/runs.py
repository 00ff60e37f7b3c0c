"""Commands that evaluate periods and show what is stored."""

import sys
from collections import Counter
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

import typer

from monitoring.cli import options
from monitoring.cli.options import AsOf, ConfigPath, From, Name, OutputFormat, To
from monitoring.web.tabular import Format, print_rows

if TYPE_CHECKING:
    from monitoring.pipeline.job import Job

_TABLE = "monitor period segment feature metric cell status value band significant rows note"


def run(name: Name = None, as_of: AsOf = None, config: ConfigPath = None) -> None:
    """Evaluate the newest period that has ended, and alert."""
    from monitoring.pipeline import steps, timing
    from monitoring.pipeline.failures import mailing_failure
    from monitoring.pipeline.job import open_job

    loaded = options.load_config(config)

    def run_one(name: str) -> None:
        with mailing_failure(loaded, name), open_job(loaded, name) as job:
            day = timing.day_of_run(job.monitor, as_of)
            # With no readiness query, a late load cannot be told from a dead feed.
            if waiting := job.monitor.source.ready and steps.waits_for_data(job, "run", day):
                print(_not_loaded(job, day), file=sys.stderr)
            if period := steps.catch_up(job, day) if waiting else steps.run(job, day):
                print(_summary(job, period), file=sys.stderr)

    options.for_each(loaded, name, run_one)


def _not_loaded(job: "Job", day: date) -> str:
    from monitoring.pipeline import timing

    monitor = job.monitor
    label = monitor.period.label(monitor.period.latest_ended(day))
    until = f"{timing.deadline(monitor, day):%Y-%m-%d %H:%M} UTC"
    return f"{monitor.name} {label}: not loaded yet. From {until}, a run reports it as missing."


def _summary(job: "Job", period: date) -> str:
    from monitoring.alerts.wording import topic
    from monitoring.metrics.declared import LEADING_METRIC
    from monitoring.model.counts import Track
    from monitoring.model.segments import WHOLE
    from monitoring.store import evaluations, results

    monitor = job.monitor
    with job.store.reading() as db:
        leading = [LEADING_METRIC[Track.drift].name]
        found = results.load(db, monitor.name, Track.drift, leading, period=period, segment=WHOLE)
        stored = evaluations.load(db, monitor.name, Track.drift, period=period).values()
    broken = dict.fromkeys(topic(f.check, [f.subject]) for s in stored for f in s.evaluation.broken)
    feed = f" In the feed: {'; '.join([*broken][:5])}." if broken else ""
    states = Counter(result.band or result.status for result in found)
    listed = ", ".join(f"{count} {state}" for state, count in states.most_common())
    return f"{monitor.name} {monitor.period.label(period)}: {listed}.{feed}"


def backfill(
    first: Annotated[date, options.day_option("--from", "The first day.")],
    last: Annotated[date, options.day_option("--to", "The last day, included.")],
    name: Name = None,
    restate: Annotated[bool, typer.Option("--restate", help="Recount stored periods too.")] = False,
    summary: Annotated[bool, typer.Option("--summary", help="Mail one summary.")] = False,
    as_of: AsOf = None,
    config: ConfigPath = None,
) -> None:
    """Evaluate every period in a range. Run it again to resume."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from monitoring.pipeline.backfill import backfill
    from monitoring.pipeline.job import open_job

    loaded = options.load_config(config)

    def backfill_one(name: str) -> None:
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with open_job(loaded, name) as job, Progress(*columns, console=Console(stderr=True)) as bar:
            task = bar.add_task(name, total=None, visible=False)
            backfill(
                job,
                first,
                last,
                as_of=as_of,
                restate=restate,
                summary=summary,
                progress=lambda done, total: bar.update(
                    task, completed=done, total=total, visible=True
                ),
            )

    options.for_each(loaded, name, backfill_one)


def results(
    name: Name = None,
    first: From = None,
    last: To = None,
    format: OutputFormat = Format.table,
    config: ConfigPath = None,
) -> None:
    """Show stored results: the latest period, or a range."""
    from monitoring.cli.listing import listed
    from monitoring.model.errors import InputError
    from monitoring.store import tables
    from monitoring.store.database import Store
    from monitoring.web.cells import cell_text

    loaded = options.load_config(config)
    if first and last and first > last:
        raise InputError(f"The range is reversed: {first} is after {last}.")
    names = loaded.names(name)
    with Store.of(loaded) as store:
        rows = (row for one in names for row in listed(store, loaded, one, first, last))
        if format is Format.table:
            print_rows((row | {"cell": cell_text(row["cell"])} for row in rows), _TABLE.split())
        else:
            print_rows(rows, tables.results.c.keys(), format)


def verify(
    name: Name = None, format: OutputFormat = Format.table, config: ConfigPath = None
) -> None:
    """Recompute every stored result from stored counts, and list any differences."""
    from monitoring.pipeline import audit
    from monitoring.store.database import Store

    loaded, done = options.load_config(config), audit.Audit()
    with Store.of(loaded) as store:
        for one in loaded.names(name):
            audit.verify(store, one, done)
    found = done.differences
    if found or format is Format.json:
        print_rows(found, list(found[0]) if found else [], format)
    print(f"{done.recomputed:,} results recomputed; {len(found):,} differences.", file=sys.stderr)
    if done.judged_earlier:
        print(
            f"An earlier release judged {done.judged_earlier:,} of them, by rules that have since "
            "been mended. `monitoring backfill` judges them again.",
            file=sys.stderr,
        )
    raise typer.Exit(1 if found else 0)


def status(
    name: Name = None,
    as_of: AsOf = None,
    format: OutputFormat = Format.table,
    config: ConfigPath = None,
) -> None:
    """Exit non-zero when a monitor is stale or failing, or mail is stuck or refused."""
    from monitoring.model.periods import today
    from monitoring.pipeline import health
    from monitoring.store import alerts, evaluations
    from monitoring.store.database import Store

    loaded, rows = options.load_config(config), list[dict[str, Any]]()
    with Store.of(loaded) as store, store.reading() as db:
        for one in loaded.names(name):
            if monitor := loaded.monitors.get(one):
                problems = health.problems(db, monitor, as_of or today(monitor.timezone))
            else:
                problems = [loaded.broken[one]]
            rows.append(
                {
                    "monitor": one,
                    "healthy": not problems,
                    "latest_period": evaluations.latest_period(db, one),
                    "open_alerts": len(alerts.load(db, one).open),
                    "problems": "; ".join(problems),
                    "owner": loaded.audience(one).owner,
                }
            )
    print_rows(rows, list(rows[0]), format)
    raise typer.Exit(0 if all(row["healthy"] for row in rows) else 1)
