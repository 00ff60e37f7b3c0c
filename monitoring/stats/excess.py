"""Whether more defaults, or more accounts rolling, happened than the reference would give."""

import numpy as np
from scipy import special

from monitoring.model.arrays import Array

# A wobble is the standard deviation of a factor that moves all of one period's rates together.
WOBBLES = np.array([0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45])
# How likely each is taken to be, before a book has shown its own.
WOBBLE_PRIOR = np.array([0.45, 0.35, 0.17, 0.027, 0.0028, 0.00019, 0.00001])
# So many of the moves from one period to the next are taken to be real changes, of about this size.
STEP_SHARE, STEP_SIZE = 0.1, 0.7
# Added to the reference's events, since none there does not mean that none can happen.
UNSEEN = 0.5


def wobble_weights(observed: Array, expected: Array) -> Array:
    """How likely each of `WOBBLES` is, from the moves between successive periods.

    Moves are used, and not levels, so that a lasting rise is not taken for wobble.
    """
    observed, expected = observed[expected > 0] + 0.5, expected[expected > 0]
    moves = np.diff(np.log(observed / expected))
    # Half of a period's wobble lasts into the next, so a move has the variance of one wobble.
    usual = 1 / observed[1:] + 1 / observed[:-1] + WOBBLES[:, None] ** 2

    def density(variance: Array) -> Array:
        return np.asarray(np.exp(-(moves**2) / variance / 2) / np.sqrt(variance))

    likely = (1 - STEP_SHARE) * density(usual) + STEP_SHARE * density(usual + STEP_SIZE**2)
    log_odds = np.log(WOBBLE_PRIOR) + np.log(likely + 1e-300).sum(axis=1)
    return np.asarray(special.softmax(log_odds))


def expectation(scales: Array, reference_events: Array) -> tuple[float, float]:
    """The events to expect, and how many of the reference's that rests on, in effect.

    Each kind of event in the reference, such as those of one age, counts `scales` times.
    """
    if not scales.any():
        return 0, 0
    events = reference_events + UNSEEN * (scales > 0) / np.count_nonzero(scales)
    expected = float(scales @ events)
    return expected, expected**2 / float(scales**2 @ events)


def excess_p(
    observed: int, expected: float, rests_on: float, weights: Array, spread: float
) -> float:
    """The chance of at least so many: a negative binomial's tail, averaged over the wobbles.

    `spread` is how much of one period's wobble is left, on both sides, after adding periods up.
    """
    if not observed:
        return 1.0
    size = 1 / (1 / rests_on + spread * WOBBLES**2)
    return float(weights @ special.betainc(observed, size, expected / (expected + size)))
