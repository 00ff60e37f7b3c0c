import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon

from monitoring.model.bands import band
from monitoring.stats.divergence import Smoothing, divergence, js_distance, strength

PAIRS = st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=8).map(
    lambda pairs: np.array([(3, 5), *pairs]).T
)


@given(PAIRS, st.sampled_from(["when_empty", "additive", "floor", "none"]))
def test_symmetric_not_negative_and_blind_to_empty_bins(pair, rule):
    value = divergence(*pair, Smoothing(rule)).value
    assert value >= 0
    assert divergence(*pair[::-1], Smoothing(rule)).value == pytest.approx(value)
    assert divergence(*np.pad(pair, ((0, 0), (1, 2))), Smoothing(rule)).value == pytest.approx(
        value
    )


def test_each_row_of_a_table_is_smoothed_on_its_own():
    found = divergence(np.array([[0, 5, 5], [1, 4, 5]]), np.array([[2, 4, 4]] * 2), Smoothing())
    assert found.smoothed.tolist() == [True, False]
    assert found.value == pytest.approx([0.314801, 0.1 * np.log(2.5)], abs=1e-6)


@given(PAIRS)
def test_js_distance_is_scipys(pair):
    assert js_distance(*pair) == pytest.approx(jensenshannon(*pair), abs=1e-7)


def test_grades_start_at_their_limits():
    assert [band(value) for value in (0.0999, 0.1, 0.25)] == ["green", "amber", "red"]
    grades = [strength(value) for value in (0.019, 0.02, 0.1, 0.5, 0.51)]
    assert grades == ["useless", "weak", "medium", "strong", "suspicious"]
