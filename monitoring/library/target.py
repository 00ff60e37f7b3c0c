"""A target column as numbers: 1 for an event, 0 for none, NaN for unknown."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from monitoring.library.columns import Column
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError
from monitoring.model.values import category, number, outcome


@dataclass(frozen=True)
class Target:
    """`values` are those of the `known` rows. A continuous target has no `event`.

    A continuous target is scaled to a mean of 1, so that its unit does not affect smoothing.
    """

    values: Array
    known: Array
    event: str | None
    mean: float
    rows: float

    @cached_property
    def event_rows(self) -> Array:
        return np.flatnonzero(self.values)

    def require_length(self, rows: int, name: str = "feature") -> None:
        if rows != len(self.known):
            raise InputError(
                f"The {name} has {rows} values and the target {len(self.known)}: "
                "their lengths must be equal."
            )

    def align(self, column: Column, name: str = "feature") -> Column:
        """The rows of a feature whose outcome is known, matched by position."""
        self.require_length(len(column), name)
        return column if len(column) == len(self.values) else column.only(self.known)


def read_target(column: Column, event: Any = None) -> Target:
    if event is None and column.kind == "numbers":
        known = ~np.isnan(column.numbers)
        numbers = column.numbers[known].astype(float)
        if len(numbers) and ((numbers > numbers.min()) & (numbers < numbers.max())).any():
            if numbers.min() < 0 or numbers.max() == np.inf:
                raise InputError(
                    "A continuous target must be finite and not negative, as IV compares shares "
                    "of its sum. If its values are classes, name one with event."
                )
            weights = column.weights_of(known)
            size = len(numbers) if weights is None else weights.sum()
            mean = float(np.sort(numbers if weights is None else numbers * weights).sum() / size)
            return Target(numbers / mean, known, None, mean, size)
    return read_events(column, event)


def read_events(column: Column, event: Any = None, needs_both: bool = True) -> Target:
    """A target of classes. Unless it `needs_both`, it may be all events or have none."""
    coded = column.categories
    spelling: dict[str | None, str] = {outcome(name): name for name in sorted(coded.names)}
    # The event that the user names counts, even if it is a word for missing such as "NA".
    wanted = None if event is None else spelling.get(outcome(event) or "", category(event))
    classes = [
        name if name == wanted else spelling.get(outcome(name) or "") for name in coded.names
    ]
    rows = Counter[str]()
    for name, count in zip(classes, coded.rows[1:].tolist(), strict=True):
        if name is not None:
            rows[name] += count
    if len(rows) == 1 and not needs_both:
        if wanted is None and min(rows) not in ("0", "1"):
            raise InputError(f"The target has only one class, {min(rows)!r}. Name the event.")
        wanted = wanted or "1"
        rows[wanted] += 0
    elif len(rows) < 2:
        found = f"only one class, {min(rows)!r}" if rows else "no values: it is empty or null"
        raise InputError(f"The target has {found}. It needs both events and non-events.")
    wanted = _default_event(rows) if wanted is None else wanted
    if wanted not in rows:
        raise InputError(f"The event {event!r} is not in the target, which has {_examples(rows)}.")
    known = np.array([False, *(name is not None for name in classes)])[coded.codes]
    events = np.array([False, *(name == wanted for name in classes)], float)[coded.codes[known]]
    return Target(events, known, wanted, rows[wanted] / rows.total(), rows.total())


def _default_event(rows: dict[str, int]) -> str:
    """The larger number, or the rarer text. IV is the same either way; WoE changes sign."""
    if len(rows) > 2:
        raise InputError(
            f"The target has {len(rows)} classes ({_examples(rows)}). Name one of them with event."
        )
    if None not in map(number, rows):
        return max(rows, key=lambda name: number(name) or 0)
    return min(rows, key=lambda name: (rows[name], name))


def _examples(rows: dict[str, int]) -> str:
    return ", ".join(map(repr, sorted(rows)[:5])) + (", ..." if len(rows) > 5 else "")
