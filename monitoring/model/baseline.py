"""A baseline: bins and counts frozen on the reference."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from monitoring.model.bins import Bins
from monitoring.model.counts import ByMeasure
from monitoring.model.periods import Span
from monitoring.model.privacy import printable_labels

# The parts of a baseline's key that say which rows are monitored, and which are the reference.
MONITORED_ROWS = ("source", "reader", "timezone", "kind")
POPULATION = (*MONITORED_ROWS, "reference")
# How the names of a baseline's own measures begin. No period has them.
OF_REFERENCE = "reference "


def fine_bins_name(score: str) -> str:
    """Where `bins` holds a score's narrow bins, beside those of each feature."""
    return f"(score) {score}"


def pair_subject(champion: str, challenger: str) -> str:
    """What the joint counts of two scores are stored under."""
    return f"{challenger} against {champion}"


def named_columns(key: Mapping[str, Any]) -> set[str]:
    """The features and segment columns of a baseline's key, or of stored rules."""
    return {*key["features"], *key["segments"]}


def scores_of(key: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Each score's part of a baseline's key, by its column."""
    listed = [key.get("score"), *key.get("other_scores", ())]
    return {score["column"]: score for score in listed if score}


@dataclass(frozen=True)
class Baseline:
    """`key` is the part of the config that these bins and counts depend on.

    `known` sets apart each column's values that the reference had, for the checks of the feed.
    It is None in a baseline from an earlier release, until a run has fitted it.
    `stand_ins` has the days that took the reference's place, for those of `bins` that needed them.
    """

    version: int
    key: dict[str, Any]
    bins: dict[str, Bins]
    counts: ByMeasure
    matures_on: date | None = None
    known: dict[str, Bins] | None = None
    stand_ins: dict[str, Span] = field(default_factory=dict)

    def is_mature(self, as_of: date) -> bool:
        return self.matures_on is not None and self.matures_on <= as_of

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return {name: printable_labels(bins) for name, bins in self.bins.items()}

    @property
    def scores(self) -> dict[str, dict[str, Any]]:
        return scores_of(self.key)

    def scoring(self, column: str) -> list[Any]:
        """What a score's narrow bins and counts depend on, beside its features."""
        return [self.scores.get(column, {}).get(part) for part in ("type", "order", "grades")]

    def identity(self, feature: str, sections: Iterable[str] = ()) -> list[Any]:
        """While two baselines agree on this, a feature's alerts and onsets carry on."""
        score = [*self.scoring(feature), self.stand_ins.get(fine_bins_name(feature))]
        named = {
            part: self.key.get(part, {}).get(feature) for part in ("indicators", "transitions")
        }
        key = self.key | named | {"score": score}
        shared = [key.get(part) for part in (*POPULATION, *sections)]
        own = self.key["features"], self.labels, self.stand_ins
        return [*shared, *(part.get(feature) for part in own)]
