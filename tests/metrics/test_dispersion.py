"""The noise model, on seeded counts whose true noise is known."""

from datetime import date, timedelta

import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from monitoring.model.bins import NumericBins
from monitoring.model.month_places import like_days
from monitoring.stats.dispersion import Departures, measure_noise
from monitoring.stats.limits import known_range
from monitoring.stats.rhythm import Groups, Rhythm

FEATURES, CUSTOMERS = 400, 300
DAYS = [date(2024, 3, 1) - timedelta(back) for back in range(1, 64)]


def counts(random, shifts, repeats):
    """Deciles of a normal, and the empty column after them, by day, one segment and feature."""
    shares = np.diff(ndtr(ndtri(np.linspace(0, 1, 11)) - shifts[..., None]))
    drawn = repeats * random.multinomial(CUSTOMERS, shares)
    return np.pad(drawn, [(0, 0), (0, 0), (0, 1)]).reshape(len(shifts), 1, -1).astype(float)


@pytest.mark.parametrize(("repeats", "wobble", "step"), [(1, 0, 0), (3, 0.1, 0), (2, 0.05, 1)])
def test_noise_is_measured_and_p_values_are_fair_whatever_step_the_past_holds(
    repeats, wobble, step
):
    random, features = np.random.default_rng(repeats), Groups([11] * FEATURES)
    weekend = np.array([[0.5 * (day.weekday() > 4)] for day in DAYS])
    shifts = (
        random.normal(0, wobble, (63, FEATURES)) + weekend + step * (np.arange(63) > 50)[:, None]
    )
    earlier = counts(random, shifts, repeats)
    (now,) = counts(random, random.normal(0, wobble, (1, FEATURES)), repeats)
    ordered = np.tile(np.arange(11) < 10, FEATURES)
    departures = Departures(features, ordered, 1e6 * ordered[None], now)
    rhythm = Rhythm(DAYS, departures.of(earlier), features)
    noise = measure_noise(departures, rhythm, features.sum(earlier))
    assert noise.repeats.item() == pytest.approx(repeats, rel=0.1)
    assert np.sqrt(np.median(noise.shift_wobble)) == pytest.approx(wobble, abs=0.025)
    variance = noise.variance(1 / features.sum(now), 1)
    assert 0.02 < np.mean(noise.p_value(departures, departures.of(now), variance) < 0.1) < 0.13


@pytest.mark.parametrize(
    ("day", "like"),
    [
        ("2024-03-31", ("2024-02-29", "2024-01-31")),  # the last day
        ("2024-08-30", ("2024-07-31", "2024-06-28")),  # the last working day
        ("2024-05-24", ("2024-04-25", "2024-03-25")),  # pay that is due on Saturday the 25th
    ],
)
def test_like_days(day, like):
    assert tuple(map(date.fromisoformat, like)) in like_days(date.fromisoformat(day))


@pytest.mark.parametrize("seed", range(20))
def test_a_known_range_holds_every_value_but_junk_and_names_none(seed):
    random = np.random.default_rng(seed)
    values = (random.normal(random.normal(), size=1000) * 10.0 ** random.integers(-3, 6)).round(3)
    low, high = known_range(
        np.append(values, [999999999999, np.nan, np.inf]), NumericBins(())
    ).edges
    assert low < values.min() <= values.max() < high < 999999999999


def test_on_very_many_rows_a_wobble_is_judged_as_a_shift_alone():
    def shifted(shift):
        shares = np.diff(ndtr(ndtri(np.linspace(0, 1, 11)) - shift))
        return 1e6 * np.append(shares, 0)[None]

    features, now = Groups([11]), shifted(0.25)
    departures = Departures(features, np.arange(11) < 10, 56 * shifted(0), now)
    earlier = np.array([shifted(one) for one in np.random.default_rng(0).normal(0, 0.1, 63)])
    noise = measure_noise(
        departures, Rhythm(DAYS, departures.of(earlier), features), features.sum(earlier)
    )
    variance = noise.variance(np.array(1e-6), 1)
    assert noise.p_value(departures, departures.of(now), variance).item() > 0.001
