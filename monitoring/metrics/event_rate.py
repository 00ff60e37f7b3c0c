"""The event rate among known outcomes, and the share of outcomes that are unknown."""

from collections.abc import Iterator

from monitoring.measures.exposure import EXPOSURE_BY_OUTCOME
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.metrics import weighing
from monitoring.metrics.metric import Chart, Metric, the_target
from monitoring.metrics.samples import Samples, has_enough
from monitoring.model.counts import EVENTS, NON_EVENTS, UNKNOWN
from monitoring.model.results import Result


def _shares(samples: Samples, metric: Metric, layer: int, among: slice) -> Iterator[Result]:
    for (row, _), result in samples.blanks(metric):
        window, measure = samples.comparison.windows[row], BINS_BY_OUTCOME.name
        now, then = window.counts[measure][:, 0], window.reference[measure][:, 0]
        rows, reference_rows = int(now[among].sum()), int(then[among].sum())
        if has_enough(result, 1, rows=rows):
            result.rows, result.reference_rows = rows, reference_rows
            result.value = float(now[layer] / rows)
            result.reference_value = float(then[layer] / reference_rows) if reference_rows else None
        yield result


def _by_exposure(samples: Samples) -> Iterator[Result]:
    for at, result in samples.blanks(EVENT_RATE_BY_EXPOSURE):
        if result.status == "ok":
            summed = samples.summed(EXPOSURE_BY_OUTCOME, at)
            weighing.set_share(result, summed, summed.sizes[EVENTS].item(), [EVENTS, NON_EVENTS])
        yield result


EVENT_RATE: Metric = Metric(
    name="event_rate",
    label="Event rate",
    measures=(BINS_BY_OUTCOME,),
    subjects=the_target,
    evaluate=lambda samples: _shares(samples, EVENT_RATE, EVENTS, slice(UNKNOWN)),
    method=lambda rules: "is events, over events and non-events.",
    format=".1%",
    chart=Chart(note="Among known outcomes, by cohort. Dashed: the reference."),
)
EVENT_RATE_BY_EXPOSURE: Metric = Metric(
    name="event_rate_by_exposure",
    label="Event rate by exposure",
    measures=(EXPOSURE_BY_OUTCOME,),
    subjects=lambda rules: the_target(rules) if rules.exposure else [],
    evaluate=_by_exposure,
    method=lambda rules: f"is weighted by {rules.exposure}. {weighing.METHOD}",
    detail=weighing.Weighed,
    format=".1%",
)
UNKNOWN_SHARE: Metric = Metric(
    name="unknown_share",
    label="Unknown share",
    measures=(BINS_BY_OUTCOME,),
    subjects=the_target,
    evaluate=lambda samples: _shares(samples, UNKNOWN_SHARE, UNKNOWN, slice(None)),
    method=lambda rules: "is the rows with no known outcome, over all rows.",
    format=".1%",
)
