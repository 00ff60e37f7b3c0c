"""When a PSI's alert opens and ends, and what it says."""

from collections.abc import Iterator

from monitoring.config.rules import Rules
from monitoring.metrics.metric import Alerts
from monitoring.metrics.phrases import counted, with_sizes
from monitoring.model.privacy import RARE
from monitoring.model.results import Result

# Distances from like days, as shares of amber. From the first, a drift is taken to have begun.
# Under the second, a PSI is in its band by the book's rhythm.
ONSET_SHARE, MATERIAL_SHARE = 0.25, 0.5
# A PSI at this share of its threshold, and under this p-value, has not recovered yet.
CLOSE_SHARE, CLOSE_P = 0.75, 0.1
NEW_SEGMENT = "This segment is new, so it is compared with the whole reference."


def _limit(result: Result, rules: Rules, band: str | None) -> float:
    return float(getattr(rules.features[result.feature].thresholds, str(band)))


def _size(result: Result) -> float:
    return float((result.detail or {}).get("alone", {}).get("value", result.value or 0))


def is_explained(result: Result, rules: Rules) -> bool:
    test = (result.detail or {}).get("test")
    is_near = test and test["distance"] < MATERIAL_SHARE * _limit(result, rules, "amber")
    return bool(is_near and result.alert_band != "green")


def _is_close(result: Result, rules: Rules) -> bool:
    limit, test = _limit(result, rules, rules.alerts.band), (result.detail or {}).get("test")
    if test and test["of"] == "week":  # it outlasts a day that rhythm or wobble has made green
        reach = test["distance"] ** 0.5 + 2 * test["spread"]
        if reach**2 >= (MATERIAL_SHARE if rules.alerts.band == "amber" else CLOSE_SHARE) * limit:
            return True
    is_rhythm = test and test["distance"] < ONSET_SHARE * limit
    return _size(result) >= CLOSE_SHARE * limit and not is_rhythm


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    detail, limit = result.detail or {}, _limit(result, rules, result.alert_band)
    banded = f"({result.alert_band} from {limit:g})"
    if alone := detail.get("alone"):
        own = f"{alone['rows']:,} rows of {rules.period.label(result.period)} alone"
        yield f"PSI {_size(result):.3f} {banded}, on the {own}."
        yield from with_sizes(f"The stored PSI is {result.value:.3f}", result, rules)
    else:
        yield from with_sizes(f"PSI {result.value:.3f} {banded}", result, rules)
    if detail.get("new_segment"):
        yield NEW_SEGMENT


def _reasons_and_noise(result: Result) -> Iterator[str]:
    yield from reasons(result)
    if test := (result.detail or {}).get("test"):
        said = f"In such a period, this book's noise reaches {result.noise_level:.3f}."
        week = f" The last 7 days together are {test['distance']:.3f} from the reference."
        yield said + week * (test["of"] == "week")


def reasons(result: Result, with_bins: bool = True) -> Iterator[str]:
    detail = result.detail or {}
    for key, name in (("new_values", "New value"), ("unbinned_values", "Rare or new value")):
        if values := detail.get(key):
            listed = ", ".join(
                f"{'too rare to name' if value == RARE else value} ({counted(rows, 'row')})"
                for value, rows in values.items()
            )
            yield f"{name}{'s' * (len(values) > 1)}: {listed}."
    if gone := detail.get("vanished_values"):
        yield f"No longer seen: {', '.join(gone)}."
    for one in detail.get("bins", ()) if with_bins else ():
        yield f"Bin {one['bin']} went from {one['reference']:.1%} to {one['current']:.1%} of rows."
    for column, share in detail.get("mix", {}).items():
        if share >= 0.2:
            yield f"The changed mix of {column} explains {min(share, 1):.0%} of it."


PSI_ALERTS = Alerts(
    topic="drift in",
    sentences=_sentences,
    reasons=_reasons_and_noise,
    worse_at=2,  # PSI grows with the square of a shift
    sizes=lambda result, rules: {"": _size(result)},
    is_close=_is_close,
    close_p=CLOSE_P,
)
