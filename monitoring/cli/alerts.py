"""`monitoring alerts`: list, acknowledge, silence and replay."""

import sys
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from monitoring.cli import options
from monitoring.cli.options import AsOf, ConfigPath, From, Name, OneName, OutputFormat, To, Who, Why
from monitoring.model.errors import InputError, suggestion
from monitoring.web.tabular import Format, print_rows

if TYPE_CHECKING:
    from monitoring.model.alerts import Alert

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
    from monitoring.model.periods import today
    from monitoring.store import alerts
    from monitoring.store.database import Store

    loaded, rows = options.load_config(config), []
    with Store.of(loaded) as store, store.reading() as db:
        for one in loaded.names(name):
            zone = loaded.monitors[one].timezone if one in loaded.monitors else "UTC"
            rows += [
                {"monitor": one, "owner": loaded.audience(one).owner}
                | vars(found.alert)
                | vars(found)
                | {"segments": ", ".join(map(str, found.alert.segments))}
                for found in alerts.open_alerts(db, one, today(zone))
            ]
    columns = (
        "monitor severity kind metric feature segments since acknowledged_by silenced_until id "
        "acknowledged_until owner"
    )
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
    name: OneName,
    who: Who,
    why: Why,
    ids: Annotated[
        list[str] | None, typer.Option("--id", help="An alert's id. Repeatable. Default: all.")
    ] = None,
    feature: Annotated[str | None, typer.Option(help="The one alert of this feature.")] = None,
    until: Annotated[
        date | None,
        options.day_option("--until", "The last day without reminders. Default: no end."),
    ] = None,
    as_of: AsOf = None,
    config: ConfigPath = None,
) -> None:
    """Stop an alert's reminders. It is still announced if it spreads, grows or ends."""
    from monitoring.pipeline.job import open_job
    from monitoring.pipeline.timing import day_of_run
    from monitoring.store import alerts

    with open_job(options.load_config(config), name) as job, job.store.writing(name) as db:
        if until and until < (day := day_of_run(job.monitor, as_of)):
            raise InputError(f"--until {until} is in the past. Give {day} or a later day.")
        memory, ending = alerts.load(db, name), f" until {until}" if until else ""
        chosen = _chosen([memory.open[key] for key in memory.announced], ids or [], feature)
        for alert in chosen:
            memory.announced[alert.key] = memory.announced[alert.key].acknowledged(
                alert, who, until
            )
        alerts.save(db, name, memory)
        alerts.log(db, name, f"acknowledged{ending}", chosen, who=who, why=why)
    print(f"{name}: acknowledged {_listed(chosen)}{ending}.", file=sys.stderr)


def _chosen(announced: list["Alert"], ids: list[str], feature: str | None) -> list["Alert"]:
    matching = [alert for alert in announced if feature in (None, alert.feature)]
    of_feature = f" for {feature}" if feature else ""
    if not matching:
        raise InputError(f"No announced alert is open{of_feature}.")
    if unknown := sorted(set(ids) - {alert.id for alert in matching}):
        raise InputError(
            f"No announced alert{of_feature} has the id {unknown[0]}. Open: {_listed(matching)}."
        )
    if feature and not ids and len(matching) > 1:
        raise InputError(f"{feature} has several alerts. Choose by --id: {_listed(matching)}.")
    return [alert for alert in matching if alert.id in ids or not ids]


def _listed(alerts: list["Alert"]) -> str:
    return ", ".join(f"{alert.id} ({' of '.join(filter(None, alert.key))})" for alert in alerts)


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
        if feature and feature not in (known := [*job.monitor.features, *job.monitor.segments]):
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
    from monitoring.pipeline import replay
    from monitoring.store.database import Store

    loaded, rows = options.load_config(config), []
    changes = {key: value for key, value in (("amber", amber), ("red", red)) if value is not None}
    with Store.of(loaded) as store:
        for one in loaded.names(name):
            trial = replay.Trial(loaded.monitor(one), changes, when)
            days = list(replay.replay(store, one, trial.applied_to, first, last))
            rows += [
                {"monitor": one, "sent_on": day, "event": notice.event, **vars(notice.alert)}
                for day, notices in days
                for notice in notices
            ]
            print(f"{one}: {len(days)} message(s) would have been sent.", file=sys.stderr)
    columns = "monitor sent_on event severity metric feature period since"
    print_rows(rows, columns.split(), format)
