import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from monitoring.stats.calibration import binomial_p, jeffreys_p
from monitoring.stats.score import discrimination


def test_german_credit_s_checking_account_as_a_score(public_data):
    frame = pd.read_csv(public_data / "german_credit.csv.gz")
    table = pd.crosstab(frame.status_of_existing_checking_account, frame.creditability)
    table = table.loc[(table.bad / table.good).sort_values().index]
    found = discrimination(table.bad.to_numpy(), table.good.to_numpy())
    expected = (0.7077690, 0.016508, 0.3671429)
    assert (found.auc, found.auc_error, found.ks) == pytest.approx(expected, abs=5e-7)


def test_calibration_tests():
    assert jeffreys_p(141, 11, 0.05) == pytest.approx(0.07085215, abs=1e-8)
    assert binomial_p(141, 11, 0.05) == pytest.approx(0.0966087, abs=1e-7)
    assert binomial_p(141, 0, 0.05) == 1


@given(st.lists(st.tuples(st.integers(1, 20), st.integers(1, 20)), min_size=1, max_size=8))
def test_auc_from_counts_is_that_of_the_rows(bins):
    counts = np.array(bins).T
    scores = np.concatenate([np.repeat(np.arange(len(bins)), layer) for layer in counts])
    expected = roc_auc_score(np.repeat([1, 0], counts.sum(axis=1)), scores)
    assert discrimination(*counts).auc == pytest.approx(expected)
