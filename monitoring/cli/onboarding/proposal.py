"""From a table or a file to a proposed monitor."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd
from sqlalchemy import URL

from monitoring.cli.onboarding import accounts, columns, survey, timeline
from monitoring.config import connections
from monitoring.config.loading import validated
from monitoring.config.settings import Monitor
from monitoring.model.errors import InputError, WarehouseError, suggestion
from monitoring.model.periods import today
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Proposal:
    """`source` goes into the config, where the environment `variable` replaces its secret."""

    name: str
    source: dict[str, Any]
    variable: str | None
    timeline: timeline.Timeline
    columns: columns.Columns


@contextmanager
def _relation(
    source: dict[str, Any], seconds: int, features: dict[str, str], kind: str = "flow"
) -> Iterator[Relation]:
    """The source as a run would read it, under a monitor that states nothing else."""
    stated = {
        "name": "init",
        "kind": kind,
        "source": {"time": "time", **source, "timeout_seconds": seconds},
        "reference": {"where": "true"},
        "features": features or {source.get("time", "?"): "categorical"},
    }
    with Warehouse(validated(Monitor, stated, "init"), Path.cwd()) as warehouse:
        yield Relation(warehouse)


def propose(source: dict[str, Any], folder: Path, seconds: int) -> Proposal:
    """Paths in `source` are relative to the working folder; in the proposal, to `folder`."""
    with _relation(source, seconds, {}) as relation:
        label, settings = relation.name, relation.monitor.source
        if settings.file:
            sample = survey.file_sample(settings.file, settings)
        else:
            sample = survey.table_sample(relation)
        if sample.empty:
            raise InputError(f"{label} has no rows to propose a monitor from.")
    time = _time(sample, source.get("time"), label)
    source, chosen = source | {"time": time}, columns.propose(sample, time)

    with _relation(source, seconds, dict.fromkeys(chosen.numeric, "numeric")) as relation:
        try:
            days = survey.rows_by_day(relation)
        except WarehouseError as error:
            log.warning("%s\nThe dates below come from a sample; --timeout allows longer.", error)
            when = timeline.propose(
                survey.by_day(sample[time].value_counts().items()), today("UTC")
            )
        else:
            when = timeline.propose(days, today("UTC"))
            chosen = _recheck_columns(relation, when, time, chosen)
            chosen = _with_id(source, seconds, chosen, when, last_day=min(max(days), today("UTC")))
    if not chosen.features:
        why = "; ".join(f"{name}: {why}" for name, why in list(chosen.left_out.items())[:10])
        raise InputError(f"{label} has no column that could be a feature. {why}")
    name = Path(source["file"]).name.split(".")[0] if "file" in source else source.get("table", "")
    name = re.sub(r"[^A-Za-z0-9]+", "_", name.rpartition(".")[2]).strip("_")[:100] or "portfolio"
    chosen.exposure = accounts.exposure(chosen.numeric, chosen.snapshot)
    return Proposal(name, *_in_config(source, relation.warehouse.url, folder), when, chosen)


def _time(sample: pd.DataFrame, given: str | None, label: str) -> str:
    if given and given not in sample:
        raise InputError(f"{label} has no column {given!r}.{suggestion(given, sample.columns)}")
    if found := given or columns.time_column(sample):
        return found
    raise InputError(
        f"{label} has no column of dates, and a monitor follows rows through time. If one does "
        "hold dates, name it with --time. To set two undated files against each other, use "
        "`monitoring compare REFERENCE CURRENT`."
    )


def _recheck_columns(
    relation: Relation, when: timeline.Timeline, time: str, chosen: columns.Columns
) -> columns.Columns:
    """A table's first rows are often its oldest, and a sample can miss a little stray text."""
    newest = when.period.span(when.period.latest_ended(when.later.end))
    spans = sorted({when.reference, when.later})
    with suppress(WarehouseError):  # on a timeout, keep the first choice
        if not relation.monitor.source.file:
            parts = [survey.table_sample(relation, span) for span in (when.reference, newest)]
            apart = parts[:1] if newest.overlaps(when.reference) else parts
            chosen = columns.propose(pd.concat(apart, ignore_index=True), time)
        for name, example in survey.stray_text(relation, chosen.numeric, spans).items():
            chosen.leave_out(name, columns.holds_text(example))
    return chosen


def _with_id(
    source: dict[str, Any],
    seconds: int,
    chosen: columns.Columns,
    when: timeline.Timeline,
    last_day: date,
) -> columns.Columns:
    """An id is tried on every period that the proposed monitor would read.

    It can also show a snapshot that the sample, with few rows of any one account, did not.
    """
    if not (names := accounts.named_as_ids(chosen.identifiers)):
        return chosen
    period, features = when.period, dict.fromkeys(names, "categorical")
    spans = [*map(period.span, period.between(period.shift(when.reference.start, -1), last_day))]
    try:
        for kind in ["snapshot"] if chosen.snapshot else ["snapshot", "flow"]:
            with _relation(source, seconds, features, kind) as relation:
                if found := accounts.id_among(names, relation, spans):
                    return replace(chosen, id=found, snapshot=kind == "snapshot")
    except WarehouseError as error:
        log.warning("%s\nNo `id` is proposed; --timeout allows longer.", error)
    return chosen


def _in_config(source: dict[str, Any], url: URL, folder: Path) -> tuple[dict[str, Any], str | None]:
    def moved(path: str) -> str:
        fixed = Path(path).is_absolute() or path.startswith(("~", "${"))
        return path if fixed else os.path.relpath(path, folder)

    if "file" in source:
        return source | {"file": moved(source["file"])}, None
    text, variable = source["url"], None
    if "?" in text and connections.secrets(url.set(password="")):
        text, variable = "${WAREHOUSE_URL}", "WAREHOUSE_URL"
    elif url.password and (written := re.match(r"([^/]*//[^:/]*:)(?!\$\{\w+\}@)[^@]+", text)):
        variable = "WAREHOUSE_PASSWORD"
        text = f"{written[1]}${{{variable}}}{text[written.end() :]}"
    elif file := re.fullmatch(r"((?:sqlite|duckdb)[^/]*///)(.+)", text):
        text = file[1] + moved(file[2])
    return source | {"url": text}, variable
