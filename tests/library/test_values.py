"""How a value is written does not change a result."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring import InputError, compare, iv, psi
from monitoring.selection import DropHighPSIFeatures, WoEEncoder

RANDOM = np.random.default_rng(0)
X, SHIFTED = RANDOM.normal(size=2000), RANDOM.normal(1, size=2000)
BAD = RANDOM.random(2000) < 1 / (1 + np.exp(1 - X))
TENTHS = np.repeat(np.arange(10) / 10, 20)


@pytest.mark.parametrize("word", ["n/a", "NA", "", " NULL "])
@pytest.mark.parametrize("write", [float, str, lambda x: str(round(600 + 50 * x))])
def test_a_missing_word_among_numbers_hides_no_shift(word, write):
    before, after = ([*map(write, sample)] for sample in (X, SHIFTED))
    expected = psi([*map(float, before), None], [*map(float, after), None])
    assert expected.band == "red"
    assert psi([*before, word], [*after, word]).value == expected.value
    assert psi([*before, word], [*map(float, after), None]).value == expected.value
    assert iv([word, *before[1:]], BAD).value == iv([None, *map(float, before[1:])], BAD).value


def test_a_missing_word_among_dates_is_missing():
    days = [*pd.date_range("2024-01-01", periods=400)]
    found = psi([*days[:300], "n/a"], [*days[100:], ""])
    assert found.value == psi([*days[:300], None], [*days[100:], None]).value


@pytest.mark.parametrize("write", [float, str])
def test_other_text_among_amounts_is_an_error(write):
    before, after = ([*map(write, sample), "oops"] for sample in (X, SHIFTED))
    with pytest.raises(InputError, match=r"'oops'.*categorical"):
        psi(before, after)
    assert (
        compare(pd.DataFrame({"x": before}), pd.DataFrame({"x": after}))["status"]["x"] == "error"
    )


@pytest.mark.parametrize(
    "codes",
    [
        [1, 2, 3, "X"],
        ["1.1", "1.10", "2.1"],
        [f"{i:03}" for i in range(99)],
        pd.Categorical([*map(str, range(99))]),
    ],
)
def test_codes_stay_categories(codes):
    assert str(codes[1]) in psi(codes, codes).table.index


def test_booleans_equal_their_words():
    words = [[str(b) for b in BAD], [str(b).upper() for b in BAD], [f" {b}".lower() for b in BAD]]
    forms = [BAD, BAD.astype(int), *words]
    assert {psi(a, b).value for a in forms for b in forms} == {0}
    assert {iv(X, target).event for target in [*words, ~BAD, [str(b) for b in ~BAD]]} == {"1"}


def test_blank_text_is_null():
    assert psi(["a", "b", None] * 20, ["a ", " b", ""] * 20).value == 0


@pytest.mark.parametrize("event", [None, "bad", "BAD"])
def test_a_target_ignores_case_and_missing_words(event):
    target = [*np.where(BAD, "bad", "good")[:-4], "Bad", " GOOD", "n/a", ""]
    expected = iv(X, [*BAD[:-4], True, False, None, None])
    found = iv(X, target, event=event)
    assert (found.value, found.rows, found.events) == (expected.value, 1998, expected.events)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"closed": "right"},
        {"bins": 4},
        {"binning": "uniform", "bins": 9},
        {"edges": [0, 0.3, 0.8]},
        {"edges": [0, 0.3, 0.8], "closed": "right"},
        {"special": [0, 0.8]},
        {"categorical": True},
    ],
)
@given(st.integers(0, 2**32))
def test_rounding_errors_are_no_drift(options, seed):
    added = np.random.default_rng(seed).random(len(TENTHS))
    noisy = TENTHS + added - 0.1 - added + 0.1
    assert (noisy != TENTHS).any()
    forms = [TENTHS, noisy]
    if "binning" not in options:
        forms += [TENTHS.astype("float32"), TENTHS.astype("float32").astype(float)]
    assert {psi(a, b, **options).value for a in forms for b in forms} == {0}
    assert psi(noisy, TENTHS**2, **options).value == psi(TENTHS, TENTHS**2, **options).value


def test_close_values_that_differ_stay_apart():
    assert psi([1e6] * 20, [1e6 - 0.01] * 20).band == "red"
    assert psi(X * 1e-20, SHIFTED * 1e-20).value == psi(X, SHIFTED).value
    assert psi([0.0] * 20, [5.0] * 20, edges=[1e-9, 1e6]).band == "red"
    late = pd.Timestamp("2024-01-31 23:59:59.999999")
    assert psi([late] * 20, [late.ceil("D")] * 20, edges=["2024-02-01"]).band == "red"


def test_the_transformers_read_values_alike():
    frame = pd.DataFrame(
        {
            "shifted": ["n/a", *X[1:200], *SHIFTED[:200]],
            "steady": [*TENTHS, *(TENTHS + 0.7 - 0.7)],
            "flag": [*BAD[:200], *map(str, BAD[:200])],
        }
    )
    for variables in (None, "all"):
        fitted = DropHighPSIFeatures(missing_values="bin", variables=variables).fit(frame)
        assert fitted.features_to_drop_ == ["shifted"]
        assert fitted.psi_values_["steady"] == 0
    encoded = WoEEncoder(["steady", "flag"]).fit(frame[:200], BAD[:200]).transform(frame)
    assert (encoded.iloc[:200, 1:].to_numpy() == encoded.iloc[200:, 1:].to_numpy()).all()


def test_a_split_column_of_numbers_held_as_text_is_cut_as_numbers():
    frame = pd.DataFrame({"order": [*map(str, range(400))], "x": [*X[:200], *SHIFTED[:200]]})
    assert DropHighPSIFeatures("order").fit(frame).cut_off_ == 199.5
