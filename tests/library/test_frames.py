import numpy as np
import pandas as pd
import pytest

from benchmarks.data import loans
from monitoring import InputError, compare, information_values, iv, psi


@pytest.mark.parametrize(
    ("month", "rows", "psis", "ivs"),
    [
        ("2010-04", 912, [0, 0.068573, 0.111545, 0.004247, 0.016897], [0.455979, 0.014250]),
        ("2010-05", 989, [1.433072, 0.035538, 0.105449, 0.015828, 0.000708], [0.549405, 0.021031]),
        ("2011-12", 2267, [3.291162, 0.051774, 0.410220, 0.112733, 0.019983], [0.257351, 0.030991]),
    ],
)
def test_lending_club(public_data, month, rows, psis, ivs):
    club = pd.read_csv(public_data / "lending_club_2007_2011.csv.gz")
    reference, current = (club[club["issue_d"].str.startswith(start)] for start in ("2009", month))
    edges = {"dti": [5, 10, 15, 20], "mths_since_last_delinq": [12, 24, 48]}
    found = compare(reference, current, categorical=["term"], edges=edges)
    found = found.loc[["term", "grade", "purpose", *edges]]
    assert found["psi"].tolist() == pytest.approx(psis, abs=1e-6)
    assert set(zip(found["reference_rows"], found["rows"], strict=True)) == {(5281, rows)}
    found = information_values(current, "bad", edges=edges)
    assert found["iv"][["grade", "dti"]].tolist() == pytest.approx(ivs, abs=1e-6)


@pytest.mark.parametrize("rows", [500, 50_000])
def test_frames_give_the_values_of_single_features(rows):
    names = ["n0", "n1", "c0", "c9"]
    reference, current = (loans(rows, seed, shift=seed)[[*names, "bad"]] for seed in (0, 1))
    options = {"bins": 7, "missing": "exclude", "smoothing": "additive", "special": ["value_1"]}
    drift = compare(reference, current, distances=True, **options)
    values = information_values(reference, "bad", **options)
    for name in names:
        single = psi(reference[name], current[name], **options)
        expected = [single.value, single.p_value, single.chi_square.statistic]
        assert drift.loc[name, ["psi", "p_value", "chi_square"]].tolist() == pytest.approx(expected)
        assert values["iv"][name] == pytest.approx(
            iv(reference[name], reference["bad"], **options).value
        )
    assert drift["significant"][names].tolist() == [True, False, False, False]
    assert values["iv"].is_monotonic_decreasing


def test_one_features_failure_is_its_own_row():
    x = np.arange(50.0)
    reference = pd.DataFrame(dict.fromkeys(["fine", "gone", "text", "blank", "twice"], x))
    current = pd.DataFrame({"fine": x, "text": "a", "blank": None, "twice": x, "new": x, "b": x})
    reference["void"] = current["void"] = np.nan
    reference["lists"] = current["lists"] = [[1]] * 50
    found = compare(reference, current.rename(columns={"b": "twice"}))
    assert found["band"].dropna().to_dict() == {"fine": "green", "blank": "red"}
    for name, status, cause in [
        ("gone", "no_data", "no column 'gone' in the current"),
        ("new", "no_data", "no column 'new' in the reference"),
        ("void", "no_data", "all null"),
        ("blank", "ok", "all null"),
        ("text", "error", "found text"),
        ("twice", "error", "more than one"),
        ("lists", "error", "single numbers or text"),
    ]:
        assert found["status"][name] == status
        assert cause in found["note"][name]
    found = information_values(reference, x > 20)
    assert found["status"][["fine", "void", "lists"]].tolist() == ["ok", "no_data", "error"]


def test_bins_can_be_fitted_to_the_references_target():
    reference, current = loans(2000, 0), loans(2000, 1).drop(columns="bad")
    found = compare(reference, current, target="bad", binning="optimal")
    assert set(found["status"]) == {"ok"}
    assert found["bins"]["n0"] == iv(reference["n0"], reference["bad"], binning="optimal").bins


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"categorical": ["incme"]}, "Did you mean 'income'"),
        ({"edges": [2, 1]}, "sorted"),
        ({"edges": {"income": [2, 1]}}, "sorted"),
        ({"alpha": -1}, "alpha"),
    ],
)
def test_a_bad_option_fails_the_whole_call(options, cause):
    frame = pd.DataFrame({"income": range(20)})
    with pytest.raises(InputError, match=cause):
        compare(frame, frame, **options)
