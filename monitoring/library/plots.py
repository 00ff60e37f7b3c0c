"""Charts of one result. Each draws on the axes given, or on a new figure, and returns them."""

import textwrap
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from monitoring.stats.sorted_sample import SortedSample

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COLOURS = {"reference": "#9aa5b1", "current": "#1f66b0"}
RISKIER = "#c8553d"
_LABEL_LENGTH = 45
_ECDF_POINTS = 2000


def shares(table: pd.DataFrame, title: str, ax: "Axes | None") -> "Axes":
    ax = _by_bin(table, title, ax)
    for offset, (sample, colour) in zip((-0.2, 0.2), COLOURS.items(), strict=True):
        positions = np.arange(len(table)) + offset
        ax.barh(positions, 100 * table[f"{sample}_share"], 0.4, color=colour, label=sample)
    ax.set_xlabel("Share of rows (%)")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return ax


def woe(table: pd.DataFrame, title: str, ax: "Axes | None") -> "Axes":
    ax = _by_bin(table, title, ax)
    heights = table["woe"].where(np.isfinite(table["woe"]), 0)
    colours = np.where(heights < 0, RISKIER, COLOURS["current"]).tolist()
    bars = ax.barh(np.arange(len(table)), heights, 0.7, color=colours)
    notes = [
        f"{rows:,} rows" + ", one class" * lone
        for rows, lone in zip(table["rows"], table["one_class"], strict=True)
    ]
    ax.bar_label(bars, notes, padding=3, fontsize=8)
    ax.axvline(0, color="black", linewidth=0.8)
    ax.use_sticky_edges = False
    ax.margins(x=0.25)
    ax.set_xlabel("Weight of evidence (negative: more events)")
    return ax


def ecdf(samples: list[SortedSample], kind: str, title: str, ax: "Axes | None") -> "Axes":
    ax = _axes(title, 4, ax)
    for ordered, (sample, colour) in zip(samples, COLOURS.items(), strict=True):
        shown = ordered.finite()
        if not shown.rows:
            continue
        rows = np.linspace(0, shown.rows - 1, _ECDF_POINTS).astype(int)
        points = np.unique(shown.values[shown.position(rows)])
        below = np.append(ordered.rows_below(points[:1]), ordered.rows_below(points, "right"))
        points = np.append(points[0], points)
        if kind == "dates":
            points = (points * 1e6).astype("datetime64[us]")
        ax.step(points, 100 * below / ordered.rows, where="post", color=colour, label=sample)
    ax.set(xlabel="Seconds" if kind == "durations" else "Value", ylabel="Rows at or below (%)")
    if ax.lines:
        ax.legend(loc="lower right", frameon=False)
    return ax


def _by_bin(table: pd.DataFrame, title: str, ax: "Axes | None") -> "Axes":
    ax = _axes(title, min(1.5 + 0.3 * len(table), 20), ax)
    labels = [
        label if len(label) <= _LABEL_LENGTH else label[: _LABEL_LENGTH - 1] + "…"
        for label in table.index
    ]
    # Without parse_math, a category such as "$10 to $20" would be typeset as a formula.
    ax.set_yticks(range(len(table)), labels, parse_math=False)
    ax.set_ylim(len(table) - 0.4, -0.6)
    return ax


def _axes(title: str, height: float, ax: "Axes | None") -> "Axes":
    if ax is None:
        from matplotlib import pyplot

        _, ax = pyplot.subplots(figsize=(8, height), layout="constrained")
    ax.set_title(textwrap.fill(title, 64, max_lines=2), loc="left", fontsize=10, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    return ax
