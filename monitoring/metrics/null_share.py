"""The share of rows in which a feature is missing."""

from collections.abc import Iterator

import numpy as np

from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import Metric, each_feature
from monitoring.metrics.samples import Samples, has_enough
from monitoring.model.results import Result


def _evaluate(samples: Samples) -> Iterator[Result]:
    slices = samples.comparison.layouts[BINS.name].slices
    missing_bins = [slices[name].stop - 1 for name in samples.names]
    counts = np.array([window.counts[BINS.name][0] for window in samples.comparison.windows])
    rows, nulls = counts[:, 0].tolist(), counts[:, missing_bins].tolist()
    for (window, feature), result in samples.binned.blanks(NULL_SHARE):
        if has_enough(result, 1, rows=rows[window]):
            result.value = nulls[window][feature] / rows[window]
        yield result


NULL_SHARE: Metric = Metric(
    name="null_share",
    label="Null share",
    measures=(BINS,),
    subjects=each_feature,
    evaluate=_evaluate,
    method=lambda rules: "is the rows in the missing bin, over all rows.",
    format=".1%",
    stored_beside="psi",
    version=2,
    mended=("reference_rows",),
)
