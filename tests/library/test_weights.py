import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from monitoring import InputError, compare, critical_value, information_values, iv, psi
from monitoring.selection import DropHighPSIFeatures, WoEEncoder

RULES = ["quantile", "uniform", "doane", "monotonic", "optimal"]


def book(seed, rows=300):
    """Features of every kind with nulls, and whole weights with zeros and one that fills a bin."""
    random = np.random.default_rng(seed)
    x = random.normal(size=rows)
    frame = pd.DataFrame(
        {
            "smooth": np.exp(x),
            "lumpy": np.where(x > 0, x.round(1), 0).astype(np.float32),
            "few": (2 * x).round().clip(-1, 3),
            "text": random.choice(list("abcdefg"), rows, p=[0.4, 0.3, 0.1, 0.1, 0.06, 0.03, 0.01]),
        }
    ).mask(random.random((rows, 4)) < 0.05)
    weights = random.integers(0, 5, rows)
    weights[0] = rows // 3
    bad = pd.Series(x + random.logistic(size=rows) > 1, dtype=float).mask(x < -2)
    return frame.assign(bad=bad, loss=bad * random.random(rows), w=weights)


def repeated(frame):
    return frame.loc[frame.index.repeat(frame.w)]


def assert_same(weighted, plain):
    pd.testing.assert_frame_equal(weighted.table, plain.table, rtol=1e-9)
    assert (weighted.value, weighted.rows) == (pytest.approx(plain.value), plain.rows)


@given(
    st.integers(0, 10_000),
    st.sampled_from(["smooth", "lumpy", "few", "text"]),
    st.sampled_from(["bad", "loss"]),
    st.fixed_dictionaries(
        {
            "binning": st.sampled_from(RULES),
            "closed": st.sampled_from(["left", "right"]),
            "special": st.sampled_from([None, [0]]),
            "missing": st.sampled_from(["bin", "exclude"]),
        }
    ),
)
@example(1, "smooth", "bad", {"binning": "quantile"})
def test_whole_weights_equal_repeated_rows(seed, name, target, options):
    a, b = book(seed), book(seed + 1)
    long_a, long_b = repeated(a), repeated(b)
    assert_same(
        iv(a[name], a[target], weights=a.w, **options), iv(long_a[name], long_a[target], **options)
    )
    if options["binning"] in ("monotonic", "optimal"):
        extra, long_extra = {"target": a[target]}, {"target": long_a[target]}
    else:
        extra = long_extra = {"fit_on": "both" if seed % 2 else "reference"}
    assert_same(
        psi(a[name], b[name], weights=(a.w, b.w), **options, **extra),
        psi(long_a[name], long_b[name], **options, **long_extra),
    )


def test_tables_take_a_column_of_weights_which_is_no_feature():
    a, b = book(1), book(2)
    long_a, long_b = (repeated(frame).drop(columns="w") for frame in (a, b))
    same = ["psi", "rows", "reference_rows", "null_share", "wasserstein", "ks"]
    expected = compare(long_a, long_b, distances=True)[same]
    pd.testing.assert_frame_equal(compare(a, b, weights="w", distances=True)[same], expected)
    one_sided = compare(long_a, b, weights=(None, "w"), distances=True)
    pd.testing.assert_frame_equal(one_sided[same], expected)
    same = ["iv", "rows", "null_share"]
    found = information_values(a, "bad", weights="w")
    pd.testing.assert_frame_equal(found[same], information_values(long_a, "bad")[same])


@pytest.mark.parametrize("split_col", [None, "day"])
def test_transformers_take_sample_weight(split_col):
    frame = book(3).assign(day=pd.date_range("2024-01-01", periods=300))
    long, columns = repeated(frame), ["smooth", "lumpy", "text", "day"]
    weighted = WoEEncoder(binning="optimal").fit(frame[columns], frame.bad, sample_weight=frame.w)
    plain = WoEEncoder(binning="optimal").fit(long[columns], long.bad)
    assert weighted.encoder_dict_ == plain.encoder_dict_
    options = {"split_col": split_col, "variables": "all", "missing_values": "bin"}
    weighted = DropHighPSIFeatures(**options).fit(frame[columns], sample_weight=frame.w)
    plain = DropHighPSIFeatures(**options).fit(long[columns])
    assert (weighted.cut_off_, weighted.psi_values_) == (plain.cut_off_, plain.psi_values_)


def test_noise_goes_by_the_effective_sample_size():
    a, b = book(4), book(5)
    result = psi(a.smooth, b.smooth, weights=(a.w, b.w), threshold="auto")
    kish = [frame.w.sum() ** 2 / (frame.w**2).sum() for frame in (a, b)]
    assert result.effective_rows == pytest.approx(kish)
    assert result.limits[1] == pytest.approx(critical_value(*kish, result.bins))
    assert result.critical_value() == result.limits[1]


def test_equal_weights_add_no_evidence():
    a, b, edges = book(6), book(7), [0.5, 1, 2]
    plain = psi(a.smooth, b.smooth, edges=edges)
    weighted = psi(a.smooth, b.smooth, edges=edges, weights=([1000] * 300, [2.5] * 300))
    assert (weighted.p_value, *weighted.chi_square) == pytest.approx(
        (plain.p_value, *plain.chi_square)
    )
    assert weighted.ks == pytest.approx(plain.ks, abs=0.04)
    # As when only one good loan in 20 was kept.
    plain = iv(a.smooth, a.bad, edges=edges)
    weighted = iv(a.smooth, a.bad, edges=edges, weights=np.where(a.bad == 1, 1, 20))
    assert (weighted.p_value, *weighted.interval) == pytest.approx((plain.p_value, *plain.interval))


@pytest.mark.parametrize("binning", ["quantile", "optimal"])
def test_weights_that_add_up_to_one_are_scaled_to_the_rows(binning):
    a = book(8)
    weighted = iv(a.smooth, a.bad, weights=np.full(300, 1 / 300), binning=binning)
    assert_same(weighted, iv(a.smooth, a.bad, binning=binning))


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ([1, -2, 1], "position 1 is -2"),
        ([1, 1, None], "position 2 is nan"),
        ([np.inf, 1, 1], "position 0 is inf"),
        ([1, 1], "3 rows, but 2 values in"),
        ([0, 0, 0], "above zero"),
        ([1, "heavy", 1], "'heavy'"),
        ([1, 1e300, 1], "larger unit"),
    ],
)
def test_a_bad_weight_is_named(weights, cause):
    frame = pd.DataFrame({"x": [1, 2, 3], "y": [0, 1, 0]})
    for name, call in [
        ("weights", lambda: iv(frame.x, frame.y, weights=weights)),
        ("current sample's weights", lambda: psi(frame.x, frame.x, weights=(None, weights))),
        ("reference's weights", lambda: compare(frame, frame, weights=(weights, None))),
        ("sample_weight", lambda: WoEEncoder().fit(frame, frame.y, sample_weight=weights)),
    ]:
        with pytest.raises(InputError, match=cause) as raised:
            call()
        assert name in str(raised.value)


def test_psi_needs_a_pair_of_weights():
    with pytest.raises(InputError, match="a pair"):
        psi([1, 2, 3], [1, 2, 3], weights=[1, 1, 1])
