"""Follow accounts from one snapshot to a later one. The warehouse joins them: no id leaves it."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, Protocol

import numpy as np
import sqlalchemy as sa

from monitoring.measures import transitions
from monitoring.measures.measure import SummingOrder
from monitoring.model.arrays import Array
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import ByMeasure, Counts
from monitoring.model.errors import InputError
from monitoring.model.periods import Span
from monitoring.model.privacy import example
from monitoring.model.segments import WHOLE, Segment
from monitoring.model.sums import ByMove
from monitoring.sources.warehouse import summing
from monitoring.sources.warehouse.categories import commonest
from monitoring.sources.warehouse.classes import Classifier, Joined
from monitoring.sources.warehouse.expressions import Expression, verbatim
from monitoring.sources.warehouse.groups import count_groups
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.tallies import known_values
from monitoring.sources.warehouse.volumes import account_id

NOT_A_STATE = -1


class Snapshots(Protocol):
    """What a run knows of each period: the day that stands for it, and its repeated ids."""

    def spans(self, periods: Sequence[date]) -> list[Span]: ...

    def repeated_ids(self, periods: Sequence[date]) -> list[int]: ...


def follow(
    relation: Relation,
    order: SummingOrder,
    periods: Sequence[date],
    snapshots: Snapshots,
    known_segments: Collection[Segment],
) -> list[ByMeasure]:
    """The matrices that end in each sorted period. Each column has a join of its own."""
    rules, by_column = relation.monitor, []
    for column in rules.transitions:
        starts = [transitions.start_of(rules, column, period) for period in periods]
        every = sorted({*starts, *periods})
        days, repeats = dict(zip(every, snapshots.spans(every), strict=True)), dict[Span, int]()
        with suppress(InputError):  # the survey will name an id column that is not there
            repeats = dict(zip(days.values(), snapshots.repeated_ids(every), strict=True))
        later = {days[start]: days[end] for start, end in zip(starts, periods, strict=True)}
        follower = _Follower(relation, transitions.move_of(rules, column), later, repeats)
        own = {measure: {column: subjects[column]} for measure, subjects in order.items()}
        by_column.append(_count(follower, own, known_segments))
    return [
        {
            measure.name: Counts.joined(measure.layout(cells), (own[measure.name] for own in parts))
            for measure, cells in order.items()
        }
        for parts in zip(*by_column, strict=True)
    ]


def _count(
    follower: "_Follower", order: SummingOrder, known_segments: Collection[Segment]
) -> list[ByMeasure]:
    relation, move = follower.relation, follower.move
    errors, states = follower.survey()
    # Repeated ids could make the join as large as the square of the rows, so they never reach it.
    sound = [earlier for earlier in follower.later if earlier not in errors]
    add_up = partial(summing.add_up, known_segments=known_segments, classify=follower.classifier)
    found = dict(zip(sound, add_up(relation, order, sound), strict=True)) if sound else {}
    layouts = {measure.name: measure.layout(subjects) for measure, subjects in order.items()}
    for earlier, error in errors.items():
        found[earlier] = {
            name: Counts(layout, {WHOLE: layout.zeros()}, {move.column: error})
            for name, layout in layouts.items()
        }
    for earlier in sound:
        for measure, subjects in order.items():
            if not (counts := found[earlier][measure.name]).errors:
                shape = move.states + 1, move.states + 2, subjects[move.column].cell_size
                _add_new(counts.of(move.column).reshape(shape)[..., 0], states[earlier])
    return [found[earlier] for earlier in follower.later]


def _add_new(table: Array, later: Array) -> None:
    """The later snapshot's accounts that the join did not reach are new, or have no id."""
    table[-1, :-2] = later[:-1] - table[:-1, :-2].sum(axis=0)
    table[-1, -2] += later[-1]
    table[-1, -1] = table[-1, :-1].sum()


@dataclass(frozen=True)
class _Follower:
    """`later` gives each earlier snapshot's later one, in order."""

    relation: Relation
    move: ByMove
    later: Mapping[Span, Span]
    repeats: Mapping[Span, int]

    @property
    def _id(self) -> Expression:
        return account_id(self.relation, self.relation.monitor.source.id or "")

    @property
    def _state(self) -> Expression:
        """Its place in the order.

        The id is no part of this, or Postgres would plan for as many groups as there are accounts.
        """
        bins, dialect = self.move.bins, self.relation.dialect
        assert isinstance(bins, CategoryBins)
        key = self.relation.key(self.move.column, bins.names)
        pairs = [(dialect.literal(v), verbatim(at)) for v, at in known_values(key, bins).items()]
        state = verbatim(NOT_A_STATE)
        for value in (key.value, key.held) if pairs else ():  # most rows match without tidying
            state = sa.case(*pairs, value=value, else_=state)
        return state

    def survey(self) -> tuple[dict[Span, str], dict[Span, Array]]:
        """By earlier snapshot: why a pair cannot be joined, and the later one's rows by state."""
        earlier, later = [*self.later], [*self.later.values()]
        errors, states = {}, {span: np.zeros(self.move.states + 1, np.int64) for span in earlier}
        try:
            keys = [self._state, self._id.is_(None)]
            groups = [*count_groups(self.relation, later, [keys], 1, [], {})]
        except InputError as error:
            return dict.fromkeys(earlier, str(error)), {}
        for position, [(state, has_no_id)], rows, _ in groups:
            if has_no_id:
                states[earlier[position]][-1] += rows[0]
            elif state == NOT_A_STATE:
                errors[earlier[position]] = self._unknown_state(later[position])
            else:
                states[earlier[position]][state] = rows[0]
        for pair in self.later.items():
            for span in pair:
                if repeats := self.repeats.get(span):
                    errors[pair[0]] = (
                        f"{self.relation.monitor.source.id} is repeated in {repeats:,} of the rows "
                        f"of {span}, so its accounts cannot be followed. Each must have one row."
                    )
        return errors, states

    def _unknown_state(self, span: Span | None, _: int = 0) -> str:
        column, is_unknown = self.move.column, self._state == verbatim(NOT_A_STATE)
        has_value = self.relation.key(column).value.is_not(None)
        if found := commonest(self.relation, column, is_unknown & has_value, span and [span]):
            return f"{column} holds {example(*found)} on {span}, which is not in its `order`."
        return f"{column} is null on {span} for some accounts, which must each have a state."

    def classifier(self, relation: Relation, _: Any, spans: Sequence[Span]) -> Classifier:
        states, later = self.move.states, [self.later[span] for span in spans]
        dialect = relation.dialect

        def join(rows: sa.Subquery, pair: Expression, keys: Sequence[Expression]) -> Joined:
            own = relation.time.position(later), dialect.join_key(self._id), self._state
            labelled = (one.label(f"later{i}") for i, one in enumerate(own))
            selected = dialect.looked_up(relation.select(*labelled, spans=later))
            position, account, state = (then := selected.subquery("later_rows")).c
            own_id, own_state = keys
            is_same = (dialect.join_key(own_id) == account) & (pair == position)
            return rows.outerjoin(then, is_same), [own_id.is_(None), own_state, state]

        def read(fetched: Sequence[Any]) -> int:
            has_no_id, start, end = fetched
            start, end = states if has_no_id else start, states if end is None else end
            return NOT_A_STATE if NOT_A_STATE in (start, end) else int(start * (states + 1) + end)

        return Classifier([self._id, self._state], read, self._unknown_state, join)
