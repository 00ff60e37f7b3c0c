"""The report: every view in one file that fetches nothing."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from monitoring.config.settings import Config
from monitoring.metrics.declared import LEADING_METRIC
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.segments import WHOLE
from monitoring.store.database import Store, now
from monitoring.web.exports import MEDIA, as_csv, as_excel, as_zip
from monitoring.web.heatmap import heatmap
from monitoring.web.links import ReportLinks, anchor, data_url
from monitoring.web.overview import summaries
from monitoring.web.record import TABLES, Record, history, portfolio_history
from monitoring.web.rendering import render
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.states import State
from monitoring.web.views import MonitorView, feature_view, monitor_view

# The worst get a section of their own. The heat map and the decision record have every feature.
MIN_FEATURES, MAX_FEATURES, MAX_SEGMENTS = 8, 20, 10

Targets = dict[tuple[str, str, str], str]


def write_report(
    store: Store,
    config: Config,
    names: Sequence[str],
    path: Path,
    first: date | None = None,
    last: date | None = None,
) -> None:
    """Report on the periods from `first` to `last`: by default, all that are stored."""
    chapters, absent, targets = [], [], Targets()
    overview = summaries(store, config, names)
    for summary in overview:
        try:
            chapter = _chapter(Scope(store, summary.name, first, last), targets)
            chapters.append(chapter | {"summary": summary})
        except NotFoundError as error:
            absent.append(str(error))
    if not chapters:
        raise InputError(f"There is nothing to report. {' '.join(absent)}")
    values = {"summaries": overview, "chapters": chapters, "absent": absent, "made": now()}
    html = render("report", ReportLinks(targets), **values)
    try:
        path.write_text(html, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _charted(view: MonitorView) -> list[str]:
    """Features that are flagged now, then those that were in the range, then the highest PSIs."""
    rows = [*view.drift.rows, *(view.outcomes.rows if view.outcomes else ())]
    flagged = [row for row in rows if row.worst > State.missing]
    flagged.sort(key=lambda row: not row.state.urgent)
    names = list(dict.fromkeys(row.feature for row in (*flagged, *view.drift.rows[:MIN_FEATURES])))
    return names[:MAX_FEATURES]


def _chapter(scope: Scope, targets: Targets) -> dict[str, Any]:
    view, record, name = monitor_view(scope), Record(scope), scope.name
    features = _charted(view)
    states = scope.segments()
    segments = sorted(states.keys() - {WHOLE}, key=lambda one: (-states[one], one))[:MAX_SEGMENTS]

    places = [("", ""), ("record", ""), *(("feature", feature) for feature in features)]
    places += [(section, "") for section in view.portfolio.sections]
    for place in (*places, *(("segment", str(segment)) for segment in segments)):
        targets[name, *place] = f"#{anchor(name, *place)}"
    tables = {key: table for key in TABLES if (table := getattr(record, key))}
    targets[name, "record.xlsx", ""] = data_url(as_excel(tables), MEDIA["xlsx"])
    zipped = {"vintages": tables.pop("vintages", [])}  # too long to embed as it is
    for key, table in tables.items():
        targets[name, f"{key}.csv", ""] = data_url(as_csv(table), MEDIA["csv"])
    zipped |= {
        f"{LEADING_METRIC[track].name}_history": list(history(scope, track, features))
        for track in LEADING_METRIC
    }
    zipped["portfolio_history"] = portfolio_history(scope)
    targets[name, "history.zip", ""] = data_url(as_zip(zipped), MEDIA["zip"])
    return {
        "scope": scope,
        "view": view,
        "segments": [(heatmap(scope, Track.drift, one), states[one]) for one in segments],
        "features": [feature_view(scope, feature) for feature in features],
        "record": record,
    }
