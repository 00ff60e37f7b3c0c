"""Under a rolling reference, which follows a slow drift: the PSI against the frozen one too."""

from collections.abc import Iterable
from dataclasses import replace

from monitoring.metrics.metric import Metric
from monitoring.metrics.psi import PSI, evaluate_psi
from monitoring.metrics.psi_alerts import PSI_ALERTS
from monitoring.metrics.samples import Samples
from monitoring.model.results import Result


def _evaluate(samples: Samples) -> Iterable[Result]:
    comparison = samples.comparison
    whole = replace(comparison, windows=[comparison.frozen or comparison.windows[0]])
    return evaluate_psi(PSI_FROZEN, Samples(samples.rules, samples.baseline, whole, samples.names))


PSI_FROZEN: Metric = replace(
    PSI,
    name="psi_frozen",
    label="PSI from the frozen reference",
    subjects=lambda rules: rules.features if isinstance(rules.reference.rolling, int) else (),
    evaluate=_evaluate,
    method=lambda rules: (
        "is the whole portfolio's PSI against the rows that the bins were fitted on."
    ),
    chart=None,
    alerts=replace(PSI_ALERTS, topic="drift from the frozen reference in"),
    version=1,
    mended=(),
)
