"""Add up the portfolio's own measures. Each query groups rows by period, segment and class.

They have queries of their own because a user's condition can fail, and a join reads two periods.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from math import prod
from typing import Any

import numpy as np
import sqlalchemy as sa

from monitoring.measures.measure import SummedMeasure, SummingOrder
from monitoring.model.arrays import Array
from monitoring.model.counts import ByMeasure, Counts
from monitoring.model.errors import InputError, WarehouseError
from monitoring.model.periods import Span
from monitoring.model.segments import WHOLE, Segment
from monitoring.model.sums import ByAge, ByCondition, ByOutcome, Sums, Term
from monitoring.sources.warehouse.classes import Classifier, classifier, condition_error
from monitoring.sources.warehouse.expressions import Expression
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.scans import Scan, Segmenting, Surveyed, scans
from monitoring.sources.warehouse.targets import Outcome
from monitoring.sources.warehouse.terms import TermSum

# The classes that subjects sharing a query may have between them, and the groups it may fetch.
MAX_CLASSES, MAX_GROUPS = 1000, 300_000

Classify = Callable[[Relation, Sums, Sequence[Span]], Classifier]


def add_up(
    relation: Relation,
    order: SummingOrder,
    spans: Sequence[Span],
    *,
    by_segment: bool = True,
    known_segments: Collection[Segment] = (),
    classify: Classify = classifier,
) -> list[ByMeasure]:
    """Each measure's counts in each sorted span. A subject that fails has zeros and an error."""
    columns = relation.monitor.segments if by_segment else ()
    adder = _Adder(relation, order, Segmenting(relation, columns, known_segments), classify)
    return [
        {measure.name: period.counts(measure, subjects) for measure, subjects in order.items()}
        for period in adder.add_up(spans)
    ]


def _split(sums: Sums) -> Sums:
    """Subjects that differ only in their terms split the rows alike."""
    return replace(sums, terms=())


@dataclass
class _Period(Surveyed):
    """`found` has, for each split and term, each segment's rows and billionths by class."""

    errors: dict[Sums | Term, str]
    found: dict[tuple[Sums, Term | None], dict[Segment, Array]] = field(default_factory=dict)

    def add(
        self, split: Sums, term: Term | None, segment: Segment, at: int, own: list[int]
    ) -> None:
        by_segment = self.found.setdefault((split, term), {})
        if segment not in by_segment:
            by_segment[segment] = np.zeros((split.classes, len(own)), dtype=object)
        by_segment[segment][at] += np.array(own, dtype=object)

    def counts(self, measure: SummedMeasure, subjects: Mapping[str, Sums]) -> Counts:
        layout, errors = measure.layout(subjects), {}
        segments = defaultdict[Segment, Array](layout.zeros, {WHOLE: layout.zeros()})
        for name, sums in subjects.items():
            split = _split(sums)
            if failed := [part for part in (split, *sums.terms) if part in self.errors]:
                errors[name] = self.errors[failed[0]]
                continue
            for segment, rows in self.found.get((split, None), {}).items():
                terms = (self.found[split, term][segment] for term in sums.terms)
                segments[segment][0, 0] = rows.sum()
                segments[segment][0, layout.slices[name]] = sums.stored(np.hstack([rows, *terms]))
        return Counts(layout, dict(sorted(segments.items())), errors, self.segment_errors)


class _Adder:
    def __init__(
        self, relation: Relation, order: SummingOrder, segmenting: Segmenting, classify: Classify
    ) -> None:
        self.relation, self.segmenting, self.classify = relation, segmenting, classify
        self.errors: dict[Sums | Term, str] = {}
        self.term_sums: dict[Term, TermSum] = {}
        self.terms = defaultdict[Sums, list[Term]](list)  # by split
        for sums in (one for subjects in order.values() for one in subjects.values()):
            own = self.terms[_split(sums)]
            own += [term for term in sums.terms if term not in own and self._can_add(term)]

    def _can_add(self, term: Term) -> bool:
        try:
            if term not in self.term_sums:
                self.term_sums[term] = TermSum(self.relation, term, f"t{len(self.term_sums)}")
        except InputError as error:
            self.errors[term] = str(error)
        return term in self.term_sums

    def add_up(self, spans: Sequence[Span]) -> list[_Period]:
        periods, alike = self._census(spans), defaultdict(list)
        for period in periods:
            splits = tuple(split for split in self.terms if split not in period.errors)
            alike[self.segmenting.sound(period), splits].append(period)
        for (columns, splits), some in alike.items():
            for batch in _batches(splits):
                most = MAX_GROUPS // prod(split.classes for split in batch)
                for scan in scans(some, columns, most):
                    self._scan_or_blame(scan, batch)
        return periods

    def _census(self, spans: Sequence[Span]) -> list[_Period]:
        """A target that is not binary is found here, before its values are grouped by."""
        of_target = [split for split in self.terms if isinstance(split, ByOutcome | ByAge)]
        target, outcome = self.relation.monitor.target, None
        try:
            outcome = Outcome(self.relation, target, None) if target and of_target else None
        except InputError as error:
            self.errors |= dict.fromkeys(of_target, str(error))
        periods = []
        for one in self.segmenting.survey(spans, outcome.questions if outcome else {}):
            periods.append(_Period(**vars(one), errors=dict(self.errors)))
            if refusal := outcome and outcome.refusal(one.held):
                periods[-1].errors |= dict.fromkeys(of_target, str(refusal))
        return periods

    def _scan_or_blame(self, scan: Scan[_Period], splits: Sequence[Sums]) -> None:
        """A condition may fail on some rows, as by dividing by 0. It is found by halving."""
        try:
            self._scan(scan, splits)
        except WarehouseError as error:
            first = splits[0]
            if not any(isinstance(split, ByCondition) for split in splits):
                raise
            if len(splits) > 1:
                self._fetch(scan, [], [])  # if this fails too, no condition is to blame
                for split in splits:
                    self._scan_or_blame(scan, [split])
            elif len(scan.periods) > 1:
                for half in scan.halves():
                    self._scan_or_blame(half, splits)
            elif isinstance(first, ByCondition):
                self._fetch(scan, [], self.terms[first])
                scan.periods[0].errors[first] = condition_error(first.sql, error)

    def _scan(self, scan: Scan[_Period], splits: Sequence[Sums]) -> None:
        classifiers = {}
        for split in splits:
            try:
                classifiers[split] = self.classify(self.relation, split, scan.spans)
            except InputError as error:
                for period in scan.periods:
                    period.errors[split] = str(error)
        terms = [*dict.fromkeys(term for split in classifiers for term in self.terms[split])]
        bad = Counter[tuple[int, Sums]]()
        groups = self._fetch(scan, [*classifiers.values()], terms) if classifiers else []
        for position, segments, classes, rows, amounts in groups:
            period, added = scan.periods[position], dict[Term | None, list[int]]({None: [rows]})
            for term, (is_bad, own) in zip(terms, amounts, strict=True):
                added[term] = own
                if is_bad and term not in period.errors:
                    period.errors[term] = self.term_sums[term].problem(period.span)
            for split, at in zip(classifiers, classes, strict=True):
                if at < 0:
                    bad[position, split] += rows
                for segment in segments if at >= 0 else ():
                    for summed in (None, *self.terms[split]):
                        period.add(split, summed, segment, at, added[summed])
        for (position, split), rows in bad.items():
            period = scan.periods[position]
            period.errors[split] = classifiers[split].problem(period.span, rows)

    def _fetch(
        self, scan: Scan[_Period], classifiers: Sequence[Classifier], terms: Sequence[Term]
    ) -> list[tuple[int, list[Segment], list[int], int, list[tuple[bool, list[int]]]]]:
        """Each group's period, segments, classes, rows and terms."""
        by, sums = scan.group_by(), [self.term_sums[term] for term in terms]
        statement, widths = _statement(self.relation, scan.spans, by, classifiers, sums)
        groups = []
        for row in map(iter, self.relation.warehouse.rows(statement)):
            position, take = next(row), partial(_take, row)
            segments = scan.segments(scan.periods[position], [take(len(keys)) for keys in by])
            classes = [one.read(take(n)) for one, n in zip(classifiers, widths, strict=True)]
            rows, amounts = next(row), [one.read(take(len(one.aggregates))) for one in sums]
            groups.append((position, segments, classes, rows, amounts))
        return groups


def _take(row: Iterator[Any], number: int) -> tuple[Any, ...]:
    return tuple(islice(row, number))


def _batches(splits: Sequence[Sums]) -> Iterator[list[Sums]]:
    batch: list[Sums] = []
    for split in splits:
        if batch and prod(one.classes for one in (*batch, split)) > MAX_CLASSES:
            yield batch
            batch = []
        batch.append(split)
    yield from [batch] if batch else []


def _statement(
    relation: Relation,
    spans: Sequence[Span],
    by: Sequence[Sequence[Expression]],
    classifiers: Sequence[Classifier],
    sums: Sequence[TermSum],
) -> tuple[sa.Select[Any], list[int]]:
    """With the number of keys that it fetches for each classifier."""
    shared = [relation.time.position(spans), *(key for keys in by for key in keys)]
    shared = [key.label(f"g{i}") for i, key in enumerate(shared)]
    own = [[k.label(f"c{i}_{j}") for j, k in enumerate(c.keys)] for i, c in enumerate(classifiers)]
    inputs = [*shared, *(key for keys in own for key in keys), *(i for s in sums for i in s.inputs)]
    rows = relation.dialect.computed_once(relation.select(*inputs, spans=spans)).subquery("classed")
    source: sa.FromClause = rows
    grouping: list[Expression] = [rows.c[key.name] for key in shared]
    widths = []
    for one, labelled in zip(classifiers, own, strict=True):
        classes: Sequence[Expression] = [rows.c[key.name] for key in labelled]
        if one.join:
            source, classes = one.join(rows, rows.c.g0, classes)
        grouping += classes
        widths.append(len(classes))
    aggregates = (aggregate for one in sums for aggregate in one.aggregates)
    statement = sa.select(*grouping, sa.func.count(), *aggregates).select_from(source)
    return statement.group_by(*grouping), widths
