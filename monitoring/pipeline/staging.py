"""A run's steps taken by separate processes, which share nothing but the store."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pydantic import ConfigDict, TypeAdapter

from monitoring.config.rules import Rules
from monitoring.config.settings import Monitor
from monitoring.metrics.evaluation import evaluate
from monitoring.model.baseline import Baseline
from monitoring.model.errors import StoreError
from monitoring.model.results import Result
from monitoring.pipeline import steps
from monitoring.pipeline.extraction import Extract
from monitoring.pipeline.failures import recording_failure
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.job import Job
from monitoring.store import baselines, runs
from monitoring.store.runs import Run

MAX_BATCHES = 64

# By default pydantic writes infinity as null, which would turn the worst PSI into "unknown".
_EXACT = ConfigDict(ser_json_inf_nan="constants")
_EXTRACT = TypeAdapter(tuple[Extract, list[str]], config=_EXACT)
_RESULTS = TypeAdapter(list[Result], config=_EXACT)
_DIED = "The task that evaluates a feature ended without a result; its log says why."


def batches(rules: Rules) -> list[list[str]]:
    """A batch for each feature, unless there are too many."""
    names = list(rules.features)
    count = min(len(names), MAX_BATCHES)
    ends = [len(names) * number // count for number in range(count + 1)]
    return [names[start:stop] for start, stop in pairwise(ends)]


def resume(job: Job, number: int) -> Run:
    """That run, or a new one like it if it has ended or the rules have changed since."""
    with job.store.reading() as db:
        run = runs.load(db, number)
        usable = runs.status(db, run) == "running" and run.definition == runs.define(job.monitor)[0]
    return run if usable else steps.start(job, run.kind, run.as_of)


def extract(job: Job, run: Run) -> None:
    with recording_failure(job, run):
        extracted = steps.extract_production(job, run, ensure_baseline(job, run.as_of))
        with job.store.writing(run.monitor) as db:
            runs.unstage(db, run)
            runs.stage(db, run, "extract", _EXTRACT.dump_json(extracted).decode())


def evaluate_batch(job: Job, number: int, batch: int) -> list[Result]:
    """Nothing, once the extract is stored or has expired: `persist` deals with that."""
    with job.store.reading() as db:
        run = runs.load(db, number)
        rules, payload = runs.rules(db, run.definition), runs.staged(db, run, "extract")
    if payload is None:
        return []
    extracted, _, baseline = _unpacked(job, payload)
    evaluated = evaluate(rules, baseline, extracted.comparisons, batches(rules)[batch])
    with job.store.writing(f"batch {batch} of run {number}") as db:
        runs.stage(db, run, str(batch), _RESULTS.dump_json(evaluated).decode())
    return evaluated


def persist(job: Job, number: int) -> Run:
    """Store what is staged. A run with nothing left is done, or else is repeated in one go."""
    with job.store.reading() as db:
        run = runs.load(db, number)
        rules, parts = runs.rules(db, run.definition), runs.all_staged(db, run)
        succeeded = runs.status(db, run) == "succeeded"
    if "extract" not in parts:
        return run if succeeded else _repeat(job, run)
    with recording_failure(job, run):
        extracted, failures, baseline = _unpacked(job, parts["extract"])
        evaluated: list[Result] = []
        for batch, names in enumerate(batches(rules)):
            if payload := parts.get(str(batch)):
                evaluated += _RESULTS.validate_json(payload)
            else:
                evaluated += _lost(rules, baseline, extracted, names)
        # The digest describes these results, so it needs their rules and not the config's latest.
        monitor = Monitor.model_construct(**dict(job.monitor) | dict(rules))
        steps.persist(replace(job, monitor=monitor), run, baseline, extracted, evaluated, failures)
    return run


def _repeat(job: Job, run: Run) -> Run:
    run = steps.start(job, run.kind, run.as_of)
    steps.complete(job, run)
    return run


def _unpacked(job: Job, payload: str) -> tuple[Extract, list[str], Baseline]:
    extracted, failures = _EXTRACT.validate_json(payload)
    with job.store.reading() as db:
        baseline = baselines.load(db, job.monitor.name, extracted.baseline)
    if baseline is None:
        raise StoreError(f"Baseline {extracted.baseline} has gone from the store.")
    return extracted, failures, baseline


def _lost(
    rules: Rules, baseline: Baseline, extracted: Extract, names: Sequence[str]
) -> list[Result]:
    errors = dict.fromkeys(names, _DIED)
    failed = [one.failing(errors) for one in extracted.comparisons]
    return evaluate(rules, baseline, failed, names)
