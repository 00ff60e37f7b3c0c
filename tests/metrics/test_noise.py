import numpy as np
import pytest
from scipy.stats import chi2_contingency

from monitoring.stats.divergence import Smoothing, divergence
from monitoring.stats.noise import critical_value, estimate_iv, p_value


def test_critical_values():
    sizes = [(100, 100, 10), (400, 400, 10), (100, 1000, 10), (1000, 1000, 20)]
    found = [critical_value(*size, level=0.95) for size in sizes]
    assert found == pytest.approx([0.338380, 0.084595, 0.186109, 0.060287], abs=1e-6)


def test_p_value_is_the_likelihood_ratio_tests():
    table = np.array([[253, 302, 204, 134, 72], [227, 262, 235, 158, 88]])
    assert p_value(*table) == pytest.approx(chi2_contingency(table, lambda_=0).pvalue)


@pytest.mark.parametrize("rows", [100, 5000])
def test_false_alarms_stay_near_the_level(rows):
    random, shares = np.random.default_rng(0), [0.4, 0.3, 0.2, 0.08, 0.015, 0.005]
    found = p_value(random.multinomial(5000, shares, 8000), random.multinomial(rows, shares, 8000))
    assert 0.005 < (found < 0.01).mean() < 0.02


@pytest.mark.parametrize(("events", "coverage"), [(100, 0.90), (2000, 0.93)])
@pytest.mark.parametrize("slope", [0.05, 0.25])
def test_the_iv_interval_covers_the_true_value(events, coverage, slope):
    random = np.random.default_rng(0)
    bad, good = np.exp(slope * np.arange(10)), np.full(10, 0.1)
    bad /= bad.sum()
    drawn = random.multinomial(events, bad, 4000), random.multinomial(10 * events, good, 4000)
    low, high = estimate_iv(*drawn, divergence(*drawn, Smoothing())).interval()
    true = divergence(bad, good, Smoothing()).value
    assert coverage < ((low <= true) & (true <= high)).mean() < 0.985
