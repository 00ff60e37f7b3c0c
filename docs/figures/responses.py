"""Redraw responses.svg: python docs/figures/responses.py [OUTPUT]"""

import sys
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from scipy.special import ndtri

import monitoring
from monitoring.model.bands import AMBER, RED

ROWS, SMALL = 10_000, 500
NORMAL = ndtri((np.arange(ROWS) + 0.5) / ROWS)
MEASURES = {"value": "PSI", "js_distance": "Jensen-Shannon", "wasserstein": "Wasserstein"}


def draw():
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    mean, spread, bins = figure.subplots(1, 3)
    shifts, scales = np.linspace(-1, 1, 41), np.geomspace(0.5, 2, 41)
    for ax, steps, samples in (
        (mean, shifts, [NORMAL + shift for shift in shifts]),
        (spread, scales, [NORMAL * scale for scale in scales]),
    ):
        results = [monitoring.psi(NORMAL, sample) for sample in samples]
        for name, label in MEASURES.items():
            ax.plot(steps, [getattr(result, name) for result in results], label=label)
    mean.set(title="The mean moves", xlabel="Shift, in standard deviations")
    spread.set(title="The spread changes", xlabel="Ratio of standard deviations")

    sizes = [2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50]
    noise = np.random.default_rng(0).normal(size=(100, SMALL))
    for label, samples, style in (
        ("Shift of 0.5", [NORMAL + 0.5], "-"),
        ("Shift of 0.3", [NORMAL + 0.3], "--"),
        (f"No drift, {SMALL} rows (mean of 100)", noise, ":"),
    ):
        values = [
            np.mean([monitoring.psi(NORMAL, s, bins=k).value for s in samples]) for k in sizes
        ]
        bins.plot(sizes, values, style, color="C0", label=label)
    bins.set(title="PSI and the number of bins", xlabel="Quantile bins", ylim=(0, 0.38))

    for ax in (mean, spread, bins):
        for level, colour in ((AMBER, "#d99a00"), (RED, "#c0392b")):
            ax.axhline(level, color=colour, linewidth=0.6)
        ax.set_ylim(bottom=0)
        ax.spines[["top", "right"]].set_visible(False)
        ax.legend(loc="upper center", frameon=False, fontsize=9)
    return figure


if __name__ == "__main__":
    matplotlib.rcParams.update({"svg.hashsalt": "responses", "svg.fonttype": "none"})
    output = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_suffix(".svg")
    draw().savefig(output, metadata={"Date": None})
