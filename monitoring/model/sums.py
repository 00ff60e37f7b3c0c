"""What is added up for the portfolio's own figures.

Each row falls in one class, such as an age at default or a move between two states. The classes are
gathered into cells, and each cell keeps its rows and the exact sum of each term.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from monitoring.model import amounts
from monitoring.model.arrays import Array
from monitoring.model.counts import Cells

LEFT = "(left)"
# The classes of a condition. Those of a target are EVENTS, NON_EVENTS and UNKNOWN.
MET, NOT_MET, UNDECIDED = range(3)
# The last cell has all the rows.
TOTAL = -1
# What a cell stores of each term: the rows that have it, and the parts of their sum.
TERM_SIZE = 1 + len(amounts.PARTS)


class Term(NamedTuple):
    """A column, a weight, or their product. A row with a null or negative weight has none."""

    column: str | None = None
    weight: str | None = None


class Summed(NamedTuple):
    """Each cell's `rows`. By term and cell: the rows `having` that term, and its `sums`."""

    rows: Array
    having: Array
    sums: Array

    @property
    def sizes(self) -> Array:
        """Each cell's first sum or, where nothing is summed, its rows."""
        return np.asarray(self.sums[0] if len(self.sums) else self.rows)


@dataclass(frozen=True, kw_only=True)
class Sums(Cells):
    """The classes are the bins of `column`. Each has a cell, and one more has the total."""

    terms: tuple[Term, ...] = ()

    @property
    def classes(self) -> int:
        return self.bins.size

    def gathered(self, by_class: Array) -> Array:
        """From a row for each class, to one for each cell."""
        return np.vstack([by_class, by_class.sum(axis=0)])

    @property
    def size(self) -> int:
        return len(self.gathered(np.zeros((self.classes, 1)))) * self.cell_size

    @property
    def cell_size(self) -> int:
        return 1 + TERM_SIZE * len(self.terms)

    def stored(self, by_class: Array) -> list[int]:
        """`by_class` has Python integers: the rows, then each term's rows and billionths."""
        found = []
        for rows, *terms in self.gathered(by_class).tolist():
            found.append(rows)
            for having, total in zip(terms[::2], terms[1::2], strict=True):
                found += [
                    having,
                    *amounts.in_parts(amounts.blurred(total) if having == 1 else total),
                ]
        return found

    def read(self, stored: Array) -> Summed:
        cells = stored.reshape(-1, self.cell_size)
        terms = cells[:, 1:].reshape(len(cells), len(self.terms), TERM_SIZE).swapaxes(0, 1)
        return Summed(cells[:, 0], terms[..., 0], amounts.from_parts(terms[..., 1:]))


@dataclass(frozen=True, kw_only=True)
class ByCondition(Sums):
    """`sql` is the user's own."""

    column: str = ""
    sql: str

    @property
    def classes(self) -> int:
        return 3


@dataclass(frozen=True, kw_only=True)
class ByOutcome(Sums):
    @property
    def classes(self) -> int:
        return 3


@dataclass(frozen=True, kw_only=True)
class ByAge(Sums):
    """The classes are an event in each month on book, none by then, and an event with no date.

    Each age has two cells: the events up to it, and all the rows. Both are empty until the cohort
    has reached that age. A last cell has the events with no date.
    """

    months: int

    @property
    def classes(self) -> int:
        return self.months + 2

    def gathered(self, by_class: Array) -> Array:
        events = by_class[: self.months].cumsum(axis=0)
        everyone = np.broadcast_to(by_class.sum(axis=0), events.shape)
        return np.vstack([*np.stack([events, everyone], axis=1), by_class[-1]])

    def by_age(self, cells: Array) -> Array:
        """A view of all cells but the last, as (age, events or all rows, ...)."""
        return cells[:-1].reshape(self.months, 2, *cells.shape[1:])


@dataclass(frozen=True, kw_only=True)
class ByMove(Sums):
    """An account's state in two snapshots. `bins` are the states, from best to worst.

    The classes are a square table of the earlier state by the later, each with one more for being
    absent. So its last column left, its last row is new, and their corner has no id.
    The cells add each row's total.
    """

    states: int

    @property
    def classes(self) -> int:
        return (self.states + 1) ** 2

    def gathered(self, by_class: Array) -> Array:
        table = by_class.reshape(self.states + 1, self.states + 1, -1)
        return np.vstack([*np.hstack([table, table.sum(axis=1, keepdims=True)])])

    def table(self, cells: Array) -> Array:
        """For each earlier state: the accounts in each later state, those that left, and all."""
        return cells.reshape(self.states + 1, self.states + 2)[:-1]

    def new(self, cells: Array) -> Array:
        """The accounts that were not in the earlier snapshot, by state."""
        return cells[-self.states - 2 : -2]

    def without_id(self, cells: Array) -> int:
        return int(cells[-2])
