"""Each cohort's cumulative default rate by month on book."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict

import numpy as np

from monitoring.measures import vintages
from monitoring.measures.exposure import weights
from monitoring.measures.vintages import VINTAGES, VINTAGES_BY_EXPOSURE, event_dates
from monitoring.metrics import weighing
from monitoring.metrics.metric import Metric
from monitoring.metrics.samples import Samples
from monitoring.metrics.weighing import Weighed, set_share
from monitoring.model.results import Result


class VintageDetail(TypedDict):
    events: int
    undated_events: int  # which are at no age


def _evaluate(samples: Samples, metric: Metric) -> Iterator[Result]:
    rules, measure, cohort = samples.rules, metric.measures[0], samples.comparison.evaluation.period
    ages = vintages.ages_of(rules, () if measure is VINTAGES else weights(rules))
    target, end = vintages.dated_target(rules), rules.period.span(cohort).end
    # The reference gives a value only at the ages that it reached no later than the cohort.
    compared = [
        measure is VINTAGES
        and vintages.reference_age(rules, target.reaches_age_on(end, age)) >= age
        for age in range(1, ages.months + 1)
    ]
    whole = ages.read(samples.counts(measure, (0, 0))[0]).rows
    for at, blank in samples.blanks(metric):
        summed = ages.read(samples.counts(measure, at)[0])
        curve = vintages.reference_curve(rules, samples.baseline, blank.segment).tolist()
        for index, (events, everyone) in enumerate(ages.by_age(np.arange(len(summed.rows)))):
            result = replace(blank, cell={"age": index + 1})
            if result.status == "ok" and not whole[everyone]:
                result.status = "pending"
            if result.status == "ok":
                set_share(result, summed, summed.sizes[events].item(), [everyone])
            if result.status == "ok" and measure is VINTAGES:
                own, undated = summed.rows[[events, -1]].tolist()
                result.detail = VintageDetail(events=own, undated_events=undated)
                if compared[index] and (rows := curve[index][1]):
                    result.reference_rows, result.reference_value = rows, curve[index][0] / rows
            yield result


VINTAGE: Metric = Metric(
    name="vintage",
    label="Vintage",
    measures=(VINTAGES,),
    subjects=event_dates,
    evaluate=lambda samples: _evaluate(samples, VINTAGE),
    method=lambda rules: (
        "is the share of a cohort's rows whose event came within so many calendar months of the "
        "row's own day, the last day included."
    ),
    detail=VintageDetail,
    format=".2%",
)
VINTAGE_BY_EXPOSURE: Metric = Metric(
    name="vintage_by_exposure",
    label="Vintage by exposure",
    measures=(VINTAGES_BY_EXPOSURE,),
    subjects=lambda rules: event_dates(rules) if rules.exposure else [],
    evaluate=lambda samples: _evaluate(samples, VINTAGE_BY_EXPOSURE),
    method=lambda rules: f"is weighted by {rules.exposure}. {weighing.METHOD}",
    detail=Weighed,
    format=".2%",
)
