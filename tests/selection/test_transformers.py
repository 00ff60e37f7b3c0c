import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from benchmarks.data import loans
from monitoring import iv
from monitoring.selection import DropHighPSIFeatures, SelectByInformationValue, WoEEncoder

LOANS = loans(30_000, 0)
X, Y = LOANS[["n0", "n30", "c0"]], LOANS["bad"]
DEPARTURES = {
    "check_n_features_in_after_fitting": "each part needs 10 rows",
    "check_fit2d_1feature": "each part needs 10 rows",
    "check_sample_weights_pandas_series": "each part needs 10 rows",
    "check_sample_weights_not_an_array": "each part needs 10 rows",
    "check_sample_weights_shape": "each part needs 10 rows",
    "check_sample_weight_equivalence_on_dense_data": "the rows are split by their order",
    "check_estimators_nan_inf": "infinities are counted in the end bins",
}


@parametrize_with_checks(
    [DropHighPSIFeatures(), SelectByInformationValue(), WoEEncoder()],
    expected_failed_checks=lambda e: DEPARTURES if isinstance(e, DropHighPSIFeatures) else {},
)
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def test_a_pipeline_clones_pickles_and_names_its_features():
    frame = X.assign(age=np.arange(len(X)), leak=Y)
    pipeline = make_pipeline(
        DropHighPSIFeatures(missing_values="bin"),
        SelectByInformationValue(threshold=0.01, max_iv=2, event=1),
        WoEEncoder(binning="optimal"),
        LogisticRegression(),
    ).set_output(transform="pandas")
    fitted = pickle.loads(pickle.dumps(clone(pipeline).fit(frame, Y)))
    assert fitted[:-1].get_feature_names_out().tolist() == ["n0", "c0"]
    assert (fitted[-1].coef_ < 0).all()
    assert (fitted.predict_proba(frame.iloc[:, ::-1]) == fitted.predict_proba(frame)).all()


def test_encoding_gives_the_tables_woe_and_leaves_its_input():
    encoder = WoEEncoder(["c0"]).fit(X, Y)
    woe = iv(X["c0"], Y).table["woe"]
    new = pd.DataFrame({"n0": 1, "n30": 2, "c0": ["value_1", None, "unseen"]}, [7, 7, 3])
    before = new.copy()
    expected = new.assign(c0=[woe["value_1"], woe["(missing)"], 0])
    pd.testing.assert_frame_equal(encoder.transform(new), expected)
    pd.testing.assert_frame_equal(new, before)
    assert encoder.encoder_dict_ == {"c0": woe.to_dict()}


def test_without_scikit_learn_the_error_names_the_extra():
    code = "import sys; sys.modules['sklearn'] = None; import monitoring.selection"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "portfolio-monitoring[sklearn]" in done.stderr
