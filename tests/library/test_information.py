import numpy as np
import pandas as pd
import pytest

from monitoring import InputError, information_values, iv

X = np.random.default_rng(0).normal(size=2000)
Y = (X + np.random.default_rng(1).logistic(size=2000) > 2).astype(int)


@pytest.mark.parametrize("dtype", [float, object, "string", "category"])
def test_nulls_have_their_own_evidence(dtype):
    x = pd.Series([0, 0, 1, 1, None, None, None, None], dtype=dtype)
    result = iv(x, [0, 1, 0, 1, 1, 1, 1, 0])
    assert result.value == pytest.approx(0.2930, abs=5e-5)
    assert result.transform([None])[0] == result.table.loc["(missing)", "woe"] < 0


def test_german_credit(public_data):
    loans = pd.read_csv(public_data / "german_credit.csv.gz")
    published = {
        "status_of_existing_checking_account": 0.66601150335,
        "credit_history": 0.29323354739,
        "savings_account_and_bonds": 0.19600955690,
        "property": 0.11263826241,
    }
    found = information_values(loans, "creditability")["iv"][list(published)]
    assert found.to_dict() == pytest.approx(published, abs=1e-10)


def test_monotonic_bins_on_bad_customers(public_data):
    customers = pd.read_csv(public_data / "bad_customers.csv")
    found = information_values(customers, "bad_customer", binning="monotonic", closed="right")["iv"]
    assert found["number_of_missed_payments"] == pytest.approx(0.2213290475, abs=1e-10)
    assert found["number_of_bank_visits"] == pytest.approx(0.1583592729, abs=1e-10)


def test_every_spelling_of_a_target_gives_the_same_woe():
    expected, text = iv(X, Y).table, np.where(Y, "bad", "good")
    for target in (Y == 1, Y + 1, 2.0 * Y - 1, Y.astype(str), text, pd.Categorical(text)):
        pd.testing.assert_frame_equal(iv(X, target).table, expected)
    assert "target = bad" in repr(iv(X, text))
    assert iv(X, text, event="good").table["woe"].tolist() == pytest.approx(list(-expected["woe"]))


def test_a_null_target_is_unknown():
    assert iv([*X, *X + 3], [*Y, *[None] * 2000]).value == iv(X, Y).value


@pytest.mark.parametrize("binning", ["quantile", "monotonic", "optimal"])
def test_perfect_separation_is_suspicious(binning):
    result = iv(X, X > 0, binning=binning)
    assert 3 < result.value < np.inf
    assert result.strength == "suspicious"


def test_a_bin_of_events_alone_is_flagged():
    row = iv(["a"] * 50 + ["b"] * 100, [1] * 70 + [0] * 80).table.loc["a"]
    assert (row["event_rate"], row["one_class"]) == (1, True)
    assert row["woe"] == pytest.approx(np.log(0.5 / 81 / (50.5 / 71)))


def test_a_continuous_target_in_any_unit():
    result = iv(list("aabb"), [1, 2, 4, 5])
    assert result.value == pytest.approx(0.25 * np.log(3))
    assert result.table["target_mean"].tolist() == pytest.approx([1.5, 4.5])
    loss = Y * np.exp(X)
    for feature in (X, X.round().astype(str)):
        values = [iv(feature, loss * unit, binning="optimal").value for unit in (1, 1024)]
        assert values[0] == values[1] > 0.5


def test_identifiers_hold_no_information_once_merged():
    assert iv([f"L{i}" for i in range(2000)], Y, binning="optimal").value == 0


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        ([1, 1, 1], {}, "one class"),
        ([None] * 3, {}, "no values"),
        ([0, 1], {}, "lengths"),
        (["a", "b", "c"], {}, "3 classes"),
        (["a", "b", "b"], {"event": "c"}, "not in the target"),
        ([-1, 0, 2], {}, "not negative"),
    ],
)
def test_errors_name_the_cause(target, options, cause):
    with pytest.raises(InputError, match=cause):
        iv([1, 2, 3], target, **options)
