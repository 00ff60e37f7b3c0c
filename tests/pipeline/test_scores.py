"""Verdicts on scores: figures for the record, evidence over cohorts, and challengers."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, ndtr
from sklearn.metrics import roc_auc_score

from benchmarks import scores as simulation
from monitoring.stats.score import largest_fall_p
from tests.pipeline.test_bands import calibrated, cohort, halves
from tests.project import day, loans


@pytest.fixture
def rated(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor |= {
        "reference": {"from": day(0), "to": day(0)},
        "features": {"grade": "categorical"},
        "target": {"column": "bad", "min_events": 10},
        "score": {"column": "pd", "type": "pd", "grades": "grade"},
    }
    return project


def scale(number, rows=(400, 300, 200, 100)):
    """The grades of the ECB's tests, whose names are in no alphabet's order."""
    grades = zip(rows, (0.005, 0.015, 0.04, 0.1), (2, 6, 12, 15), strict=True)
    return cohort(number, **dict(zip(("AAA", "A", "BBB", "B"), grades, strict=True)))


def test_the_ecb_s_figures(rated):
    rated.monitor["score"]["initial_auc"] = 0.85
    rated.load(scale(0), scale(1), scale(2, (600, 250, 100, 50)))
    rated.backfill(1, 2)
    auc, grades = rated.result(1, "pd", "ecb_auc"), rated.result(1, "pd", "calibration")["detail"]
    figures = auc["value"], auc["detail"]["error"] ** 2, auc["p_value"]
    assert figures == pytest.approx((0.7975574, 0.00123313, 0.0676649), rel=1e-5)
    assert [one["grade"] for one in grades["grades"]] == ["AAA", "A", "BBB", "B"]
    jeffreys = [one["jeffreys_p"] for one in (*grades["grades"], grades["overall"])]
    assert jeffreys == pytest.approx([0.450945, 0.225908, 0.080922, 0.054231, 0.020157], abs=1e-6)
    assert rated.result(1, "pd", "hosmer_lemeshow")["p_value"] == pytest.approx(0.251512, abs=1e-6)
    index = rated.result(2, "grade", "concentration")
    figures = index["reference_value"], index["value"], index["p_value"]
    assert figures == pytest.approx((0.131517, 0.399544, 0.227592), abs=1e-6)


def test_too_few_defaults_are_told_as_such(rated, smtp):
    rated.load(*(cohort(n, A=(1000, 0.1, 54 if n == 6 else 100)) for n in range(7)))
    rated.run(6)
    assert rated.result(6, "pd", "calibration")["band"] == "amber"
    (message,) = smtp.take()
    assert message["Subject"].endswith("fewer defaults than expected from pd")
    assert "54 defaults against 100.0 expected, on 1,000 rows: the PD is too high" in message.text


def test_a_handful_of_defaults_where_many_were_expected_is_red():
    assert calibrated([(400, 0.1, 8)]).band == "red"


def test_an_excess_is_news_to_those_who_know_of_a_shortfall(rated, smtp):
    defaults = [*[1000] * 6, 400, 1400]
    rated.load(*(cohort(n, A=(10_000, 0.1, d)) for n, d in enumerate(defaults)))
    rated.monitor["reference"]["to"] = day(5)
    rated.run(6)
    rated.sql(f"UPDATE loans SET pd = 0.03 WHERE day = '{day(7)}'")
    rated.run(7)
    assert "more defaults than expected" in smtp.take()[-1]["Subject"]


def test_a_book_s_own_wobble_is_no_miscalibration(rated):
    def is_told(defaults):
        rated.load(
            *(cohort(n, A=(10_000, 0.1, d)) for n, d in enumerate([*defaults, 1300])),
            if_exists="replace",
        )
        rated.backfill(1, 8, "--restate")
        return rated.result(8, "pd", "calibration")["significant"]

    assert is_told([1000, 1020, 980, 1010] * 2)
    assert not is_told([1000, 1200, 800, 1100] * 2)


def test_a_fall_that_no_cohort_shows_alone_is_told_and_ends_with_it(rated, smtp):
    weak, sound = (66, 134, 1000), (50, 150, 1000)
    rated.load(halves(0, 500, 1500), *(halves(n, *weak) for n in (1, 2, 3)))
    rated.load(halves(4, *sound), halves(5, *sound), halves(6, 60, 140, 1000))
    rated.monitor["score"] = {"column": "grade", "type": "grade", "higher_is": "riskier"}
    rated.backfill(1, 6)
    results = rated.results(metric="gini")
    assert [one["significant"] for one in results] == [False, True, True, False, False, False]
    assert results[2]["detail"]["stretch"]["first"] == str(day(1))
    assert "0 differences" in rated.cli("verify").err

    rated.sql(f"UPDATE loans SET grade = iif(grade = 'A', 'B', 'A') WHERE day = '{day(2)}'")
    rated.backfill(2, 2, "--restate")
    assert rated.result(3, "grade", "gini")["p_value"] < results[2]["p_value"]
    assert "0 differences" in rated.cli("verify").err


def test_the_bound_on_the_largest_fall_is_close_above_its_chance():
    random, lengths = np.random.default_rng(0), np.array([1, 2, 3, 4, 6, 8, 12])
    means = random.normal(size=(200_000, 12)).cumsum(axis=1)[:, lengths - 1] / lengths
    errors = np.sqrt(1 / lengths + 1 / 6)
    z = (means + random.normal(size=(200_000, 1)) / np.sqrt(6)) / errors
    assert 1 < largest_fall_p(2.5, errors) / (z.max(axis=1) > 2.5).mean() < 1.25


def test_monthly_cohorts_of_a_failing_and_of_a_wobbling_model():
    assert simulation.detection(simulation.Book(changes=0, gini=0.3), "gini", 25)[-1] >= 0.8
    assert simulation.false_alarms(simulation.Book(2000, wobble=0.15), 10)[0] <= 0.02


def two_scores(days, rows=400):
    frame = loans(days, rows)
    noise = np.random.default_rng(1).normal(size=len(frame))
    return frame.assign(pd=expit(frame.x + noise / 2 - 1.5), points=(600 - 40 * frame.x).round(2))


def delong_p(frame, first, second):
    """The paired test, on raw rows."""
    bad, good = frame[frame.bad == 1], frame[frame.bad == 0]
    a, b = (
        np.sign(np.subtract.outer(s(bad).to_numpy(), s(good).to_numpy())) for s in (first, second)
    )
    gaps = (b - a) / 2
    variance = gaps.mean(axis=1).var(ddof=1) / len(bad) + gaps.mean(axis=0).var(ddof=1) / len(good)
    return 2 * ndtr(-abs(gaps.mean()) / np.sqrt(variance))


@pytest.fixture
def challenged(project):
    scores = [{"column": "pd", "type": "pd"}, {"column": "points", "higher_is": "safer"}]
    project.monitor |= {"target": {"column": "bad"}, "features": {"y": "numeric"}, "score": scores}
    return project


def test_a_challenger_s_gain_on_the_rows_that_both_scored(challenged):
    frame = two_scores(range(16))
    frame.loc[(frame.day == day(15)) & (frame.kind == "c"), "points"] = None
    challenged.load(frame)
    challenged.backfill(14, 15)
    for number, slack in [(14, 0.002), (15, 0.01)]:
        gain = challenged.result(number, "points", "gini_gain")
        rows = frame[frame.day == day(number)].dropna()
        exact = 2 * (roc_auc_score(rows.bad, -rows.points) - roc_auc_score(rows.bad, rows.pd))
        assert (gain["rows"], gain["value"]) == (len(rows), pytest.approx(exact, abs=slack))
        raw = delong_p(rows, lambda f: f.pd, lambda f: -f.points)
        assert np.log(gain["p_value"]) == pytest.approx(np.log(raw), rel=0.3)
    own, champion = (challenged.result(14, name, "gini") for name in ("points", "pd"))
    gain = challenged.result(14, "points", "gini_gain")["value"]
    assert (gain, own["detail"]["champion"]) == (
        pytest.approx(own["value"] - champion["value"]),
        "pd",
    )
    assert "0 differences" in challenged.cli("verify").err


def test_a_score_is_watched_only_while_it_is_in_use(challenged, smtp):
    challenged.settings["email"], challenged.monitor["notify"] = smtp.settings, "ops@example.com"
    frame = two_scores(range(18))
    frame.loc[frame.day == day(15), "pd"] = 1 - frame.pd
    frame.loc[frame.day > day(15), "pd"] = None
    challenged.load(frame)
    challenged.monitor["score"][0]["to"], challenged.monitor["score"][1]["from"] = day(15), day(15)
    for number in range(14, 18):
        challenged.run(number)
    found = pd.DataFrame(challenged.results()).query("metric in ('psi', 'gini', 'gini_gain')")
    days = found.groupby(["feature", "metric"]).period.agg(lambda own: [p[-2:] for p in own])
    assert days["pd"].tolist() == [["15", "16"]] * 2
    assert days["points"].tolist() == [["16", "17", "18"], ["16"], ["16", "17", "18"]]
    opened, ended = smtp.take()
    assert ("Gini fell" in opened.text, "[No longer in use]" in ended["Subject"]) == (True, True)
    assert challenged.json("alerts") == []
    assert "0 differences" in challenged.cli("verify").err


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ([{"column": "pd", "type": "pd"}] * 2, "the score pd is listed twice"),
        ({"column": "pd", "type": "pd", "from": day(2), "to": day(1)}, "`from` is after `to`"),
    ],
)
def test_a_bad_list_of_scores(challenged, scores, said):
    challenged.monitor["score"] = scores
    assert said in challenged.run(14, fails=True).err


@pytest.mark.parametrize("is_dated", [True, False])
def test_a_switch_of_models_within_a_period_raises_no_alert(challenged, smtp, is_dated):
    challenged.settings["email"], challenged.monitor["notify"] = smtp.settings, "ops@example.com"
    frame, (old, new) = two_scores(range(49), rows=150), challenged.monitor["score"]
    is_new = frame.day >= day(31)
    challenged.load(frame.assign(pd=frame.pd.mask(is_new), points=frame.points.where(is_new)))
    challenged.monitor |= {"period": "week", "reference": {"from": day(0), "to": day(20)}}
    challenged.monitor["score"] = old
    challenged.run(27)
    dated = [old | {"to": day(30)}, new | {"from": day(31)}]
    challenged.monitor["score"] = dated if is_dated else new
    for number in (34, 41, 48):
        challenged.run(number)
    assert smtp.take() == []
    assert challenged.result(28, "points", "gini")["rows"] == 600


def test_figures_on_merged_grades_say_so(rated):
    rated.monitor["features"]["grade"] = {
        "type": "categorical",
        "groups": ["AAA", "A", ["BBB", "B"]],
    }
    rated.load(scale(0), scale(1))
    rated.run(1)
    for place in [("grade", "concentration"), ("pd", "hosmer_lemeshow"), ("pd", "ecb_auc")]:
        assert "BBB | B" in rated.result(1, *place)["detail"]["message"]


def test_a_period_that_is_the_whole_reference_was_not_loaded_many_times(project):
    project.load(loans(range(15)))
    project.monitor |= {"features": {"x": "numeric", "y": "numeric"}}
    project.monitor["reference"] = {"from": day(14), "to": day(14)}
    project.run(14)
    assert project.json("alerts") == []
