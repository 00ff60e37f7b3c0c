"""Whether a score still ranks risk, and whether a PD still predicts it."""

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


def discrimination(events: Array, non_events: Array) -> Discrimination:
    """From counts in bins that run from safest to riskiest. Standard errors are DeLong's."""
    bad, good, bads, goods = shares(events), shares(non_events), events.sum(), non_events.sum()
    bad_up_to, good_up_to = np.cumsum(bad), np.cumsum(good)
    # For a row in each bin: the share of the other class that it ranks rightly against.
    outranks, outranked = good_up_to - good / 2, 1 - bad_up_to + bad / 2
    auc = float(bad @ outranks)
    variance = bad @ (outranks - auc) ** 2 / max(bads - 1, 1)
    variance += good @ (outranked - auc) ** 2 / max(goods - 1, 1)
    widest = np.abs(good_up_to - bad_up_to).argmax()
    b, g = bad_up_to[widest], good_up_to[widest]
    return Discrimination(
        auc=auc,
        auc_error=sqrt(variance),
        ks=float(abs(g - b)),
        ks_error=sqrt(max(b * (1 - b) / bads + g * (1 - g) / goods, 0)),
        binning_error=float(bad @ good / 2),
    )


def jeffreys_p(rows: int, defaults: int, pd: float) -> float:
    """Small when the PD is too low for the defaults seen."""
    return float(special.betainc(defaults + 0.5, rows - defaults + 0.5, pd))


def binomial_p(rows: int, defaults: int, pd: float) -> float:
    """The chance of at least this many defaults."""
    return float(special.betainc(defaults, rows - defaults + 1, pd)) if defaults else 1.0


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
