"""Accounts' moves between ordered states, from a table of snapshots."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from monitoring.config.portfolio import MAX_STATES
from monitoring.library import book
from monitoring.library.columns import Column
from monitoring.library.counting import locate
from monitoring.library.features import Table
from monitoring.library.options import Options
from monitoring.model.arrays import Array
from monitoring.model.bins import CategoryBins
from monitoring.model.errors import InputError
from monitoring.model.privacy import quoted
from monitoring.model.sums import LEFT, ByMove
from monitoring.model.values import category
from monitoring.stats import migration


@dataclass(frozen=True, repr=False, eq=False)
class Moves:
    """`sizes` are accounts or amounts, laid out as `stats.migration` takes them."""

    order: tuple[str, ...]
    sizes: Array

    @property
    def totals(self) -> pd.DataFrame:
        """A row for each earlier state; a column for each later one, and for those that left."""
        earlier, later = pd.Index(self.order, name="from"), pd.Index([*self.order, LEFT], name="to")
        return pd.DataFrame(self.sizes[:, :-1], earlier, later)

    @property
    def table(self) -> pd.DataFrame:
        """Each total as a share of its earlier state. An empty state's are NaN."""
        return self.totals.div(self.sizes[:, -1], axis="index")

    @property
    def worsened(self) -> float | None:
        return self._share(migration.worsened(self.sizes))

    @property
    def cured(self) -> float | None:
        return self._share(migration.cured(self.sizes))

    @property
    def left(self) -> float | None:
        return self._share(migration.left(self.sizes))

    def _share(self, moved: Array) -> float | None:
        everyone = self.sizes[:, -1].sum()
        return float(moved.sum() / everyone) if everyone else None

    def __repr__(self) -> str:
        shares = {"worsened": self.worsened, "cured": self.cured, "left": self.left}
        said = [f"{share:.1%} {what}" for what, share in shares.items() if share is not None]
        return book.describe(", ".join(said) or "Nothing to follow", self._notes(), self.table)

    def _notes(self) -> dict[str, int]:
        return {}


@dataclass(frozen=True, repr=False, eq=False)
class TransitionsResult(Moves):
    """The moves by count. A pooled result has each later period's own in `periods`."""

    grades: int
    new: "pd.Series[Any]"
    by_exposure: Moves | None
    periods: dict[date, "TransitionsResult"]
    rows_without_date: int
    rows_without_id: int
    rows_without_exposure: int

    @property
    def bandwidths(self) -> dict[str, float | None]:
        """The ECB's. `above` the diagonal are the moves to worse."""
        return migration.bandwidths(self.sizes, self.grades)

    @property
    def z_tests(self) -> pd.DataFrame:
        """The ECB's, with a row for each cell that can be tested."""
        tests = [
            (self.order[start], self.order[end], *test)
            for start, end in np.ndindex(self.grades, self.grades)
            if (test := migration.z_test(self.sizes, start, end))
        ]
        return pd.DataFrame(tests, columns=["from", "to", "z", "p_value"]).set_index(["from", "to"])

    def _notes(self) -> dict[str, int]:
        return {
            "New accounts": int(self.new.sum()),
            "Rows with no date, left out": self.rows_without_date,
            "Rows with no id, left out": self.rows_without_id,
            "Rows with a null or negative exposure": self.rows_without_exposure,
        }


class _Snapshot(NamedTuple):
    """Of each row that has an id: its place in the table, its account's number and its state's."""

    rows: Array
    accounts: Array
    states: Array
    rows_without_id: int


def transitions(
    frame: pd.DataFrame,
    *,
    id: Hashable,
    time: Hashable,
    state: Hashable,
    order: Any = None,
    over: int = 1,
    period: str = "month",
    exposure: Hashable = None,
    default: Any = None,
) -> TransitionsResult:
    """Where each state's accounts were `over` periods later, pooled and for each period.

    `order` lists the states from best to worst. `default` names the last, if it is no grade: the
    ECB's tests then leave it out. A period's snapshot is its last day that has rows.
    """
    table, length = Table(frame, "table"), book.read_period(period)
    order = _read_order(table.column(state), order, default)
    cells, over = ByMove(str(state), states=len(order)), book.require_whole("over", over, 366)
    days, weights = book.Days(table, time), book.read_exposure(table, exposure)
    last_days = {length.containing(day): day for day in sorted(days.distinct)}
    snapshots = _snapshots(table, id, state, order, days, set(last_days.values()))
    pairs = {
        later: (last_days[earlier], day)
        for later, day in last_days.items()
        if (earlier := length.shift(later, -over)) in last_days
    }
    if not pairs:
        raise InputError(
            f"The table has rows in {len(last_days):,} {length}(s), and no two of them are "
            f"{over} apart. Check period and over."
        )

    sums = {
        later: _moves(snapshots[start], snapshots[end], cells, weights)
        for later, (start, end) in pairs.items()
    }

    def result(pooled: list[date], periods: dict[date, TransitionsResult]) -> TransitionsResult:
        gathered = cells.gathered(np.sum([sums[later] for later in pooled], axis=0))
        used = {day for later in pooled for day in pairs[later]}
        rows, amounts = book.rows_in(gathered), book.exposure_in(gathered)
        unexposed = cells.table(rows - gathered[:, book.EXPOSED])[:, -1].sum()
        return TransitionsResult(
            order,
            cells.table(rows),
            grades=len(order) - (default is not None),
            new=pd.Series(cells.new(rows), pd.Index(order, name="to")),
            by_exposure=None if weights is None else Moves(order, cells.table(amounts)),
            periods=periods,
            rows_without_date=int(np.sum(~days.is_dated)),
            rows_without_id=sum(snapshots[day].rows_without_id for day in used),
            rows_without_exposure=0 if weights is None else unexposed,
        )

    return result([*pairs], {later: result([later], {}) for later in pairs})


def _read_order(states: Column, given: Any, default: Any) -> tuple[str, ...]:
    order = Options.read({"order": given}, ("order",)).order or states.order
    if not 2 <= len(order) <= MAX_STATES:
        raise InputError(f"order must list 2 to {MAX_STATES} states, from best to worst.")
    if LEFT in order:
        raise InputError(f"No state may be named {LEFT}: that is for accounts that have gone.")
    if default is not None and category(default) != order[-1]:
        raise InputError(f"default must be the last of order, {order[-1]!r}, not {default!r}.")
    return order


def _snapshots(
    table: Table,
    id: Hashable,
    state: Hashable,
    order: tuple[str, ...],
    days: book.Days,
    wanted: set[date],
) -> dict[date, _Snapshot]:
    ids, column = table.column(id), table.column(state)
    accounts, states = _accounts(ids), locate(column, CategoryBins(tuple((s,) for s in order)))
    found = {}
    for code, day in enumerate(days.distinct):
        if day not in wanted:
            continue
        on_day = np.flatnonzero(days.codes == code)
        rows = on_day[accounts[on_day] >= 0]
        found[day] = own = _Snapshot(rows, accounts[rows], states[rows], len(on_day) - len(rows))
        if len(repeated := rows[np.bincount(own.accounts)[own.accounts] > 1]):
            raise InputError(
                f"Column {id!r} repeats {quoted(str(ids.series.iloc[repeated[0]]))} on {day}. "
                "A snapshot must have one row for each account."
            )
        if len(unknown := rows[own.states >= len(order)]):
            names = ["a null or blank", *map(quoted, column.categories.names)]
            raise InputError(
                f"Column {state!r} holds {names[column.categories.codes[unknown[0]]]} on {day}, "
                "which is not in order. Every account needs one of its states."
            )
    return found


def _accounts(ids: Column) -> Array:
    """Each row's account as a number from 0, and -1 where its id is null or empty."""
    if infer_dtype(ids.series).startswith("mixed"):  # so that 7 and "7" are one account
        return ids.categories.codes - 1
    accounts, distinct = pd.factorize(ids.series)
    return np.where(np.isin(accounts, np.flatnonzero(distinct == "")), -1, accounts)


def _moves(earlier: _Snapshot, later: _Snapshot, cells: ByMove, exposure: Array | None) -> Array:
    absent, side = cells.states, cells.states + 1
    size = max(one.accounts.max(initial=0) for one in (earlier, later)) + 1
    before, after = np.full((2, size), absent)
    before[earlier.accounts], after[later.accounts] = earlier.states, later.states
    classes = earlier.states * side + after[earlier.accounts]
    sums = book.add_up(classes, cells.classes, None if exposure is None else exposure[earlier.rows])
    new = later.states[before[later.accounts] == absent]
    sums += book.add_up(absent * side + new, cells.classes, None)
    return sums
