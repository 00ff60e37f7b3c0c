"""Results in the store."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import fields
from datetime import date
from operator import attrgetter
from typing import Any

import sqlalchemy as sa

from monitoring.metrics.declared import LEADING_METRIC, METRICS
from monitoring.metrics.metric import Metric
from monitoring.model.counts import Track
from monitoring.model.results import Result, ResultKey
from monitoring.model.segments import Segment
from monitoring.store import tables
from monitoring.store.database import matching, replace
from monitoring.store.segments import segment_reader
from monitoring.store.tables import metrics

_FIELDS = tuple(field.name for field in fields(Result))
_values = attrgetter(*_FIELDS)

Rows = dict[ResultKey, dict[str, Any]]


def _hosts() -> dict[str, str]:
    """The metrics that are stored as a column, each with the metric whose row has it."""
    return {name: metric.stored_beside for name, metric in METRICS.items() if metric.stored_beside}


def load(
    db: sa.Connection,
    monitor: str,
    track: Track,
    metric: Collection[str] | None = None,
    **where: Any,
) -> list[Result]:
    """Results that match. Name a `period`, or a list of them, for the index to be used.

    Without a list of `metric`, these are all that have a row of their own.
    """
    beside = {name: host for name, host in _hosts().items() if name in (metric or ())}
    if metric:
        where["metric"] = sorted({beside.get(name, name) for name in metric})
    found = db.execute(
        sa.select(*metrics.c[(*_FIELDS, *beside)])
        .where(matching(metrics, monitor=monitor, track=track, **where))
        .order_by(metrics.c.period)
    )
    results, segment, split = [], segment_reader(db, monitor), len(_FIELDS)
    for row in found.all():
        result = Result(track, row[1], segment(row[2]), *row[3:split])
        if not metric or result.metric in metric:
            results.append(result)
        for name, value in zip(beside, row[split:], strict=True) if beside else ():
            if beside[name] == result.metric:
                results.append(_beside(result, name, value))
    return results


def _beside(host: Result, metric: str, value: float | None) -> Result:
    place = host.track, host.period, host.segment, host.feature, metric, host.baseline
    status = host.status if value is None else "ok"
    return Result(*place, status, host.window_start, host.rows, host.reference_rows, value)


def as_rows(results: Sequence[Result]) -> Rows:
    """One period's results, as the table holds them."""
    hosts, rows = _hosts(), Rows()
    empty = dict.fromkeys(hosts)
    for result in results:
        if result.metric not in hosts:
            key, row = result.key, dict(zip(_FIELDS, _values(result), strict=True))
            row.update(empty, segment=str(result.segment), cell_key=key[-1])
            rows[key] = row
    for result in results:
        if host := hosts.get(result.metric):
            rows[host, result.feature, result.segment, ""][result.metric] = result.value
    return rows


def save(db: sa.Connection, monitor: str, track: Track, new: Mapping[date, Rows]) -> None:
    rows = [row for period in new.values() for row in period.values()]
    replace(db, metrics, rows, monitor=monitor, track=track.value, period=list(new))


def save_onset(db: sa.Connection, monitor: str, result: Result) -> None:
    key = dict(zip(("metric", "feature", "segment", "cell_key"), result.key, strict=True))
    where = matching(metrics, monitor=monitor, track=result.track, period=result.period, **key)
    db.execute(metrics.update().where(where).values(since=result.since))


def view_rows(db: sa.Connection, monitor: str, period: date) -> Iterator[sa.RowMapping]:
    """One period of `monitoring_results`: the whole portfolio first, then each segment."""
    view, leading = tables.results, LEADING_METRIC[Track.drift].name
    found = db.execute(sa.select(view).where(view.c.monitor == monitor, view.c.period == period))
    yield from sorted(
        found.mappings(),
        key=lambda row: (row.segment or "", row.metric != leading, row.metric, row.feature),
    )


def verdicts(
    db: sa.Connection, monitor: str, metric: Metric, segment: Segment, periods: list[date]
) -> Sequence[Any]:
    """Each feature, status, band and significance that occurs in these periods.

    With each come its last period, and its least and greatest null share.
    """
    where = {"track": metric.track, "segment": segment, "metric": metric.name, "period": periods}
    verdict, nulls = metrics.c["feature", "status", "band", "significant"], metrics.c.null_share
    extremes = sa.func.max(metrics.c.period), sa.func.min(nulls), sa.func.max(nulls)
    query = sa.select(*verdict, *extremes).where(matching(metrics, monitor=monitor, **where))
    return db.execute(query.group_by(*verdict)).all()
