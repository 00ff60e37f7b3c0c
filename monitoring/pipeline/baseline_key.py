"""The part of a monitor's config that its bins and counts depend on."""

import hashlib
from pathlib import Path
from typing import Any

from monitoring.config.connections import database_url
from monitoring.config.settings import Monitor
from monitoring.pipeline.rereading import reader

_BINNING = {"type", "binning", "bins", "edges", "closed", "special", "groups", "order"}


def baseline_key(monitor: Monitor) -> dict[str, Any]:
    """When this changes, a new baseline is frozen. It has no host, threshold or recipient."""
    source, query = monitor.source, " ".join((monitor.source.query or "").split())
    key: dict[str, Any] = monitor.model_dump(
        mode="json",
        by_alias=True,
        exclude_none=True,
        include={
            **dict.fromkeys(("period", "timezone", "kind", "segments"), True),
            "source": {
                "table",
                "file",
                "time",
                "timezone",
                "airflow_connection",
                "decimal",
                "sheet",
            },
            "reference": {"first", "last", "table", "file", "where"},
            "target": {"column", "event", "event_date", "horizon", "matures_after"},
            "scores": {"__all__": {"column", "type", "order", "grades", "first", "last"}},
            "features": {"__all__": _BINNING},
        },
    )
    if scores := key.pop("score"):
        key |= {"score": scores[0]} | ({"other_scores": scores[1:]} if scores[1:] else {})
    if source.url:
        database = database_url(source.url.get_secret_value(), Path(), "source.url").database
        key["source"]["database"] = Path(database or "").name
    if query:  # it may hold a secret from the environment
        key["source"]["query"] = hashlib.sha256(query.encode()).hexdigest()[:16]
    for name, feature in monitor.features.items():
        if feature.points and feature.type == "categorical":
            key["features"][name]["special"] += sorted(feature.points.values)
    return key | _portfolio(monitor) | {"reader": reader(monitor)}


def _portfolio(monitor: Monitor) -> dict[str, Any]:
    """A part is there only if it is set. An indicator's alerts end if it loses its limits."""
    parts = {
        "exposure": monitor.exposure,
        "vintage_months": monitor.target and monitor.target.vintage_months,
        "indicators": {
            name: one.model_dump(include={"share", "mean", "sum"}, exclude_none=True)
            | ({"below": one.is_low_bad} if one.limits else {})
            for name, one in monitor.indicators.items()
        },
        "transitions": {
            column: {"order": [*one.order], "over": one.over, "id": monitor.source.id}
            for column, one in monitor.transitions.items()
        },
    }
    return {name: part for name, part in parts.items() if part}
