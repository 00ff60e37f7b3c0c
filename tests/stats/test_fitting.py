import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring.library.counting import count
from monitoring.model.binning import MAX_BINS
from monitoring.model.bins import NumericBins
from monitoring.model.errors import InputError
from monitoring.stats.fitting import fit_categories, fit_numeric, merge_categories

RULES = ["quantile", "uniform", "doane", "monotonic", "optimal"]
SIDES = st.sampled_from(["left", "right"])
NORMAL = np.random.default_rng(0).normal(size=5000)


def test_fitting_imports_nothing_heavy():
    code = "import sys, monitoring.stats.fitting; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "pyarrow", "scipy", "matplotlib"} & set(loaded)


@pytest.mark.parametrize("bins", [2, 10, 200])
def test_quantiles_are_the_interpolated_ones(bins):
    expected = np.quantile(NORMAL, np.arange(1, bins) / bins)
    assert fit_numeric(NORMAL, bins=bins).edges == pytest.approx(expected)


@pytest.mark.parametrize(("binning", "numpy_rule"), [("uniform", 10), ("doane", "doane")])
def test_equal_widths_are_numpys(binning, numpy_rule):
    values = np.exp(NORMAL)
    expected = np.histogram_bin_edges(values, numpy_rule)[1:-1]
    assert fit_numeric(values, binning=binning).edges == pytest.approx(expected)


@pytest.mark.parametrize("closed", ["left", "right"])
@pytest.mark.parametrize("heavy", [0, 0.7, -3, 20240101, 1e300])
def test_a_heavy_value_has_a_bin_to_itself(heavy, closed):
    bins = fit_numeric(np.append(NORMAL, [heavy] * 600), closed=closed)
    step = max(abs(heavy) * 1e-12, 1 if heavy > 1e6 else 1e-4)
    assert count([heavy - step, heavy, heavy + step], bins).max() == 1


def test_few_values_get_a_bin_each():
    values = np.array([1.0] * 97 + [2, 3, 9])
    assert sorted(filter(None, count(values, fit_numeric(values)))) == [1, 1, 1, 97]


def test_four_byte_values_give_short_edges():
    values = np.repeat([0.1, 0.3, 0.7], 20)
    assert fit_numeric(values.astype(np.float32)) == fit_numeric(values)


@given(st.data(), st.sampled_from(RULES), SIDES, st.sampled_from([32, 64]))
def test_any_floats_give_finite_rising_edges_in_any_row_order(data, binning, closed, width):
    floats = st.floats(width=width) | st.integers(-2, 2)
    values = np.array(data.draw(st.lists(floats, min_size=2, max_size=80)), f"float{width}")
    target = np.arange(len(values)) % data.draw(st.sampled_from([2.0, 5.0]))
    order = np.array(data.draw(st.permutations(range(len(values)))))
    options = {"binning": binning, "closed": closed, "special": [-1]}
    bins = fit_numeric(values, target=target, **options)
    assert bins == fit_numeric(values[order], target=target[order], **options)
    assert np.isfinite(bins.edges).all()
    assert list(bins.edges) == sorted(set(bins.edges))


def scored(values, target, bins):
    """IV, or None if the bins break a constraint of `optimal`."""
    events, others = count(values[target == 1], bins), count(values[target == 0], bins)
    rows = (events + others)[:-1]
    steps = np.diff(events[:-1] / rows)
    if rows.min() < 0.05 * len(values) or not ((steps >= 0).all() or (steps <= 0).all()):
        return None
    a, b = events / events.sum(), others / others.sum()
    return ((b - a) * np.log(b / a)).sum()


@given(st.integers(0, 10_000), SIDES, st.sampled_from([2, 3, 20]))
def test_optimal_equals_brute_force(seed, closed, limit):
    random = np.random.default_rng(seed)
    levels = np.array([*range(8), np.nan])
    sizes = random.integers(1, [15, 60], (9, 2))
    values = np.repeat(np.repeat(levels, 2), sizes.ravel())
    target = np.repeat(np.tile([1.0, 0.0], 9), sizes.ravel())
    gaps = np.arange(7) + 0.5
    merges = (NumericBins(edges) for n in range(min(limit, 8)) for edges in combinations(gaps, n))
    best = max(scored(values, target, bins) or 0 for bins in merges)
    found = fit_numeric(values, binning="optimal", bins=limit, closed=closed, target=target)
    assert scored(values, target, found) == pytest.approx(best)


def test_monotonic_falls_back_to_the_mean():
    values = np.arange(300.0)
    target = ((values > 100) & (values < 200)).astype(float)
    assert fit_numeric(values, binning="monotonic", target=target).edges == pytest.approx([149.5])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"edges": [2, 1]}, "sorted"),
        ({"edges": [1, np.inf]}, "finite"),
        ({"bins": MAX_BINS + 1}, "bins must"),
        ({"bins": [1, 2]}, "use edges"),
        ({"binning": "tree"}, "binning must"),
        ({"binning": "optimal"}, "needs a target"),
        ({"binning": "optimal", "target": np.zeros(5000)}, "both events"),
        ({"special": [np.nan]}, "missing bin"),
    ],
)
def test_bad_rules_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        fit_numeric(NORMAL, **options)


def test_categories_are_the_fifty_most_frequent_and_the_special():
    bins = fit_categories({f"v{i:02}": 1 for i in range(80)} | {"z": 5}, special=["v79", "z"])
    assert bins.labels[:3] == ["z", "v00", "v01"]
    assert bins.labels[49:] == ["v48", "v79", "(other)", "(missing)"]


def test_small_categories_join_a_neighbour_and_rare_ones_go_to_other():
    events = {"low": 20, "small": 9, "high": 200, "rare": 3, "?": 1}
    others = {"low": 480, "small": 11, "high": 300, "?": 1}
    bins = merge_categories(events, others, binning="optimal", special=["?"])
    assert bins.groups == (("low",), ("high", "small"), ("?",))
