"""`monitoring baseline`: list, show and make baseline versions."""

import sys
from typing import Annotated

import typer

from monitoring.cli.options import (
    AsOf,
    ConfigPath,
    Name,
    OneName,
    OutputFormat,
    Who,
    Why,
    load_config,
    pass_on,
)
from monitoring.model.errors import InputError
from monitoring.web.tabular import Format, print_rows

app = typer.Typer(help="List, show and make baseline versions.", rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _list_by_default(
    context: typer.Context, format: OutputFormat = Format.table, config: ConfigPath = None
) -> None:
    pass_on(context)
    if context.invoked_subcommand is None:
        list_versions(None, format, config)


@app.command("list")
def list_versions(
    name: Name = None, format: OutputFormat = Format.table, config: ConfigPath = None
) -> None:
    """Each version, with who made it and why."""
    from monitoring.store import baselines
    from monitoring.store.database import Store

    loaded = load_config(config)
    with Store.of(loaded) as store, store.reading() as db:
        rows = [
            dict(row, owner=loaded.audience(one).owner)
            for one in loaded.names(name)
            for row in baselines.versions(db, one)
        ]
    meaning = [] if format is Format.table else ["meaning"]
    columns = ["monitor", "version", "created_at", "created_by", "reason", *meaning, "owner"]
    print_rows(rows, columns, format)


@app.command()
def show(
    name: OneName,
    version: Annotated[int | None, typer.Option(min=1, help="Default: the latest.")] = None,
    format: OutputFormat = Format.table,
    config: ConfigPath = None,
) -> None:
    """A version's bins and reference counts."""
    from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
    from monitoring.model.counts import EVENTS, NON_EVENTS
    from monitoring.stats.divergence import shares
    from monitoring.store import baselines
    from monitoring.store.database import Store

    loaded = load_config(config)
    with Store.of(loaded) as store, store.reading() as db:
        baseline = baselines.load(db, loaded.names(name)[0], version)
    if baseline is None:
        raise InputError(f"Monitor {name} has no baseline {version or 'yet'}.")
    counts, outcomes = baseline.counts[BINS.name], baseline.counts.get(BINS_BY_OUTCOME.name)
    rows = [
        {
            "baseline": baseline.version,
            "feature": feature,
            "bin": label,
            "rows": int(counts.of(feature)[0, index]),
            "share": float(shares(counts.of(feature)[0])[index]),
            "events": outcomes and int(outcomes.of(feature)[EVENTS, index]),
            "non_events": outcomes and int(outcomes.of(feature)[NON_EVENTS, index]),
            "stand_in": str(baseline.stand_ins.get(feature, "")) or None,
        }
        for feature in counts.layout.sizes
        for index, label in enumerate(baseline.labels[feature])
    ]
    print_rows(rows, list(rows[0]), format)


@app.command()
def new(name: OneName, who: Who, why: Why, as_of: AsOf = None, config: ConfigPath = None) -> None:
    """Fit a new version on the reference as it is now. Stored results keep theirs."""
    from monitoring.pipeline.freezing import new_baseline
    from monitoring.pipeline.job import open_job
    from monitoring.pipeline.timing import day_of_run

    with open_job(load_config(config), name) as job:
        baseline = new_baseline(job, day_of_run(job.monitor, as_of), who, why)
    print(f"{name}: froze baseline {baseline.version}.", file=sys.stderr)
