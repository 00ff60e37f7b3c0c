"""Some windows and their past as arrays, so that all segments and features are tested at once."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from monitoring.measures.feature_bins import BINS
from monitoring.measures.past import Past, bins_measure
from monitoring.measures.windows import Window
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.model.counts import Layout
from monitoring.model.periods import DAY
from monitoring.model.values import natural_order
from monitoring.stats.dispersion import Departures
from monitoring.stats.rhythm import Groups, median


class Book:
    """A monitor's past, and its bins in the order that `Departures` takes."""

    def __init__(self, baseline: Baseline, layout: Layout, past: Past) -> None:
        self.past, self.rules, self.width = past, past.rules, layout.zeros().size
        self.periods = [past.period, *past.periods]
        self.measure, self.names = bins_measure(baseline).name, list(layout.sizes)
        self.features = Groups([size + 1 for size in layout.sizes.values()])
        columns, ordered, long_codes = list[int](), list[bool](), list[bool]()
        for name, place in layout.slices.items():
            bins = baseline.bins[name]
            ranked = _in_order(bins)
            taken = bins.size - (self.rules.features[name].missing == "exclude")
            columns += [place.start + cell for cell in (*ranked, *range(len(ranked), taken))]
            columns += [0] * (bins.size + 1 - taken)  # 0 stands for an empty column
            ordered += [cell < len(ranked) for cell in range(bins.size + 1)]
            long_codes.append(isinstance(bins, CategoryBins) and bins.is_full)
        self._columns, self.ordered = np.array(columns), np.array(ordered)
        self.long_codes = np.array(long_codes)

    def arrange(self, counts: Array) -> Array:
        return np.asarray(counts[..., self._columns] * (self._columns > 0), dtype=float)

    def stack(self, windows: Sequence[Window], width: int) -> Array:
        """The first cells of their segments in each earlier period. The very first is the rows."""
        return self.past.stack(self.measure, width, [window.segment for window in windows])

    def frozen_days(self) -> Sequence[date]:
        """The frozen reference's days. Without dates, it is taken to be of whole weeks."""
        if not (span := self.rules.reference.span):
            return self.past.days
        return [span.end - DAY] if self.rules.kind == "snapshot" else [d.start for d in span.days()]


def _in_order(bins: Bins) -> list[int]:
    """The bins that may have an order: ranges, or categories as grades would be sorted."""
    if isinstance(bins, NumericBins):
        return list(range(len(bins.edges) + 1))
    return sorted(range(len(bins.groups)), key=lambda cell: natural_order(bins.groups[cell][0]))


class SideBySide:
    """`counts` and `rows` are by period, as in `Book.periods`, and then by window."""

    def __init__(self, book: Book, windows: Sequence[Window]) -> None:
        self.book, self.windows = book, windows
        pooled = np.array([one.counts[BINS.name][0] for one in windows])
        reference = np.array([one.reference[BINS.name][0] for one in windows])
        own = [(one.counts[BINS.name] if one.alone is None else one.alone)[0] for one in windows]
        counts = np.concatenate([[own], book.stack(windows, book.width)])
        self.pooled, self.counts = book.arrange(pooled), book.arrange(counts)
        self.rows = counts[..., 0]
        self.usual_rows = np.where(self.rows[1:].any(axis=0), usual(self.rows[1:]), self.rows[0])
        self.departures = Departures(
            book.features, book.ordered, book.arrange(reference), self.pooled
        )
        frozen = book.frozen_days() if book.past.days else ()
        self.reference_days = [one.against or frozen for one in windows] if frozen else []


def usual(rows: Array) -> Array:
    """The median over the periods that have any; otherwise 0."""
    return np.nan_to_num(median(np.where(rows > 0, rows, np.nan)))
