"""Whether a score, or a feature's bins, still rank risk."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.divergence import shares


@dataclass(frozen=True)
class Discrimination:
    """`binning_error` bounds the distance from the AUC of the raw scores."""

    auc: float
    auc_error: float
    ks: float
    ks_error: float
    binning_error: float
    events: int

    @property
    def gini(self) -> float:
        return 2 * self.auc - 1


def _below(shares: Array) -> Array:
    """For a row in each bin: the share that lies below it, with ties as half."""
    return np.asarray(np.cumsum(shares) - shares / 2)


def _auc(bad: Array, good: Array) -> tuple[float, float, float]:
    """From both classes' shares: the AUC, and the variance that one row of each adds to it."""
    # For a row in each bin: the share of the other class that it ranks rightly against.
    outranks, outranked = _below(good), 1 - _below(bad)
    auc = float(bad @ outranks)
    return auc, float(bad @ (outranks - auc) ** 2), float(good @ (outranked - auc) ** 2)


def gini(events: Array, non_events: Array) -> float:
    return 2 * _auc(shares(events), shares(non_events))[0] - 1


def gini_change_error(now: Array, then: Array) -> float:
    """The standard error of the gap between two samples' Ginis, if they rank alike.

    Each is (events and non-events, bin). DeLong's variances are taken from both together.
    """
    _, *of_a_row = _auc(*shares(now + then))
    per_row = sum(1 / np.maximum(sample.sum(axis=1) - 1, 1) for sample in (now, then))
    return 2 * sqrt(np.dot(of_a_row, per_row))


def discrimination(events: Array, non_events: Array) -> Discrimination:
    """From counts in bins that run from safest to riskiest. Standard errors are DeLong's."""
    bad, good, bads, goods = shares(events), shares(non_events), events.sum(), non_events.sum()
    bad_up_to, good_up_to = np.cumsum(bad), np.cumsum(good)
    auc, of_event, of_non_event = _auc(bad, good)
    variance = of_event / max(bads - 1, 1) + of_non_event / max(goods - 1, 1)
    widest = np.abs(good_up_to - bad_up_to).argmax()
    b, g = bad_up_to[widest], good_up_to[widest]
    return Discrimination(
        auc=auc,
        auc_error=sqrt(variance),
        ks=float(abs(g - b)),
        ks_error=sqrt(max(b * (1 - b) / max(bads, 1) + g * (1 - g) / max(goods, 1), 0)),
        binning_error=float(bad @ good / 2),
        events=int(bads),
    )


def paired_error(events: Array, non_events: Array) -> float:
    """DeLong's standard error of the difference between two AUCs on the same rows.

    Each table is by the first score's bin and the second's, from safest to riskiest.
    """
    variance = 0.0
    for own, other in ((events, non_events), (non_events, events)):
        first, second = (_below(shares(other.sum(axis=axis))) for axis in (1, 0))
        gaps, weights = (second - first[:, None]).ravel(), shares(own.ravel())
        variance += weights @ (gaps - weights @ gaps) ** 2 / max(own.sum() - 1, 1)
    return sqrt(variance)


def largest_fall_p(z: float, errors: Array) -> float:
    """The chance that any of some ever longer stretches falls by `z` of its standard `errors`.

    This is Hunter's bound: the first does, or else one does where the one before it did not.
    """
    errors = np.maximum(errors, 1e-12)
    alike = np.minimum(errors[1:] / errors[:-1], errors[:-1] / errors[1:])  # their correlations
    crossings = 2 * special.owens_t(z, np.sqrt((1 - alike) / (1 + alike)))
    return min(float(special.ndtr(-z) + crossings.sum()), 1.0)


def two_sided_p(z: Array | float) -> Array:
    return np.asarray(2 * special.ndtr(-np.abs(z)))


def woe_flips(current: Array, reference: Array, least: float = 0.1) -> tuple[Array, Array]:
    """Which bins' WoE changed sign, and each feature's p-value for that.

    Counts are (events, non-events) by feature and bin. A flip needs a WoE that is at least
    `least`, and two standard errors, from zero on both sides.
    """
    (now, now_variance), (then, then_variance) = _woe(current), _woe(reference)
    used = (current.sum(axis=0) > 0) & (reference.sum(axis=0) > 0)
    flipped = used & (now * then < 0)
    for woe, variance in ((now, now_variance), (then, then_variance)):
        flipped &= np.abs(woe) >= np.maximum(least, 2 * np.sqrt(variance))
    # It must differ both from the reference's and from zero: a WoE that fades has not reversed.
    moved = np.abs(now - then) / np.sqrt(now_variance + then_variance)
    p = np.where(flipped, two_sided_p(np.minimum(moved, np.abs(now) / np.sqrt(now_variance))), 1)
    return flipped, np.minimum(p.min(axis=-1) * np.maximum(used.sum(axis=-1), 1), 1)


def _woe(counts: Array) -> tuple[Array, Array]:
    # The half row is shared out by the overall odds, so that a thin bin leans to a WoE of zero.
    totals = np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    padded = counts + totals / totals.sum(axis=0) / 2
    bad, good = padded / totals
    return np.log(good / bad), (1 / padded).sum(axis=0)
