"""Store a chunk of periods: counts, results, onsets, and a revision of whatever changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.metrics import declared
from monitoring.metrics.declared import METRICS
from monitoring.metrics.evaluation import conclude
from monitoring.metrics.onsets import join_onsets
from monitoring.model.counts import Track
from monitoring.model.results import Evaluation, Result
from monitoring.pipeline.extraction import Extract
from monitoring.store import baselines, counts, evaluations, results, revisions
from monitoring.store.database import now
from monitoring.store.evaluations import Stored
from monitoring.store.runs import Run

ByPeriod = Mapping[date, Sequence[Result]]


def save(
    db: sa.Connection, rules: Rules, run: Run, extracted: Extract, evaluated: Sequence[Result]
) -> list[str]:
    """Returns the causes of the errors that should fail the run."""
    baselines.check_names(db, rules, extracted.baseline)
    by_period = defaultdict(list)
    for result in evaluated:
        by_period[result.track, result.period].append(result)
    counts.save_volumes(db, run.monitor, extracted.baseline, extracted.volumes)
    failures = []
    for track in Track:
        counts.save(db, run.monitor, extracted.baseline, extracted.counts[track])
        own = (one.evaluation for one in extracted.comparisons if one.evaluation.track is track)
        if verdicts := {one.period: one for one in sorted(own, key=lambda one: one.period)}:
            found = {period: by_period[track, period] for period in verdicts}
            failures += _save_track(db, rules, run, track, verdicts, found)
    return causes(rules, failures)


def causes(rules: Rules, found: Iterable[Result]) -> list[str]:
    """Each distinct cause of an error, with the first period that has it."""
    first: dict[str, date] = {}
    for result in found:
        if result.status == "error" and result.message:
            first.setdefault(result.message, result.period)
    return [f"{rules.period.label(period)}: {cause}" for cause, period in first.items()]


def _save_track(
    db: sa.Connection,
    rules: Rules,
    run: Run,
    track: Track,
    verdicts: Mapping[date, Evaluation],
    found: ByPeriod,
) -> list[Result]:
    """Returns the results that are errors, and news."""
    name, moment, versions = run.monitor, now(), declared.versions(rules, track)
    for period, verdict in verdicts.items():
        conclude(rules, verdict, found[period])
    _link_onsets(db, name, track, found)
    rows = {period: results.as_rows(own) for period, own in found.items()}
    before, after, failures = evaluations.load(db, name, track, period=list(verdicts)), {}, []
    for period, verdict in verdicts.items():
        old, errors = before.get(period), [r for r in found[period] if r.status == "error"]
        judged_at = None if verdict.status == "pending" else moment
        moments = (old.stored_at, old.judged_at or judged_at) if old else (moment, judged_at)
        after[period] = Stored(
            verdict, run.id, run.definition, versions, bool(errors), run.as_of, *moments
        )
        if old and old.evaluation.status != "pending":
            earlier = results.load(db, name, track, list(METRICS), period=period)
            revisions.record(db, name, old, after[period], results.as_rows(earlier), rows[period])
        # Every run tries a failed cohort again, but only the first one fails for it.
        if not (old and old.failed and track is not Track.drift and run.kind != "backfill"):
            failures += errors
    evaluations.save(db, name, track, after)
    results.save(db, name, track, rows)
    return failures


def _link_onsets(db: sa.Connection, monitor: str, track: Track, new: ByPeriod) -> None:
    """Set the onsets of results about to be stored, and mend those of later stored periods.

    This is redone from the store on each write, so the order of runs makes no difference.
    """
    timeline, baseline = (
        sorted({*evaluations.periods(db, monitor, track), *new}),
        baselines.loader(db, monitor),
    )
    previous: Sequence[Result] | None = None  # None while the stored onsets still hold
    for earlier, period in zip([None, *timeline], timeline, strict=False):
        if period in new:
            if previous is None:
                previous = results.load(db, monitor, track, period=earlier) if earlier else []
            join_onsets(previous, new[period], baseline)
            previous = new[period]
        elif previous is not None:
            stored = results.load(db, monitor, track, period=period)
            onsets = [result.since for result in stored]
            join_onsets(previous, stored, baseline)
            moved = [r for r, since in zip(stored, onsets, strict=True) if r.since != since]
            for result in moved:
                results.save_onset(db, monitor, result)
            previous = stored if moved else None
