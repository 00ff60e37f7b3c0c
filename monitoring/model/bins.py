"""Fitted bins. A feature's counts are a vector in the order of its `labels`, missing last."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

from monitoring.model.binning import BinOptions, Closed
from monitoring.model.tolerance import forms
from monitoring.model.values import as_text, category

MISSING = "(missing)"
OTHER = "(other)"
MAX_CATEGORIES = 50


@dataclass(frozen=True)
class NumericBins:
    """Ranges between inner edges, open at both ends; then each special value; then missing.

    Values are compared as 8-byte floats. Against a 4-byte column, edges and special values are
    first rounded to 4 bytes, so that a stored 0.7 is on the edge 0.7 rather than just below it.
    A value within `tolerance` of an edge or a special value is on it.
    """

    edges: tuple[float, ...]
    closed: Closed = BinOptions.closed
    special: tuple[float, ...] = ()
    tolerance: float = 0.0

    @cached_property
    def cuts(self) -> tuple[float, ...]:
        """The edges, each moved past the other forms of its number but not past the next edge."""
        if self.closed == "left":
            return tuple(
                max(forms(edge, self.tolerance)[0], min(before / 2 + edge / 2, edge))
                for before, edge in pairwise([-inf, *self.edges])
            )
        return tuple(
            min(forms(edge, self.tolerance)[1], max(edge / 2 + after / 2, edge))
            for edge, after in pairwise([*self.edges, inf])
        )

    @property
    def special_ranges(self) -> list[tuple[float, float]]:
        return [forms(value, self.tolerance) for value in self.special]

    @property
    def size(self) -> int:
        return len(self.edges) + len(self.special) + 2

    @property
    def labels(self) -> list[str]:
        # The fewest digits that still tell the edges apart.
        for digits in (6, 10, 17):
            shown = [
                as_text(edge if float(edge).is_integer() else float(f"{edge:.{digits}g}"))
                for edge in self.edges
            ]
            if len(set(shown)) == len(shown):
                break
        ranges = [
            f"{'[' if self.closed == 'left' and low != '-inf' else '('}{low}, "
            f"{high}{']' if self.closed == 'right' and high != 'inf' else ')'}"
            for low, high in pairwise(["-inf", *shown, "inf"])
        ]
        return [*ranges, *map(as_text, self.special), MISSING]


@dataclass(frozen=True)
class CategoryBins:
    """A bin for each group of categories (usually one each); then other; then missing."""

    groups: tuple[tuple[str, ...], ...]

    @property
    def names(self) -> list[str]:
        return [name for group in self.groups for name in group]

    @property
    def is_full(self) -> bool:
        """Whether its column may be a long code, of which these are only the commonest values."""
        return len(self.names) >= MAX_CATEGORIES

    @cached_property
    def positions(self) -> dict[str, int]:
        """Each label's bin. A bin spelt otherwise, such as "True", also takes its category, "1"."""
        spelt = {label: index for index, group in enumerate(self.groups) for label in group}
        meant = ((category(label), index) for label, index in spelt.items())
        return spelt | {label: index for label, index in meant if label and label not in spelt}

    @property
    def size(self) -> int:
        return len(self.groups) + 2

    @property
    def labels(self) -> list[str]:
        return [*(" | ".join(group) for group in self.groups), OTHER, MISSING]


Bins = NumericBins | CategoryBins
