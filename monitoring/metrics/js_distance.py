"""The Jensen-Shannon distance between the shares that PSI compares."""

from collections.abc import Iterator

from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import Metric, each_feature
from monitoring.metrics.samples import Samples, has_enough_rows
from monitoring.model.results import Result
from monitoring.stats.divergence import js_distance


def _evaluate(samples: Samples) -> Iterator[Result]:
    binned = samples.binned
    distances = js_distance(binned.reference[0], binned.current[0]).tolist()
    for at, result in binned.blanks(JS_DISTANCE):
        if has_enough_rows(result) and binned.has_values(at, result):
            result.value = distances[at[0]][at[1]]
        yield result


JS_DISTANCE: Metric = Metric(
    name="js_distance",
    label="Jensen-Shannon distance",
    measures=(BINS,),
    subjects=each_feature,
    evaluate=_evaluate,
    method=lambda rules: "is taken on the shares before smoothing, in natural logarithms.",
    stored_beside="psi",
    version=2,
    mended=("reference_rows",),
)
