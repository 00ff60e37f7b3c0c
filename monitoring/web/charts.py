"""Charts, drawn by matplotlib as SVG. Users' text stays out of them, in the HTML."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import groupby, pairwise
from math import ceil
from threading import Lock
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from monitoring.model.arrays import Array
from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.web.scope import Scope
from monitoring.web.states import State

INK, BLUE, GREY, AMBER, RED = "#1c2733", "#1f66b0", "#7b8794", "#e09a1a", "#b3261e"
PALE = "#8fb3d9"
LINE_COLOURS = (BLUE, "#c8553d", "#2a8a6b", "#7a4fa3", GREY)
LINE_STYLES = ("solid", "dashed", "dotted", "dashdot", "solid")
_SHORT = 31
_MARKERS: dict[State, dict[str, Any]] = {
    State.red: {"marker": "^", "color": RED},
    State.amber: {"marker": "D", "color": AMBER},
    State.noise: {"marker": "o", "color": GREY, "markerfacecolor": "white", "markeredgewidth": 0.6},
}
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "monitoring",
    "font.sans-serif": ["Arial", "Liberation Sans", "DejaVu Sans"],
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": "#e4e8ec",
    "xtick.color": "#52606d",
    "ytick.color": "#52606d",
    "ytick.major.size": 0,
    "lines.linewidth": 1.1,
}
# A path's points come with six decimals, where one is enough.
_POINT = re.compile(rb"(\nL \d+\.\d)\d*( \d+\.\d)\d*")
# Matplotlib's settings are global, and servers draw from several threads.
_DRAWING = Lock()


@contextmanager
def _figure(out: io.BytesIO, width: float, height: float) -> Iterator[Figure]:
    with _DRAWING, matplotlib.rc_context(_STYLE):
        yield (figure := Figure((width, height)))
        figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None})
    out.write(_POINT.sub(rb"\1\2", svg.getvalue()))


@contextmanager
def _chart(scope: Scope, out: io.BytesIO, wide: bool = False) -> Iterator[Axes]:
    """Axes on which a period's place is its index in the scope."""
    width, height, count = (11.4 if wide else 5.6), (2.6 if wide else 2.1), len(scope.periods)
    with _figure(out, width, height) as figure:
        ax = figure.add_axes((0.5 / width, 0.26 / height, 1 - 0.9 / width, 1 - 0.36 / height))
        ticks = range(count - 1, -1, -ceil(count / (8 if wide else 5)))
        ax.set_xticks(
            ticks, [scope.label(scope.periods[i]).removeprefix("week of ") for i in ticks]
        )
        ax.set_xlim(-0.5, count - 0.5)
        ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        yield ax


def _along(scope: Scope, values: Mapping[date, float | None]) -> Array:
    return np.array([values.get(period) for period in scope.periods], dtype=float)


def _field(scope: Scope, series: Sequence[Result], name: str) -> Array:
    return _along(scope, {result.period: getattr(result, name) for result in series})


def _line(ax: Axes, values: Array, colour: str = BLUE, style: str = "solid") -> None:
    """Broken wherever a value is unknown, with a dot for one that stands alone."""
    known = np.pad(~np.isnan(values), 1)
    dots = known[1:-1] if len(values) <= _SHORT else known[1:-1] & ~known[:-2] & ~known[2:]
    ax.plot(
        values, color=colour, linestyle=style, marker=".", markersize=4, markevery=dots.tolist()
    )


def _across(values: Array) -> tuple[Array, Array]:
    """A level's x and y. In a short range it spans its period, or a lone one would not show."""
    if len(values) <= _SHORT:
        return np.repeat(np.arange(len(values) + 1) - 0.5, 2)[1:-1], np.repeat(values, 2)
    return np.arange(len(values)), values


def _note(ax: Axes, x: float, text: str, colour: str, left: bool) -> None:
    place: dict[str, Any] = {"xycoords": ("data", "axes fraction"), "textcoords": "offset points"}
    align = "right" if left else "left"
    ax.annotate(text, (x, 1), (-4 if left else 4, -9), ha=align, color=colour, **place)


def _judged(ax: Axes, scope: Scope, series: Sequence[Result], values: Array) -> None:
    """The line, a marker for each state but green, and where the baseline changed."""
    _line(ax, values)
    by_period = {result.period: scope.state(result) for result in series}
    states = np.array([by_period.get(period, State.none) for period in scope.periods])
    size = 5 if len(values) <= 100 else 3
    for state, style in _MARKERS.items():
        if len(at := np.flatnonzero(states == state)):
            ax.plot(at, values[at], linestyle="", markersize=size, clip_on=False, **style)
    if len(at := np.flatnonzero(np.isin(states, (State.missing, State.error)))):
        floor = ax.get_xaxis_transform()
        ax.plot(at, 0 * at, "x", color=INK, markersize=5, transform=floor, clip_on=False)
    if len(at := np.flatnonzero(states == State.pending)):
        ax.axvspan(at[0] - 0.5, at[-1] + 0.5, color="#eef1f5", linewidth=0, zorder=0)
        _note(ax, at[-1] + 0.5, "Pending", GREY, left=True)
    for before, after in pairwise(series):
        if before.baseline != after.baseline:
            ax.axvline(scope.periods.index(after.period) - 0.5, color=GREY, linestyle="dashdot")


def against_thresholds(
    scope: Scope, series: Sequence[Result], onset: date | None, wide: bool = False
) -> bytes:
    values = _field(scope, series, "value")
    noise = {r.period: r.noise_level for r in series if r.noise_level is not None}
    limits = {
        r.period: scope.rules_at(Track.drift, r.period).features[r.feature].thresholds
        for r in series
    }
    current = limits[series[-1].period]
    top = 1.3 * max([*values[np.isfinite(values)], *(limit.red for limit in limits.values())])
    with _chart(scope, out := io.BytesIO(), wide) as ax:
        # On a straight scale, one large value would flatten the bands and the noise level.
        ax.set_yscale("function", functions=(lambda y: np.sqrt(np.maximum(y, 0)), np.square))
        above = [y for y in MaxNLocator(3).tick_values(0, top) if y > current.red + top / 5]
        ticks = [0, current.amber, current.red, *above]
        ax.set_yticks(ticks, [f"{y:g}" for y in ticks])
        for limit, run in groupby(limits, limits.__getitem__):
            periods = list(run)
            x = scope.periods.index(periods[0]) - 0.5, scope.periods.index(periods[-1]) + 0.5
            for low, high, colour in ((limit.amber, limit.red, AMBER), (limit.red, top, RED)):
                ax.fill_between(x, low, high, color=colour, alpha=0.07, linewidth=0)
                ax.plot(x, (low, low), color=colour, linewidth=0.6)
        for name, low, colour in (("amber", current.amber, AMBER), ("red", current.red, RED)):
            ax.text(len(values) - 0.5, low, f" {name}", color=colour, va="center", size=8)
        ax.plot(*_across(_along(scope, noise)), color=GREY, linestyle="dashed", linewidth=0.9)
        _judged(ax, scope, series, np.minimum(values, top))
        if onset in scope.periods:
            at = scope.periods.index(onset)
            ax.axvline(at, color=INK, linewidth=0.8)
            _note(ax, at, f"Onset {scope.label(onset)}", INK, left=at > len(values) / 3)
        ax.set_ylim(0, top)
    return out.getvalue()


def against_reference(
    scope: Scope, series: Sequence[Result], from_detail: tuple[str, str] | None, percent: bool
) -> bytes:
    """A metric with its interval, against the reference's value."""
    values, low, high, reference = (
        _field(scope, series, name) for name in ("value", "low", "high", "reference_value")
    )
    with _chart(scope, out := io.BytesIO()) as ax:
        if from_detail:
            ax.plot(values, color="#b4bec9", linewidth=0.7)
            values, reference = (
                _along(scope, {r.period: (r.detail or {}).get(name) for r in series})
                for name in from_detail
            )
        ax.fill_between(*_across(low), _across(high)[1], color=BLUE, alpha=0.13, linewidth=0)
        ax.plot(*_across(reference), color=INK, linestyle="dashed", linewidth=0.9)
        _judged(ax, scope, series, values)
        ax.set_ylim(min([0, *values[np.isfinite(values)]]), 1.1 * max(ax.get_ylim()[1], 0))
        if percent:
            ax.yaxis.set_major_formatter(PercentFormatter(1))
    return out.getvalue()


def roc(points: Sequence[Mapping[str, Any]]) -> bytes:
    with _figure(out := io.BytesIO(), 3.4, 3.2) as figure:
        ax = figure.add_axes((0.17, 0.14, 0.77, 0.83), xlim=(0, 1), ylim=(0, 1))
        ax.plot((0, 1), (0, 1), color=GREY, linewidth=0.5)
        for side, colour, style in (("reference_", INK, "dashed"), ("", BLUE, "solid")):
            x, y = ([0, *(p[side + n] for p in points)] for n in ("non_event_share", "event_share"))
            ax.plot(x, y, color=colour, linestyle=style, clip_on=False)
        ax.set(xlabel="Non-events, riskiest first", ylabel="Events")
        ax.xaxis.set_major_formatter(PercentFormatter(1))
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    return out.getvalue()


def volume(scope: Scope) -> bytes:
    verdicts = {period: one.evaluation for period, one in scope.stored[Track.drift].items()}
    rows = _along(scope, {period: verdict.rows for period, verdict in verdicts.items()})
    short = np.flatnonzero(_along(scope, {p: bool(v.alarm) for p, v in verdicts.items()}) == 1)
    with _chart(scope, out := io.BytesIO()) as ax:
        if len(rows) <= _SHORT:
            ax.bar(np.arange(len(rows)), rows, min(0.8, len(rows) / 6), color=PALE)
        else:
            ax.fill_between(np.arange(len(rows)), rows, step="mid", color=PALE, linewidth=0)
        ax.plot(short, rows[short], "x", color=INK, markersize=6, clip_on=False)
        ax.set_ylim(0, max(1.1 * np.nanmax(rows), 4))
        ax.yaxis.set_major_formatter(EngFormatter(sep=""))
    return out.getvalue()


def null_shares(scope: Scope, several: Sequence[Sequence[Result]]) -> bytes:
    with _chart(scope, out := io.BytesIO()) as ax:
        for series, colour, style in zip(several, LINE_COLOURS, LINE_STYLES, strict=False):
            _line(ax, _field(scope, series, "value"), colour, style)
        ax.set_ylim(0, min(max(1.1 * ax.get_ylim()[1], 0.01), 1.03))
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    return out.getvalue()
