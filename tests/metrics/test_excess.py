"""Roll rates and vintages are quiet on stable synthetic books, and find a doubled rate."""

import numpy as np
import pytest

from benchmarks.portfolio_alerts import roll_rate_alarms, vintage_alarms


@pytest.mark.parametrize(
    ("alarms", "size", "within"), [(vintage_alarms, 2000, 4), (roll_rate_alarms, 3000, 1)]
)
def test_false_alarms_and_power(alarms, size, within):
    random = np.random.default_rng(1)
    assert np.mean([[*alarms(random, size, 12, 0.1, 1, 12)] for _ in range(25)]) < 0.01
    assert np.mean([any(alarms(random, size, 12, 0, 2, within)) for _ in range(40)]) >= 0.9
