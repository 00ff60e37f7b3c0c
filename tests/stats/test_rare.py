"""A monitor's edges show no rare value, and otherwise stay as they were fitted."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from monitoring.library.counting import count
from monitoring.stats.fitting import fit_numeric
from monitoring.stats.rare import hide_rare, revealing_edges

# Of this many rows, most quantiles fall exactly on one.
AMOUNTS = np.random.default_rng(0).lognormal(10, 1, 2521).round(2)


@pytest.mark.parametrize("closed", ["left", "right"])
@pytest.mark.parametrize("binning", ["quantile", "uniform", "doane", "monotonic", "optimal"])
def test_edges_leave_single_amounts_and_the_counts_stay(binning, closed):
    target = (np.random.default_rng(1).random(2521) < AMOUNTS.argsort().argsort() / 2521) * 1.0
    fitted = fit_numeric(AMOUNTS, binning=binning, closed=closed, target=target)
    hidden = hide_rare(fitted, AMOUNTS, binning)
    assert revealing_edges(fitted, AMOUNTS)
    assert not revealing_edges(hidden, AMOUNTS)
    assert not set(hidden.edges) & set(AMOUNTS)
    assert count(AMOUNTS, hidden).tolist() == count(AMOUNTS, fitted).tolist()


def test_equal_widths_do_not_give_the_largest_amount_away():
    def largest(bins):
        return bins.edges[-1] + (bins.edges[-1] - bins.edges[0]) / 8

    fitted = fit_numeric(AMOUNTS, binning="uniform")
    assert largest(fitted) == pytest.approx(AMOUNTS.max())
    assert abs(largest(hide_rare(fitted, AMOUNTS, "uniform")) - AMOUNTS.max()) > 10


@pytest.mark.parametrize(
    ("rows", "closed", "edges"),
    [
        ({0: 90, 52341.37: 4}, "left", (0, 1e-9)),
        ({0: 90, 52341.37: 4}, "right", (-1e-9, 0)),
        ({0: 90, 52341.37: 5}, "left", (0, 1e-9, 52341.37, 52341.47)),
        ({0: 50, 777: 2, 1000: 50}, "left", (0, 1e-9, 1000, 1000.01)),
        ({11: 3, 23: 3, 37: 3, 59: 3}, "left", (30,)),
        ({77: 3}, "left", ()),
    ],
)
def test_a_rare_value_has_no_bin_of_its_own(rows, closed, edges):
    values = np.repeat(list(rows), list(rows.values())).astype(float)
    assert hide_rare(fit_numeric(values, closed=closed), values).edges == edges


def test_edges_between_values_stay_where_they_are():
    values = np.random.default_rng(2).normal(size=1000)
    assert hide_rare(fit_numeric(values), values) == fit_numeric(values)


@settings(max_examples=300)
@given(
    st.dictionaries(
        st.integers(-5, 30) | st.floats(width=32) | st.integers(0, 10**6).map(lambda n: n / 100),
        st.integers(1, 12),
        min_size=1,
        max_size=40,
    ),
    st.sampled_from(["quantile", "uniform", "doane"]),
    st.sampled_from(["left", "right"]),
    st.sampled_from([np.float32, np.float64]),
)
@example({0: 1, 101.0: 1, 9.999999717180685e-10: 1}, "quantile", "right", np.float32)
def test_any_values(rows, binning, closed, kind):
    values = np.repeat(np.array(list(rows), kind), list(rows.values()))
    fitted = fit_numeric(values, binning=binning, closed=closed)
    hidden = hide_rare(fitted, values, binning)
    rare = {value for value, held in Counter(values.tolist()).items() if held < 5}
    assert not rare.intersection(np.array(hidden.edges, kind).tolist())
    assert list(hidden.edges) == sorted(set(hidden.edges))
    # Bins may be joined, but no value changes sides of an edge that is left.
    assert set(count(values, hidden).cumsum()) <= {0, *count(values, fitted).cumsum()}
    assert rare or hidden == fitted
