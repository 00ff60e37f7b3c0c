"""Count the reference, and each stand-in, for the subjects that are set against it."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, Self

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME, LEADING_MEASURE, bins_name
from monitoring.measures.measure import CountingOrder, Measure
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Cells
from monitoring.model.errors import InputError
from monitoring.model.periods import Span
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.relation import Relation


class Rows(NamedTuple):
    """Those of the reference, or of a stand-in."""

    relation: Relation
    spans: counting.Spans
    number: int

    @classmethod
    def within(cls, relation: Relation, span: Span) -> Self:
        ((days, volume),) = volumes.measure(relation, [span])
        return cls(relation, [days], volume.rows)


def has_matured(rules: Rules, stand_in: Span, as_of: date) -> bool:
    return bool(rules.target and rules.target.matures_on(stand_in.end) <= as_of)


def count(
    source: Relation, reference: Rows | None, baseline: Baseline, order: CountingOrder, as_of: date
) -> ByMeasure:
    """The order's measures, of which the baseline may have some subjects already.

    Totals and segments are always the reference's. A subject whose rows are not there has zeros.
    """
    rules, counts, parts = source.monitor, dict(baseline.counts), []
    for span, own in _by_stand_in(rules, baseline, order, as_of).items():
        if rows := Rows.within(source, span) if span else reference:
            where = f"stand-in reference ({span})" if span else "reference"
            parts.append(_count(rows, where, baseline, own, counts))
            counts = counts if span else parts[-1] | counts
    found = {}
    for measure, cells in order.items():
        own_parts = [
            part[measure.name] for part in (baseline.counts, *parts) if measure.name in part
        ]
        frame = counts.get(measure.name) or counts[LEADING_MEASURE[measure.track]]
        found[measure.name] = frame.refilled(measure.layout(cells), own_parts)
    return found


def _by_stand_in(
    rules: Rules, baseline: Baseline, order: CountingOrder, as_of: date
) -> dict[Span | None, CountingOrder]:
    """What the baseline lacks and can be counted now. None stands for the reference."""
    parts = defaultdict[Span | None, dict[Measure, dict[str, Cells]]](dict)
    for measure, subjects in order.items():
        held = baseline.counts.get(measure.name)
        if not held:
            parts[None][measure] = {}
        for subject, cells in subjects.items():
            span = baseline.stand_ins.get(bins_name(measure, subject))
            if span:
                is_ready = not measure.by_outcome or has_matured(rules, span, as_of)
            else:
                is_ready = cells.columns.isdisjoint(baseline.stand_ins)
            if is_ready and not (held and subject in held.layout.sizes):
                parts[span].setdefault(measure, {})[subject] = cells
    return dict(sorted(parts.items(), key=lambda part: part[0] is not None))


def _count(
    rows: Rows, where: str, baseline: Baseline, order: CountingOrder, held: ByMeasure
) -> ByMeasure:
    rules, known = rows.relation.monitor, held[BINS.name].segments if held else ()
    (counted,) = counting.count(rows.relation, order, rows.spans, known_segments=known)
    problems = [e for one in counted.values() for e in (one.segment_errors | one.errors).values()]
    problem = " ".join(dict.fromkeys(problems)) or _bad_scores(rules, baseline, counted)
    if BINS_BY_OUTCOME.name not in held:
        problem = problem or _bad_outcomes(rules, counted)
    if problem:
        raise InputError(f"In the {where}, {problem}")
    return counted


def _bad_outcomes(rules: Rules, counted: ByMeasure) -> str | None:
    if (target := rules.target) and (outcomes := counted.get(BINS_BY_OUTCOME.name)):
        events, non_events, _ = outcomes.totals
        if not (events and non_events):
            return (
                f"the target {target.name} has {events:,} events ({target.event!r}) and "
                f"{non_events:,} non-events. Check `event` and `matures_after`."
            )
    return None


def _bad_scores(rules: Rules, baseline: Baseline, counted: ByMeasure) -> str | None:
    counts = counted.get(SCORE_BINS.name)
    for score in map(rules.score, counts.layout.sizes if counts else ()):
        own = counted[SCORE_BINS.name].of(score.column)
        if problem := pd_error(ranked(own, fine_bins(baseline.bins, score), score), score):
            return problem
    return None
