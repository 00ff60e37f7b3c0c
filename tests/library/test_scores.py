import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from monitoring import InputError, auc, calibration, gini, iv, ks

# The four grades of the ECB's worked example.
ROWS, DEFAULTS = [400, 300, 200, 100], [2, 6, 12, 15]
GRADES, PDS = np.repeat(["A1", "A2", "A10", "B"], ROWS), np.repeat([0.005, 0.015, 0.04, 0.1], ROWS)
BAD = np.concatenate([np.arange(rows) < bad for rows, bad in zip(ROWS, DEFAULTS, strict=True)])
WEIGHTS = np.random.default_rng(0).integers(0, 4, 1000)


def test_german_credit(public_data):
    loans = pd.read_csv(public_data / "german_credit.csv.gz")
    account, outcome = loans["status_of_existing_checking_account"], loans["creditability"]
    woe = iv(account, outcome).transform(account)
    assert auc(woe, outcome, higher_is="safer") == pytest.approx((0.7077690, 0.016508), abs=1e-6)
    assert ks(woe, outcome).value == pytest.approx(0.3671429)


def test_grades_rank_by_name_or_by_their_order():
    value, error = auc(GRADES, BAD)
    assert (value, error**2) == pytest.approx((0.7975574, 0.00123313), rel=1e-5)
    backwards = gini(GRADES, BAD, order=["B", "A10", "A2", "A1"])
    assert backwards == pytest.approx((1 - 2 * value, 2 * error))


def test_rows_with_no_rank_or_no_outcome_are_left_out():
    found = auc([*PDS, None, -1, 0.5], [*BAD, True, True, None], special=[-1])
    assert found == pytest.approx(auc(PDS, BAD))


def test_weights_move_the_value_and_add_no_evidence():
    expected = roc_auc_score(BAD, PDS, sample_weight=WEIGHTS)
    assert auc(PDS, BAD, weights=WEIGHTS).value == pytest.approx(expected)
    assert auc(PDS, BAD, weights=np.where(BAD, 1, 20)) == pytest.approx(auc(PDS, BAD))

    sums = ["rows", "defaults", "expected", "ratio"]
    repeated = calibration(PDS.repeat(WEIGHTS), BAD.repeat(WEIGHTS)).table[sums]
    pd.testing.assert_frame_equal(calibration(PDS, BAD, weights=WEIGHTS).table[sums], repeated)
    heavy = calibration(PDS, BAD, weights=np.full(1000, 7.5))
    assert heavy.p_value == pytest.approx(calibration(PDS, BAD).p_value)


def test_calibration_by_grade():
    result = calibration(PDS, BAD, grades=GRADES)
    jeffreys = {"A1": 0.450945, "A2": 0.225908, "A10": 0.080922, "B": 0.054231, "(all)": 0.020157}
    assert list(result.table.index) == list(jeffreys)
    assert result.table["jeffreys_p"].to_dict() == pytest.approx(jeffreys, abs=1e-6)
    assert (result.value, result.hosmer_lemeshow.p_value) == pytest.approx(
        (35 / 24.5, 0.251512), abs=1e-6
    )
    total = calibration([0.05] * 141, np.arange(141) < 11).table.loc["(all)"]
    assert [*total[["jeffreys_p", "binomial_p"]]] == pytest.approx([0.07085215, 0.0966087])


def test_no_default_at_all_is_a_miss_too():
    result = calibration([0.05] * 200, [0] * 200)
    assert (result.value, result.p_value) == (0, pytest.approx(2 * 0.95**200))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gini(PDS, BAD, higher_is="better"), "higher_is must be"),
        (lambda: gini(PDS, BAD, weight=WEIGHTS), "Did you mean 'weights'"),
        (lambda: gini(PDS[1:], BAD), "The score has 999 values"),
        (lambda: gini(np.where(BAD, np.nan, PDS), BAD), "No event has a score"),
        (lambda: gini(PDS, PDS), "4 classes"),
        (lambda: calibration(100 * PDS, BAD), "600 PDs lie outside 0 to 1"),
        (lambda: calibration(0 * PDS, BAD), "Every PD is zero"),
        (lambda: calibration([0.1], ["good"]), "Name the event"),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
