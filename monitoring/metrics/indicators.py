"""The user's own shares, means and sums, against the user's own limits."""

from collections.abc import Iterator
from typing import TypedDict

from monitoring.config.portfolio import Indicator
from monitoring.config.rules import Rules
from monitoring.measures.indicators import INDICATORS, INDICATORS_BY_EXPOSURE, sums_of, weighted
from monitoring.metrics import weighing
from monitoring.metrics.metric import INDICATOR_TESTS, SEGMENT_BOOK_TESTS, Alerts, Metric
from monitoring.metrics.phrases import counted, indicated
from monitoring.metrics.samples import Samples
from monitoring.metrics.weighing import Weighed, set_share
from monitoring.model.bands import RANK
from monitoring.model.faults import VOLUME
from monitoring.model.results import Result
from monitoring.model.sums import MET, NOT_MET, TOTAL, UNDECIDED, Summed
from monitoring.stats.calibration import binomial_p


class IndicatorDetail(TypedDict, total=False):
    """`unknown` rows are left out: their condition, or their value, is null.

    Where all are, `limit` is the one that can no longer be watched.
    """

    limit: float
    met: int
    unknown: int


def _evaluate(samples: Samples) -> Iterator[Result]:
    is_short = (VOLUME, "") in samples.comparison.evaluation.failed_checks
    for at, result in samples.blanks(INDICATOR):
        indicator = samples.rules.indicators[result.feature]
        if result.status == "ok" and indicator.sum and is_short:
            result.status, result.detail = "incomplete", {"message": "Some rows are missing."}
        if result.status == "ok":
            summed = sums_of(indicator).read(samples.counts(INDICATORS, at)[0])
            (_share if indicator.share else _amount)(result, indicator, summed, samples.rules)
        yield result


def _has_known(result: Result, indicator: Indicator, rows: int, summed: Summed) -> bool:
    result.rows, unknown = rows, int(summed.rows[TOTAL]) - rows
    result.detail = IndicatorDetail(unknown=unknown)
    if not rows:
        message = f"It is null in all {unknown:,} rows." if unknown else "It has no rows."
        limit = {"limit": indicator.limits[0]} if indicator.limits else {}
        result.status, result.detail = "no_data", {"message": message, **limit}
    return bool(rows)


def _share(result: Result, indicator: Indicator, summed: Summed, _: Rules) -> None:
    met, not_met = summed.rows[[MET, NOT_MET]].tolist()
    if _has_known(result, indicator, rows := met + not_met, summed):
        result.value, result.detail = met / rows, {**(result.detail or {}), "met": met}
        result.band = indicator.band(met / rows)
        for limit in indicator.limits[:1]:
            beyond = (not_met, 1 - limit) if indicator.is_low_bad else (met, limit)
            result.p_value = binomial_p(rows, *beyond)


def _amount(result: Result, indicator: Indicator, summed: Summed, rules: Rules) -> None:
    if _has_known(result, indicator, rows := int(summed.having[0, TOTAL]), summed):
        result.value = float(summed.sums[0, TOTAL]) / (rows if indicator.mean else 1)
        # A limit on the whole book's sum says nothing of a part's.
        if not result.segment or (indicator.mean and rows >= rules.min_rows):
            result.band = indicator.band(result.value)
            result.significant = bool(RANK[result.band]) if result.band else None


def _by_exposure(samples: Samples) -> Iterator[Result]:
    rules = samples.rules
    for at, result in samples.blanks(INDICATOR_BY_EXPOSURE):
        indicator = rules.indicators[result.feature]
        stored, _ = samples.counts(INDICATORS_BY_EXPOSURE, at)
        summed = sums_of(indicator, rules.exposure).read(stored)
        if result.status == "ok":
            is_decided = indicator.share and not summed.rows[UNDECIDED]
            among = [TOTAL] if is_decided else [MET, NOT_MET] if indicator.share else [0]
            set_share(result, summed, float(summed.sums[-1, 0]), among)
        yield result


def _crossed(result: Result, indicator: Indicator) -> float:
    return indicator.limits[-1 if result.band == "red" else 0]


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    indicator, detail = rules.indicators[result.feature], result.detail or {}
    value, limit = (
        indicated(n or 0, indicator) for n in (result.value, _crossed(result, indicator))
    )
    way = "at" if value == limit else "below" if indicator.is_low_bad else "above"
    yield f"{result.feature} is {value}, {way} its {result.band} limit of {limit}."
    rows = counted(result.rows or 0, "row")
    if indicator.share:
        yield f"{detail['met']:,} of {rows} have `{' '.join(indicator.share.split())}`."
    else:
        yield f"That is the {'mean' if indicator.mean else 'sum'} of {indicator.column} in {rows}."
    if detail["unknown"]:
        yield f"It is null in {counted(detail['unknown'], 'more row')}."


def _sizes(result: Result, rules: Rules) -> dict[str, float]:
    limit = rules.indicators[result.feature].limits[0]
    return {"": 1 + abs((result.value or 0) / limit - 1) if limit else 1}


INDICATOR: Metric = Metric(
    name="indicator",
    label="Indicator",
    measures=(INDICATORS,),
    subjects=lambda rules: rules.indicators,
    evaluate=_evaluate,
    method=lambda rules: (
        "is a share, mean or sum over the period's own rows, without those where it is null. A "
        "share's p-value is the binomial chance of so many, were the true share at its first limit."
    ),
    detail=IndicatorDetail,
    family=INDICATOR_TESTS,
    side_family=SEGMENT_BOOK_TESTS,
    format="g",
    alerts=Alerts(
        topic="limit crossed by",
        sentences=_sentences,
        figure=lambda result, rules: indicated(result.value or 0, rules.indicators[result.feature]),
        sizes=_sizes,
    ),
    depends_on=("indicators",),
)
INDICATOR_BY_EXPOSURE: Metric = Metric(
    name="indicator_by_exposure",
    label="Indicator by exposure",
    measures=(INDICATORS_BY_EXPOSURE,),
    subjects=weighted,
    evaluate=_by_exposure,
    method=lambda rules: f"is the share or mean weighted by {rules.exposure}. {weighing.METHOD}",
    detail=Weighed,
    format="g",
)
