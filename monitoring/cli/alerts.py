"""`monitoring alerts`: list, acknowledge, silence and replay."""

import sys
from dataclasses import asdict, replace
from datetime import date
from typing import Annotated, Literal

import typer

from monitoring.cli import options
from monitoring.cli.options import ConfigPath, From, Name, OneName, OutputFormat, To, Who, Why
from monitoring.errors import InputError, suggestion
from monitoring.tabular import Format, print_rows

app = typer.Typer(help="List, acknowledge, silence and replay alerts.", rich_markup_mode=None)

Feature = Annotated[str | None, typer.Option(help="One feature. Default: the whole monitor.")]


@app.callback(invoke_without_command=True)
def _list_by_default(
    context: typer.Context, format: OutputFormat = Format.table, config: ConfigPath = None
) -> None:
    options.pass_on(context)
    if context.invoked_subcommand is None:
        list_open(None, format, config)


@app.command("list")
def list_open(
    name: Name = None, format: OutputFormat = Format.table, config: ConfigPath = None
) -> None:
    """The open alerts."""
    from monitoring.periods import today
    from monitoring.store import alerts
    from monitoring.store.database import Store

    loaded, rows = options.load_config(config), []
    with Store.of(loaded) as store, store.reading() as db:
        for one in loaded.names(name):
            (state, told), silenced = alerts.load(db, one), alerts.silenced(db, one, today("UTC"))
            rows += [
                asdict(alert)
                | {
                    "monitor": one,
                    "segments": ", ".join(alert.segments),
                    "acknowledged_by": told[key].acknowledged_by if key in told else None,
                    "silenced_until": silenced.get(alert.feature, silenced.get(None)),
                }
                for key, alert in sorted(state.items(), key=lambda pair: pair[1].severity != "red")
            ]
    columns = "monitor severity kind metric feature segments since acknowledged_by silenced_until"
    print_rows(rows, columns.split(), format)


@app.command()
def log(name: Name = None, format: OutputFormat = Format.table, config: ConfigPath = None) -> None:
    """Everything announced, acknowledged and silenced."""
    from monitoring.store import alerts, tables
    from monitoring.store.database import Store

    loaded = options.load_config(config)
    with Store.of(loaded) as store, store.reading() as db:
        rows = [dict(row) for one in loaded.names(name) for row in alerts.logged(db, one)]
    print_rows(rows, tables.alert_log.c.keys()[1:], format)


@app.command()
def ack(
    name: OneName, who: Who, why: Why, feature: Feature = None, config: ConfigPath = None
) -> None:
    """Stop an alert's reminders. It is still announced if it worsens or recovers."""
    from monitoring.pipeline.job import open_job
    from monitoring.store import alerts

    with open_job(options.load_config(config), name) as job, job.store.writing(name) as db:
        state, told = alerts.load(db, name)
        chosen = [key for key in told if feature in (None, key[1])]
        if not chosen:
            raise InputError(f"No announced alert is open{f' for {feature}' if feature else ''}.")
        told |= {key: replace(told[key], acknowledged_by=who) for key in chosen}
        alerts.save(db, name, state, told)
        alerts.log(db, name, "acknowledged", (state[key] for key in chosen), who=who, why=why)
    print(f"{name}: acknowledged {len(chosen)} alert(s).", file=sys.stderr)


@app.command()
def silence(
    name: OneName,
    until: Annotated[date, options.day_option("--until", "The last silent day.")],
    who: Who,
    why: Why,
    feature: Feature = None,
    config: ConfigPath = None,
) -> None:
    """Send nothing until a day. A new silence replaces the old, so a past day lifts one."""
    from monitoring.pipeline.job import open_job
    from monitoring.store import alerts

    with open_job(options.load_config(config), name) as job, job.store.writing(name) as db:
        if feature and feature not in (known := job.monitor.features):
            raise InputError(f"It has no feature {feature!r}.{suggestion(feature, known)}")
        alerts.silence(db, name, feature, until, who, why)
    print(f"{name}: {feature or 'everything'} is silenced until {until}.", file=sys.stderr)


@app.command()
def replay(
    name: Name = None,
    amber: Annotated[float | None, typer.Option(help="PSI threshold, for all features.")] = None,
    red: Annotated[float | None, typer.Option(help="PSI threshold, for all features.")] = None,
    when: Annotated[
        Literal["significant", "band"] | None, typer.Option(help="What alerts.")
    ] = None,
    first: From = None,
    last: To = None,
    format: OutputFormat = Format.table,
    config: ConfigPath = None,
) -> None:
    """Show what the config's thresholds, or these, would have sent. Sends nothing."""
    from monitoring.alerts import replay
    from monitoring.store.database import Store

    loaded, rows = options.load_config(config), []
    changes = {key: value for key, value in (("amber", amber), ("red", red)) if value is not None}
    with Store.of(loaded) as store:
        for one in loaded.names(name):
            trial = replay.Trial(loaded.monitor(one), changes, when)
            days = list(replay.replay(store, one, trial.applied_to, first, last))
            rows += [
                {"monitor": one, "sent_on": day, "event": notice.event, **asdict(notice.alert)}
                for day, notices in days
                for notice in notices
            ]
            print(f"{one}: {len(days)} message(s) would have been sent.", file=sys.stderr)
    columns = "monitor sent_on event severity metric feature period since"
    print_rows(rows, columns.split(), format)
