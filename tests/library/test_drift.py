import pickle
import subprocess
import sys
from datetime import date

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import monitoring
from monitoring import InputError, psi, psi_from_counts

X = stats.norm.ppf((np.arange(10_000) + 0.5) / 10_000)
ABC, AB = list("A" * 45 + "B" * 45 + "C" * 10), list("AB" * 50)


def near(value):
    return pytest.approx(value, abs=1e-6)


def test_the_package_imports_its_names_on_first_use():
    code = "import sys, monitoring; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert all(callable(getattr(monitoring, name)) for name in monitoring.__all__)
    assert monitoring.__version__[0].isdigit()


def test_values_from_counts():
    assert psi_from_counts([0, 5, 5], [2, 4, 4]).value == near(0.314801)
    assert psi_from_counts([0, 5, 5], [2, 4, 4], smoothing="additive", alpha=1).value == near(
        0.197067
    )
    first, second = [253, 302, 204, 134, 72, 26, 8], [177, 262, 285, 158, 88, 25, 6]
    assert psi_from_counts(first, second).value == near(0.067693)
    assert psi_from_counts([500_000, 500_000, 0, 0], [50, 50, 0, 0]).value == 0


def test_labelled_counts_are_matched_by_label():
    assert psi_from_counts(pd.Series(ABC).value_counts(), {"B": 50, "A": 50}).value == near(
        0.310225
    )


def test_a_category_in_one_sample_counts_either_way_round():
    gone, new = psi(ABC, AB), psi(AB, ABC)
    assert (gone.value, new.value) == near((0.310225, 0.310225))
    assert (gone.vanished_values, new.new_values) == (("C",), ("C",))
    assert psi(ABC, AB, smoothing="none").value == np.inf


def test_mostly_zero_numbers():
    assert psi([0] * 950 + [1] * 50, [0] * 700 + [1] * 300).value == near(0.524285)


def test_doane_on_both_samples():
    options = {"binning": "doane", "fit_on": "both", "smoothing": "floor", "floor": 1e-6}
    result = psi(X, X + 0.6, **options)
    assert (result.bins, result.value) == (16, near(0.354280))
    assert psi(X, X + 0.3, **options).value == near(0.088332)


def test_new_nulls_are_red_and_named():
    current = np.where(np.arange(10_000) % 5 < 2, np.nan, X)
    result, excluded = psi(X, current), psi(X, current, missing="exclude")
    assert (result.band, result.top_bin) == ("red", "(missing)")
    assert (excluded.value, excluded.null_share) == (near(0), 0.4)


@pytest.mark.parametrize("binning", ["quantile", "uniform", "doane"])
@pytest.mark.parametrize("value", [3, 7, 5.001])
def test_a_constant_that_moves_is_red(value, binning):
    assert psi([5] * 100, [value] * 100, binning=binning).band == "red"


def test_infinities_and_outliers_fall_in_the_end_bins():
    result = psi(X, np.where(np.arange(10_000) % 5, X, np.inf))
    assert result.table["current"].iloc[-1] == 2800
    outside = psi(X, X + 100)
    assert (outside.band, outside.table["current"].sum()) == ("red", 10_000)


def test_the_same_shares_give_zero():
    assert psi(ABC * 2, ABC).value == 0
    codes = [1, 2, 2, 3] * 10
    forms = [codes, [*map(float, codes)], [*map(str, codes)], pd.Categorical(codes)]
    assert {psi(a, b).value for a in forms for b in forms} == {0}
    tenths = np.repeat(np.arange(30) / 10, 7)
    assert (
        psi(tenths, tenths.astype("float32")).value
        == psi(tenths.astype("float32"), tenths).value
        == 0
    )


def test_special_values_come_before_the_ranges():
    table = psi(
        [-1, 1, 5, 9] * 5, [-1, -1, 5, 5] * 5, edges=[5], special=[-1], closed="right"
    ).table
    assert table["current"].to_dict() == {"(-inf, 5]": 10, "(5, inf)": 0, "-1": 10}


def test_dates_are_binned_as_instants():
    days = pd.date_range("2024-01-01", periods=100)
    assert psi(days.as_unit("s"), days.tz_localize("UTC").tz_convert("Asia/Tokyo")).value == 0
    assert psi(days, list(days.date)).value == psi(days - days[0], days - days[0]).value == 0
    table = psi(days, [*days, None], edges=[date(2024, 2, 1)]).table
    assert table["current"].to_dict() == {
        "(-inf, 2024-02-01)": 31,
        "[2024-02-01, inf)": 69,
        "(missing)": 1,
    }


@pytest.mark.parametrize(("reference", "current"), [(X, X[:9]), ([None] * 20, [np.nan] * 20)])
def test_too_little_data_is_never_green(reference, current):
    result = psi(reference, current)
    assert result.value is result.band is result.p_value is None
    assert result.note in repr(result)


def test_sensitivity_keeps_every_alpha():
    result = psi_from_counts([0, 5, 5], [2, 4, 4])
    assert result.sensitivity["band"].to_dict() == {0.5: "red", 1: "amber", 5: "green"}
    assert result.depends_on_alpha
    assert psi(X, X + 1).sensitivity is None


def test_bands_can_be_set_or_follow_sampling_noise():
    result = psi(X, X + 0.1, threshold="auto")
    assert (result.band, result.limits[1]) == ("red", near(stats.chi2.ppf(0.999, 9) / 5000))
    assert psi(X, X + 0.1, amber=0.005).band == "amber"
    assert psi([5] * 20, [5] * 20, threshold="auto").band == "green"


def test_distances_are_scipys():
    current = 1.2 * X[::7] + 0.1
    result = psi(X, [*current, None, -999], special=-999)
    assert result.wasserstein == pytest.approx(stats.wasserstein_distance(X, current))
    assert result.ks == pytest.approx(tuple(stats.ks_2samp(X, current)))
    expected = stats.chi2_contingency([[45, 45, 10], [50, 50, 0]])
    assert psi(ABC, AB).chi_square == pytest.approx((expected.statistic, expected.pvalue))


@given(st.lists(st.integers(0, 30) | st.none(), min_size=20, max_size=80), st.randoms())
def test_order_index_and_dtype_change_nothing(values, random):
    reference, current = [1, *values], values[5:]
    expected = psi(reference, current)
    for dtype in ("Int64", "float32", "double[pyarrow]", object):
        pair = [
            pd.Series(s, dtype=dtype).sample(frac=1, random_state=random.randrange(99))
            for s in (reference, current)
        ]
        before = [series.copy() for series in pair]
        assert psi(*pair).value == expected.value
        assert all(a.equals(b) for a, b in zip(pair, before, strict=True))
    assert expected.table["current"].sum() == len(current)


def test_results_print_plot_and_pickle_with_text_as_text():
    from matplotlib.figure import Figure

    names = ["<script>", r"$\x$"]
    result = pickle.loads(pickle.dumps(psi(names * 10, names[:1] * 20)))
    assert "<script>" in repr(result)
    assert "<script>" not in result._repr_html_()
    figure = Figure()
    axes = figure.subplots(3)
    assert [bar.get_width() for bar in result.plot(ax=axes[0]).patches] == [50, 50, 0, 100]
    assert [line.get_ydata()[-1] for line in psi(X, X + 1).plot("ecdf", axes[1]).lines] == [
        100,
        100,
    ]
    weighed = monitoring.iv(names * 10, [0, 1] * 10)
    assert [bar.get_width() for bar in weighed.plot(axes[2]).patches] == list(weighed.table["woe"])
    figure.draw_without_rendering()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: psi([], X), "reference sample is empty"),
        (lambda: psi(X, []), "current sample is empty"),
        (lambda: psi(X, AB), "found text"),
        (lambda: psi(X, pd.date_range("2024", periods=20)), "holds dates"),
        (lambda: psi(X, X, edges=[1, 0]), "sorted"),
        (lambda: psi(X, X, alpha=-1), "alpha"),
        (lambda: psi(X, X, amber=0.5), "amber"),
        (lambda: psi(X, X, smothing="none"), "Did you mean 'smoothing'"),
        (lambda: psi(X, X, binning="optimal"), "needs a target"),
        (lambda: psi_from_counts([1, 2], [1, 2, 3]), "lengths"),
        (lambda: psi_from_counts([1, -2], [1, 2]), "negative"),
        (lambda: psi_from_counts([0.5, 0.5], [0.4, 0.6]), "shares"),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
