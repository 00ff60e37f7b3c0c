"""A cohort's scores, from its stored counts: by bin, by band, as a ROC curve, in pairs."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.measure import Measure
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, ranked, ranks
from monitoring.measures.score_pairs import SCORE_PAIRS, bands, pair_name, pairs
from monitoring.measures.windows import Comparison, Window
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline, fine_bins_name
from monitoring.model.counts import UNKNOWN
from monitoring.model.privacy import printable_labels
from monitoring.stats.divergence import shares

Row = dict[str, Any]
_COUNTS = "events", "non_events", "reference_events", "reference_non_events"
_SHARES = "event_share", "non_event_share", "reference_event_share", "reference_non_event_share"


class ScoreTables:
    """Each table covers every score in use, in every segment."""

    def __init__(self, rules: Rules, baseline: Baseline, comparison: Comparison) -> None:
        self.rules, self.baseline, self.comparison = rules, baseline, comparison
        self.scores = rules.scores_in(comparison.evaluation.period)

    def _each(self) -> Iterator[tuple[Score, Window, Row]]:
        for score, window in product(self.scores, self.comparison.windows):
            place = {"period": self.comparison.evaluation.period, "segment": str(window.segment)}
            yield score, window, place | {"feature": score.column}

    def _both(self, window: Window, measure: Measure, score: Score) -> list[Array]:
        sides = window.counts, window.reference
        return [self.comparison.cells(side, measure, score.column)[:UNKNOWN] for side in sides]

    def _counts(self, window: Window, score: Score, fine: bool) -> Iterator[Row]:
        measure = SCORE_BINS if fine else BINS_BY_OUTCOME
        labels = self.baseline.labels[fine_bins_name(score.column) if fine else score.column]
        counts = np.vstack(self._both(window, measure, score)).T.tolist()
        for label, own in zip(labels, counts, strict=True):
            if any(own):
                yield {"bin": label} | dict(zip(_COUNTS, own, strict=True))

    def bins(self) -> Iterator[Row]:
        """The fine bins behind AUC, Gini and KS, from the lowest score to the highest."""
        for score, window, place in self._each():
            yield from (place | row for row in self._counts(window, score, fine=True))

    def bands(self) -> Iterator[Row]:
        """The default rate in each grade, or else in each of the score's bins as a feature."""
        for score, window, place in self._each():
            for row in self._counts(window, score, fine=score.type == "grade"):
                for side in ("", "reference_"):
                    events, others = row[f"{side}events"], row[f"{side}non_events"]
                    row[f"{side}default_rate"] = (
                        events / (events + others) if events + others else None
                    )
                yield place | row

    def roc(self) -> Iterator[Row]:
        """The shares of both classes in each fine bin and all riskier ones."""
        for score, window, place in self._each():
            bins = fine_bins(self.baseline.bins, score)
            sides = (ranked(one, bins, score) for one in self._both(window, SCORE_BINS, score))
            counts = np.vstack([*sides])[:, ::-1]
            labels, curve = (
                self.baseline.labels[fine_bins_name(score.column)],
                shares(counts).cumsum(1),
            )
            for number, rank in enumerate(ranks(bins, score)[::-1]):
                if counts[:, number].any():
                    point = zip(_SHARES, curve[:, number].tolist(), strict=True)
                    yield place | {"down_to": labels[rank]} | dict(point)

    def pairs(self) -> Iterator[Row]:
        """The table behind each challenger's paired test."""
        for score, window, place in self._each():
            if (pair := (self.scores[0], score)) in pairs(self.rules):
                labels = product(*(printable_labels(bands(self.baseline.bins, s)) for s in pair))
                counts = self.comparison.cells(window.counts, SCORE_PAIRS, pair_name(*pair))
                for (theirs, own), found in zip(labels, counts[:UNKNOWN].T.tolist(), strict=True):
                    if any(found):
                        named = {"champion": pair[0].column, "champion_bin": theirs, "bin": own}
                        yield place | named | dict(zip(_COUNTS, found, strict=False))
