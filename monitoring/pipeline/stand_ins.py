"""Find the later periods that stand in for the reference, where it has nothing of a column."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, dropwhile, islice, pairwise, tee
from typing import NamedTuple

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS
from monitoring.measures.past import lookback
from monitoring.model.baseline import Baseline, fine_bins_name
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import UNSPLIT, Cells, Counts
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, Period, Span
from monitoring.sources.warehouse import counting
from monitoring.sources.warehouse.relation import Relation
from monitoring.stats.divergence import MIN_VALUES

PERIODS_AT_ONCE = 100
# A period whose share of values is under this much of the next one's was filled only in part.
FULL = 0.95


class _Filled(NamedTuple):
    span: Span
    values: int
    rows: int


def binned_columns(rules: Rules) -> dict[str, str]:
    """The name of each set of bins that a baseline has, with its column."""
    scores = rules.scores if rules.target else ()
    fine = {fine_bins_name(score.column): score.column for score in scores}
    return {name: name for name in rules.features} | fine


def is_of_score(rules: Rules, column: str) -> bool:
    return any(column in score.columns for score in rules.scores)


def empty_in(reference: Relation, spans: counting.Spans, columns: Iterable[str]) -> set[str]:
    """The columns that the reference lacks or has as null, or had as null until their `from`."""
    rules, alike = reference.monitor, defaultdict(list)
    for column in columns:
        start = _in_use(rules, column).start
        is_cut = spans and spans[0].start < start < spans[0].end
        alike[Span(spans[0].start, start) if spans and is_cut else None].append(column)
    return {
        column
        for earlier, some in alike.items()
        for counts in _count(reference, some, [earlier] if earlier else spans)
        for column in some
        if not counts.of(column)[0, 0]
    }


def find(source: Relation, columns: Iterable[str], as_of: date) -> dict[str, Span]:
    """Each column's stand-in, if it has values in any period that has ended."""
    rules, found, alike = source.monitor, dict[str, Span](), defaultdict(list)
    for column in columns:
        alike[_in_use(rules, column), rules.features[column].supervised].append(column)
    for (in_use, _), some in alike.items():
        start, reference = in_use.start, rules.own_reference
        if reference and start <= reference.start:
            start = reference.end
        elif start == date.min:
            start = _first_year(source, as_of)
        found |= _earliest(source, some, _periods(rules, some[0], start, as_of))
    return found


def overdue(source: Relation, baseline: Baseline, as_of: date) -> dict[str, Span]:
    """By the name of their bins: a score's first stand-in, or a better one in place of a short."""
    rules, columns = source.monitor, binned_columns(source.monitor)
    counts = baseline.counts[BINS.name]
    waiting = {
        name: column
        for name, column in columns.items()
        if is_of_score(rules, column) and not counts.of(column)[0, :-1].any()
    }
    first = find(source, dict.fromkeys(waiting.values()), as_of)
    found = {name: first[column] for name, column in waiting.items() if column in first}
    for name, span in baseline.stand_ins.items():
        periods = _periods(rules, columns[name], span.start, as_of)
        can_grow = not _is_whole(rules, span) and len(periods) >= _length(rules)
        # Only the second period can show that the first was filled in part. One more then serves.
        if can_grow or len(periods) == 2:
            new = _earliest(source, [columns[name]], periods[: _length(rules) + 1]).get(
                columns[name]
            )
            found |= (
                {name: new} if new and (_is_whole(rules, new) or new.start > span.start) else {}
            )
    return {name: span for name, span in found.items() if span != baseline.stand_ins.get(name)}


def _length(rules: Rules) -> int:
    """In periods. A reference without dates has no length, so that of the recent past is taken."""
    span = rules.reference.span
    if rules.kind == "snapshot":
        return 1
    if span is None:
        return len(lookback(rules, date(2000, 1, 1)))
    return len(rules.period.between(span.start, span.end - DAY))


def _is_whole(rules: Rules, span: Span) -> bool:
    return len(rules.period.between(span.start, span.end - DAY)) >= _length(rules)


def _in_use(rules: Rules, column: str) -> Span:
    """The days of the scores that read a column; otherwise all days."""
    scores = [score for score in rules.scores if column in score.columns]
    first = min((score.first or date.min for score in scores), default=date.min)
    ends = (score.last + DAY if score.last else date.max for score in scores)
    return Span(first, max(ends, default=date.max))


def _periods(rules: Rules, column: str, start: date, as_of: date) -> list[Span]:
    """The ended periods, cut to the column's days. For supervised bins, the mature ones."""
    end = min(_in_use(rules, column).end, rules.period.containing(as_of))
    whole = map(rules.period.span, rules.period.between(start, end - DAY) if start < end else ())
    spans = [Span(max(one.start, start), min(one.end, end)) for one in whole]
    if rules.target and rules.features[column].supervised:
        return [span for span in spans if rules.target.matures_on(span.end) <= as_of]
    return spans


def _first_year(source: Relation, as_of: date) -> date:
    years = [*map(Period.year.span, Period.year.between(date(1900, 1, 1), as_of))]
    held = zip(years, _count(source, [], years), strict=True)
    return next((year.start for year, counts in held if counts.rows), as_of)


def _earliest(source: Relation, columns: Sequence[str], spans: Sequence[Span]) -> dict[str, Span]:
    """The source is read only as far as is needed, and once for all the columns."""
    chunks = (spans[n : n + PERIODS_AT_ONCE] for n in range(0, len(spans), PERIODS_AT_ONCE))
    counted = chain.from_iterable(_count(source, columns, chunk) for chunk in chunks)
    found, copies = {}, tee(zip(spans, counted, strict=True), len(columns))
    for column, own in zip(columns, copies, strict=True):
        with_next = pairwise(chain(_filled(column, own), [None]))
        from_first = dropwhile(lambda pair: not _is_filled(*pair), with_next)
        run = [period for period, _ in islice(from_first, _length(source.monitor)) if period]
        if sum(period.values for period in run) >= MIN_VALUES:
            found[column] = Span(run[0].span.start, run[-1].span.end)
    return found


def _filled(column: str, counted: Iterable[tuple[Span, Counts]]) -> Iterator[_Filled]:
    for span, counts in counted:
        if error := counts.errors.get(column):
            raise InputError(error)
        yield _Filled(span, int(counts.of(column)[0, 0]), counts.rows)


def _is_filled(period: _Filled | None, after: _Filled | None) -> bool:
    """Whether a column had values for all of a period, going by the period after it."""
    if not (period and period.values):
        return False
    if not (after and after.rows):
        return True
    return 0 < FULL * after.values / after.rows <= period.values / period.rows


def _count(relation: Relation, columns: Sequence[str], spans: counting.Spans) -> list[Counts]:
    """Each column's rows with a value, and then its nulls."""
    unsplit = {
        name: Cells(name, UNSPLIT if feature.type == "numeric" else CategoryBins(()))
        for name, feature in relation.monitor.features.items()
        if name in columns
    }
    counted = counting.count(relation, {BINS: unsplit}, spans, by_segment=False)
    return [one[BINS.name] for one in counted]
