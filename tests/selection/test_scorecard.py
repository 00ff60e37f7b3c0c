import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from monitoring import InputError
from monitoring.selection import Scorecard, SelectByInformationValue, WoEEncoder
from tests.project import loans

LOANS = loans(range(3))
X, Y = LOANS[["x", "y", "kind"]], LOANS["bad"]


@pytest.mark.parametrize(
    ("features", "target", "safe_class"),
    [(X, Y, 0), (X, np.where(Y, "bad", "good"), 1), (X.set_axis([7, 8, 9], axis=1), Y == 1, 0)],
)
def test_the_score_is_the_regressions_odds_on_the_scale(features, target, safe_class):
    model = make_pipeline(WoEEncoder(), LogisticRegression()).fit(features, target)
    safe = model.predict_proba(features)[:, safe_class]
    score = Scorecard(model, base_score=500, base_odds=20, pdo=40).score(features)
    np.testing.assert_allclose(score, 500 + 40 * np.log2(safe / (1 - safe) / 20))


def test_a_rounded_score_is_the_sum_of_the_tables_points():
    model = make_pipeline(SelectByInformationValue(threshold=0.5), WoEEncoder(edges=[0]))
    regression = LogisticRegression().fit(model.fit_transform(X, Y), Y)
    card = Scorecard(model[-1], regression, decimals=0)
    points = card.table["points"]["x"]
    assert (points % 1 == 0).all()
    assert card.score(LOANS).tolist() == [*np.where(X.x < 0, *points[["(-inf, 0)", "[0, inf)"]])]
    assert model[0].to_yaml().count("type:") == 1


@pytest.mark.parametrize(
    ("steps", "options", "cause"),
    [
        ([WoEEncoder(), StandardScaler(), LogisticRegression()], {}, "'woeencoder' may change"),
        ([WoEEncoder(), LinearRegression()], {}, "Expected a logistic regression"),
        ([WoEEncoder(["kind"]), LogisticRegression()], {}, "'x', which has no bins"),
        ([WoEEncoder(), LogisticRegression()], {"pdo": 0}, "pdo must be"),
    ],
)
def test_a_model_that_points_cannot_follow_is_refused(steps, options, cause):
    with pytest.raises(InputError, match=cause):
        Scorecard(make_pipeline(*steps).fit(X, Y), **options)
