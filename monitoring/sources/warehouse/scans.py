"""Divide periods and segment columns among queries, so that none fetches too much."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, Generic, NamedTuple, TypeVar

from monitoring.model.errors import InputError
from monitoring.model.periods import Span
from monitoring.model.segments import WHOLE, Segment
from monitoring.sources.warehouse import census
from monitoring.sources.warehouse.census import Question, Values
from monitoring.sources.warehouse.expressions import Expression
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.segments import SegmentColumn

# Segment values in one query, which may have to spell them out.
MAX_LISTED = 1000


@dataclass
class Surveyed:
    """A span with its census, and the errors of the segment columns that cannot split it."""

    span: Span | None
    held: dict[str, Values]
    segment_errors: dict[str, str]

    def groups(self, columns: Iterable[SegmentColumn]) -> int:
        """The most groups that these columns can split its rows into."""
        held = [self.held[column.name] for column in columns]
        return min([prod(one.distinct for one in held), *(one.combinations for one in held)])


P = TypeVar("P", bound=Surveyed)


class Scan(NamedTuple, Generic[P]):
    """What one query covers. Of a period's scans, one is `with_whole`."""

    periods: list[P]
    columns: Sequence[SegmentColumn]
    with_whole: bool

    @property
    def spans(self) -> list[Span]:
        return [period.span for period in self.periods if period.span]

    def group_by(self) -> list[list[Expression]]:
        return [one.group_by([p.held[one.name] for p in self.periods]) for one in self.columns]

    def segments(self, period: P, fetched: Sequence[Sequence[Any]]) -> list[Segment]:
        """Those that a group counts towards, from what `group_by` gave for it."""
        own = zip(self.columns, fetched, strict=True)
        segments = [column.segment(values, period.held[column.name]) for column, values in own]
        return [WHOLE, *segments] if self.with_whole else segments

    def halves(self) -> list["Scan[P]"]:
        half = len(self.periods) // 2
        return [self._replace(periods=part) for part in (self.periods[:half], self.periods[half:])]


class Segmenting:
    """These segment columns. `known` segments keep their names however few their rows."""

    def __init__(
        self, relation: Relation, names: Iterable[str], known: Collection[Segment]
    ) -> None:
        self.relation, self.columns, self.errors = relation, list[SegmentColumn](), dict[str, str]()
        for name in names:
            values = [segment.value for segment in known if segment.column == name]
            try:
                self.columns.append(SegmentColumn(relation, name, values))
            except InputError as error:
                self.errors[name] = str(error)

    def survey(
        self, spans: Sequence[Span] | None, others: Mapping[str, Question]
    ) -> Iterator[Surveyed]:
        """Each span, or the whole relation. The census also answers the `others`."""
        questions = {column.name: column.question for column in self.columns} | dict(others)
        for index, held in enumerate(census.take(self.relation, questions, spans)):
            span = spans[index] if spans else None
            problems = {one.name: one.error(held[one.name], span) for one in self.columns}
            yield Surveyed(span, held, self.errors | {n: why for n, why in problems.items() if why})

    def sound(self, period: Surveyed) -> tuple[SegmentColumn, ...]:
        return tuple(one for one in self.columns if one.name not in period.segment_errors)


def scans(periods: list[P], columns: Sequence[SegmentColumn], most: int) -> Iterator[Scan[P]]:
    """All columns share one scan, unless they split a period into more than `most` groups."""
    apart = len(columns) > 1 and any(period.groups(columns) > most for period in periods)
    for number, some in enumerate([[column] for column in columns] if apart else [columns]):
        yield from _small_enough(Scan(periods, some, with_whole=number == 0), most)


def _small_enough(scan: Scan[P], most: int) -> Iterator[Scan[P]]:
    periods, columns, _ = scan
    groups = sum(period.groups(columns) for period in periods)
    listed = {(c.name, v) for c in columns for p in periods for v in p.held[c.name].fetched}
    if len(periods) > 1 and (groups > most or len(listed) > MAX_LISTED):
        for half in scan.halves():
            yield from _small_enough(half, most)
    else:
        yield scan
