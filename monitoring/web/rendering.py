"""Views as HTML. Every value is escaped, and a page holds no script."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from math import isinf
from typing import Any

import jinja2
from markupsafe import Markup, escape

from monitoring.config.portfolio import Indicator
from monitoring.config.rules import Rules
from monitoring.metrics import phrases
from monitoring.metrics.declared import METRICS
from monitoring.metrics.indicators import INDICATOR, INDICATOR_BY_EXPOSURE
from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.model.sums import LEFT
from monitoring.web import charts
from monitoring.web.cells import cell_text
from monitoring.web.heatmap import Cell
from monitoring.web.links import PageLinks, ReportLinks, anchor, data_url
from monitoring.web.portfolio import SECTIONS, explanation
from monitoring.web.record import TABLES
from monitoring.web.states import State

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"
UNKNOWN = "\N{EN DASH}"


def _number(value: float | None, spec: str = ".3f") -> str:
    if value is None:
        return UNKNOWN
    return f"{'-' * (value < 0)}∞" if isinf(value) else format(value, spec)


def _in_full(value: float | None) -> str:
    return _number(value, "") if value is None else phrases.in_full(value)


def _indicated(value: float | None, indicator: Indicator) -> str:
    return _number(value, "") if value is None else phrases.indicated(value, indicator)


def _recorded(result: Result, rules: Rules) -> str:
    """A result's value in the decision record."""
    if result.metric in (INDICATOR.name, INDICATOR_BY_EXPOSURE.name):
        return _indicated(result.value, rules.indicators[result.feature])
    spec = METRICS[result.metric].format
    return _in_full(result.value) if spec in ("g", ",.0f") else _number(result.value, ".6f")


def _p_value(value: float | None) -> str:
    return "< 1e-300" if value is not None and value < 1e-300 else _number(value, ".3g")


def _moment(value: datetime) -> str:
    return f"{value:%Y-%m-%d %H:%M} UTC"


# A page has thousands of cells, so these two are built here, at a fraction of a template's cost.
def _cells(cells: Sequence[Cell], label: Callable[[date], str], href: str | None) -> Markup:
    link, html = href and str(escape(href)), []
    for state, period in cells:
        title = f"{label(period)}: {state.label}" if period else state.label
        tag, target = ("a", f' href="{link}&amp;period={period}"') if link and period else ("i", "")
        html.append(f'<{tag} class="{state.name}" title="{title}"{target}>{state.mark}</{tag}>')
    return Markup("".join(html))


def _figures(row: Mapping[str, Any]) -> Markup:
    numbers = (value for name, value in row.items() if name != "bin")
    shown = (f"{n:,}" if isinstance(n, int) else _number(n, "z.6f") for n in numbers)
    return Markup(f"<td>{'</td><td>'.join(shown)}</td>")


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("monitoring.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "number": _number,
    "count": lambda value: _number(value, ","),
    "percent": lambda value: _number(value, ".1%"),
    "in_full": _in_full,
    "indicated": _indicated,
    "recorded": _recorded,
    "cell_text": cell_text,
    "p_value": _p_value,
    "moment": _moment,
    "sentence": lambda text: text[:1].upper() + text[1:],
    "cells": _cells,
    "figures": _figures,
    "roc_chart": charts.roc,
    "data_url": data_url,
}
_templates.globals |= {
    "State": State,
    "Track": Track,
    "DOWNLOADS": {"record.xlsx": "Excel workbook"}
    | {f"{name}.csv": label for name, label in TABLES.items()}
    | {"history.zip": "Counts of every period"},
    "POLICY": POLICY,
    "METRICS": METRICS,
    "LINES": list(zip(charts.LINE_COLOURS, charts.LINE_STYLES, strict=True)),
    "LEFT": LEFT,
    "SECTIONS": SECTIONS,
    "anchor": anchor,
    "explanation": explanation,
}


def render(template: str, links: PageLinks | ReportLinks, **values: Any) -> str:
    return _templates.get_template(f"{template}.html").render(links=links, **values)
