"""The population stability index of one feature."""

from dataclasses import replace
from typing import Any

import numpy as np

from monitoring.library.bin_counts import BinCounts, divergences
from monitoring.library.binning import common_kind, fit
from monitoring.library.columns import Column
from monitoring.library.counting import count, locate, weigh
from monitoring.library.options import COUNTS_OPTIONS, PSI_OPTIONS, Options
from monitoring.library.results import PSIResult
from monitoring.library.target import Target, read_target
from monitoring.library.weights import for_both_samples, read_weights
from monitoring.model.arrays import Array
from monitoring.model.bands import band
from monitoring.model.bins import NumericBins
from monitoring.model.errors import InputError
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.fitting import in_ranges, most_frequent

NAMED_VALUES = 5


def psi(
    reference: Any, current: Any, *, target: Any = None, weights: Any = None, **options: Any
) -> PSIResult:
    """How far `current` has moved from `reference`; each is a list, an array or a Series.

    Bins: `binning`, `bins`, `edges`, `closed`, `special`, `missing`, `categorical`, `groups`,
    `order`, `fit_on`.
    Smoothing: `smoothing`, `alpha`, `floor`, `alphas`. Bands: `amber`, `red`, `threshold`.
    `target` (with `event`) holds the reference's outcomes, for `monotonic` and `optimal` bins.
    `weights` is a pair, the reference's and the current sample's; either may be None.
    """
    chosen = Options.read(options, PSI_OPTIONS)
    first, second = for_both_samples(weights)
    before = read_weights(first, "the reference's weights")
    after = read_weights(second, "the current sample's weights")
    outcomes = None if target is None else read_target(before.column(target), chosen.event)
    columns = before.column(reference), after.column(current)
    counts = count_samples(*columns, chosen, outcomes, keep_values=True)
    return psi_results([counts], chosen)[0]


def psi_from_counts(reference: Any, current: Any, **options: Any) -> PSIResult:
    """PSI of rows already counted: two sequences in one order, or two mappings or Series by bin.

    Takes the smoothing and band options of `psi`.
    """
    chosen = Options.read(options, COUNTS_OPTIONS)
    labels = None
    if hasattr(reference, "keys") and hasattr(current, "keys"):
        samples = dict(reference.items()), dict(current.items())
        if list(map(len, samples)) != [len(reference), len(current)]:
            raise InputError("Counts are matched by their labels, so no label may repeat.")
        labels = list(samples[0] | samples[1])
        reference, current = ([sample.get(label, 0) for label in labels] for sample in samples)
    first, second = _counts(reference, "reference"), _counts(current, "current")
    if len(first) != len(second):
        raise InputError(
            f"The reference has {len(first)} bins and the current sample {len(second)}: "
            "their lengths must be equal."
        )
    names = tuple(map(str, labels or range(len(first))))
    return psi_results([BinCounts(first, second, names=names)], chosen)[0]


def _counts(values: Any, sample: str) -> Array:
    counts = Column(values).numbers.astype(float)
    if not ((counts >= 0) & (counts < 2**53)).all():
        raise InputError(f"The {sample} counts must be finite, not null and not negative.")
    if not counts.any():
        raise InputError(f"The {sample} sample is empty.")
    if (counts % 1).any() and counts.sum() < MIN_VALUES:
        raise InputError(f"The {sample} counts look like shares. Multiply them by its rows.")
    return counts if (counts % 1).any() else counts.astype(np.int64)


def count_samples(
    reference: Column, current: Column, options: Options, target: Target | None, keep_values: bool
) -> BinCounts:
    """Fit bins and count both samples. `keep_values` keeps what KS and Wasserstein need."""
    columns = [reference, current]
    for sample, column in zip(("reference", "current"), columns, strict=True):
        if not len(column):
            raise InputError(f"The {sample} sample is empty.")
    kind = common_kind(columns, options)
    if target is None:
        fitted = fit(columns if options.fit_on == "both" else [reference], kind, options)
    elif options.fit_on == "both":
        raise InputError("The target is the reference's alone, so fit_on cannot be 'both'.")
    else:
        fitted = fit([target.align(reference)], kind, options, target)
    bins = fitted.bins
    if reference.weights is None and current.weights is None:
        counts = BinCounts(count(reference, bins), count(current, bins), fitted)
    else:
        then, now = (weigh(locate(column, bins), column.weights, bins.size) for column in columns)
        counts = BinCounts(then[0], now[0], fitted, squares=(then[1], now[1]))
    if isinstance(bins, NumericBins):
        if not keep_values:
            return counts
        first, second = (in_ranges(column.numbers, bins) for column in columns)
        return replace(
            counts,
            values=(reference.numbers[first], current.numbers[second]),
            value_weights=(reference.weights_of(first), current.weights_of(second)),
        )
    before, after = (column.categories.frequencies() for column in columns)
    return replace(counts, new=_only_in(after, before), vanished=_only_in(before, after))


def _only_in(these: dict[str, int], those: dict[str, int]) -> tuple[str, ...]:
    only = {name: rows for name, rows in these.items() if name not in those}
    return tuple(most_frequent(only, NAMED_VALUES))


def psi_results(features: list[BinCounts], options: Options) -> list[PSIResult]:
    results = []
    for counts, divergence in zip(features, divergences(features, options), strict=True):
        reference_rows, rows = divergence.sizes
        limits = options.limits(*divergence.effective_sizes, divergence.bins)
        blank = counts.all_null(0), counts.all_null(1)
        given = rows >= MIN_VALUES and reference_rows > 0 and not all(blank)
        notes = []
        if any(blank):
            where = "both samples" if all(blank) else "the reference" if blank[0] else "current"
            notes.append(f"all null in {where}")
        elif not given:
            notes.append(f"only {rows:g} current values; PSI needs {MIN_VALUES}")
        for word, names in (("new", counts.new), ("vanished", counts.vanished)):
            if names and not any(blank):
                notes.append(f"{word}: {', '.join(names)}")
        if counts.fitted and counts.fitted.advice:
            notes.append(counts.fitted.advice)
        results.append(
            PSIResult(
                counts=counts,
                divergence=divergence,
                options=options,
                value=divergence.value if given else None,
                p_value=divergence.p_value if given else None,
                js_distance=divergence.js_distance if given else None,
                band=band(divergence.value, *limits) if given else None,
                limits=limits,
                note="; ".join(notes),
            )
        )
    return results
