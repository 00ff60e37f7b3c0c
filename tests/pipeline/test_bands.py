"""The verdicts on outcomes, from books that are built to give an exact figure."""

import re
from datetime import date
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monitoring
from monitoring.config.rules import Rules
from monitoring.measures.pd_by_grade import PD_SCALE
from monitoring.measures.windows import Comparison, Window
from monitoring.metrics.calibration import CALIBRATION
from monitoring.metrics.declared import layouts
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.model.bands import RANK
from monitoring.model.baseline import Baseline, fine_bins_name
from monitoring.model.bins import CategoryBins, NumericBins
from monitoring.model.counts import Track
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE
from tests.project import day


def cohort(number, **grades):
    """Each grade is (rows, PD, defaults)."""
    return pd.concat(
        pd.DataFrame({"day": day(number), "grade": name, "pd": p, "bad": np.arange(n) < d})
        for name, (n, p, d) in grades.items()
    ).astype({"bad": int})


def halves(number, low, high, rows=10_000):
    """Two grades of equal size, with these numbers of defaults."""
    return cohort(number, A=(rows, 0.05, low), B=(rows, 0.15, high))


@pytest.fixture
def graded(project):
    project.monitor |= {
        "reference": {"from": day(0), "to": day(0)},
        "features": {"grade": "categorical"},
        "target": {"column": "bad"},
        "score": {"column": "pd", "type": "pd", "grades": "grade"},
    }
    return project


def bands(project, feature, metric):
    return [row["band"] for row in project.results(feature=feature, metric=metric)]


@pytest.mark.parametrize("in_b", [5000, 5750])
def test_a_large_grade_does_not_hide_a_small_one_s_excess(graded, smtp, in_b):
    graded.settings["email"], graded.monitor["notify"] = smtp.settings, "ops@example.com"
    graded.load(
        cohort(0, A=(2000, 0.005, 10), B=(50_000, 0.1, 5000)),
        cohort(1, A=(2000, 0.005, 40), B=(50_000, 0.1, in_b)),
    )
    graded.run(1)
    assert bands(graded, "pd", "calibration") == ["red"]
    (message,) = smtp.take()
    assert "Grade A: 40 defaults against 10.0 expected, on 2,000 rows" in message.text
    assert f"In total: {in_b + 40:,} defaults against 5,010.0 expected, on 52,000" in message.text


def calibrated(grades):
    """The calibration result of grades that are each (rows, PD, defaults)."""
    names, period = CategoryBins(tuple((str(n),) for n in range(len(grades)))), date(2024, 1, 2)
    rules = Rules(
        name="m",
        reference={"table": "t"},
        features={"pd": "numeric"},
        target={"column": "bad"},
        score={"column": "pd", "type": "pd"},
    )
    baseline = Baseline(1, {}, {"pd": names, fine_bins_name("pd"): NumericBins((0, 1))}, {})
    shapes = layouts(rules, baseline.bins, [CALIBRATION])
    counts, (rows, pds, defaults) = (
        {n: one.zeros() for n, one in shapes.items()},
        np.array(grades).T,
    )
    layers = np.array([defaults, rows - defaults])
    counts["score_bins"][:2, [0, 2]] = layers.sum(axis=1, keepdims=True)
    graded, sums = np.split(counts["pd_by_grade"][:2, 1:], 2, axis=1)
    graded[:, :-2], sums[:, :-2] = layers, layers * pds * PD_SCALE
    verdict = Evaluation(Track.outcomes, period, 1, "ok", int(rows.sum()))
    comparison = Comparison(verdict, shapes, [Window(WHOLE, [period], counts, counts)])
    (result,) = evaluate(rules, baseline, [comparison], metrics=[CALIBRATION])
    conclude(rules, verdict, [result])
    return result


@given(st.integers(0, 10**6))
def test_more_defaults_never_improve_a_verdict(seed):
    random = np.random.default_rng(seed)
    rows, pds = (10 ** random.uniform(*span, 4) for span in [(2.7, 5), (-2, -0.7)])
    defaults, worst = np.ceil(rows * pds), (0, False)
    for _ in range(25):
        result = calibrated(list(zip(rows.round(), pds, defaults, strict=True)))
        alarming = result.significant and result.band != "green"
        assert RANK[result.band] >= worst[0]
        assert alarming >= worst[1]
        worst, grade = (RANK[result.band], alarming), random.integers(4)
        defaults[grade] = min(np.ceil(defaults[grade] * random.uniform(1, 1.2)), rows[grade] // 1)


def test_a_cohort_that_defaults_whole_is_red():
    assert calibrated([(100, 0.1, 100)]).band == "red"


@pytest.mark.parametrize(
    ("stated", "amber", "red"),
    [({}, 0.2, 0.5), ({"amber": 0.1}, 0.1, 0.5), ({"red": 0.3}, 0.2, 0.3)],
)
def test_excess_defaults_at_its_edges(graded, stated, amber, red):
    graded.monitor["score"]["excess_defaults"] = stated
    counts = [round(1000 * (1 + edge)) - short for edge in (amber, red) for short in (1, 0)]
    graded.load(*(cohort(n, A=(10_000, 0.1, d)) for n, d in enumerate([1000, *counts])))
    graded.backfill(1, 4)
    assert bands(graded, "pd", "calibration") == ["green", "amber", "amber", "red"]


@pytest.mark.parametrize(
    ("stated", "amber", "red"),
    [({}, 0.05, 0.1), ({"amber": 0.03}, 0.03, 0.1), ({"red": 0.2}, 0.05, 0.2)],
)
def test_gini_fall_at_its_edges(graded, stated, amber, red):
    # With 2,000 defaults in 20,000 rows, each one that moves to grade A takes 1 / 1,800 off Gini.
    graded.monitor["score"]["gini_fall"] = stated
    moved = [round(1800 * edge) - short for edge in (amber, red) for short in (1, 0)]
    graded.load(*(halves(n, 500 + m, 1500 - m) for n, m in enumerate([0, *moved])))
    graded.backfill(1, 4)
    falls = [r["reference_value"] - r["value"] for r in graded.results(metric="gini")]
    assert falls[1::2] == pytest.approx([amber, red])
    assert bands(graded, "pd", "gini") == ["green", "amber", "amber", "red"]


@pytest.mark.parametrize(
    ("stated", "amber", "red"),
    [({}, 0.3, 0.5), ({"red": 0.6}, 0.3, 0.6), ({"amber": 0.4}, 0.4, 0.5)],
)
def test_iv_fall_at_its_edges(graded, stated, amber, red):
    def unbiased(moved):
        events = np.array([500 + moved, 1500 - moved])
        bad, good = events / 2000, (10_000 - events) / 18_000
        return (bad - good) @ np.log(bad / good) - 1 / 2000 - 1 / 18_000

    graded.monitor["target"]["iv_fall"] = stated
    reaches = [
        next(m for m in range(500) if 1 - unbiased(m) / unbiased(0) >= edge)
        for edge in (amber, red)
    ]
    moved = [first - short for first in reaches for short in (1, 0)]
    graded.load(*(halves(n, 500 + m, 1500 - m) for n, m in enumerate([0, *moved])))
    graded.backfill(1, 4)
    assert bands(graded, "grade", "iv") == ["green", "amber", "amber", "red"]


def test_a_feature_s_one_threshold_takes_the_other_from_its_monitor():
    rules = partial(Rules, name="m", reference={"table": "t"}, thresholds={"amber": 0.2, "red": 2})
    feature = rules(features={"x": {"type": "numeric", "thresholds": {"amber": 1}}}).features["x"]
    assert (feature.thresholds.amber, feature.thresholds.red) == (1, 2)


def test_an_iv_s_strength_is_the_library_s(graded):
    frame = halves(1, 13, 34, rows=100)
    graded.load(halves(0, 500, 1500), frame)
    graded.run(1)
    stored, library = graded.result(1, "grade", "iv"), monitoring.iv(frame.grade, frame.bad)
    assert stored["detail"]["unbiased"] < 0.37
    assert stored["detail"]["strength"] == library.strength


@pytest.mark.parametrize(
    ("section", "key", "metric"),
    [
        ("score", "gini_fall", "gini"),
        ("score", "excess_defaults", "calibration"),
        ("target", "iv_fall", "iv"),
    ],
)
def test_replay_takes_today_s_outcome_thresholds(graded, section, key, metric):
    graded.load(halves(0, 500, 1500), halves(1, 1000, 1500))
    graded.run(1)
    assert metric in {row["metric"] for row in graded.json("alerts", "replay")}
    graded.monitor[section][key] = {"amber": 5, "red": 6}
    assert metric not in {row["metric"] for row in graded.json("alerts", "replay")}


def test_a_lone_customer_s_pd_is_not_kept_and_the_total_stays_exact(graded):
    lone, defaulter = cohort(1, Z=(1, 0.012347, 0)), cohort(1, B=(1, 0.054321, 1))
    usual = cohort(1, A=(1000, 0.05, 50), B=(100, 0.06, 0))
    graded.load(halves(0, 500, 1500), lone, defaulter, usual)
    graded.run(1)
    result = graded.result(1, "pd", "calibration")
    assert result["detail"]["overall"]["expected"] == pytest.approx(56.066668, abs=1e-9)
    kept = str([result, graded.sql("SELECT bins FROM monitoring_counts", store=True)])
    assert not re.search(r"(\b|\b0\.0)(12347|54321)", kept)


def test_a_cohort_without_scores_says_so(graded):
    graded.load(halves(0, 500, 1500), halves(1, 500, 1500).assign(pd=None))
    graded.run(1)
    assert graded.result(1, "pd", "calibration")["detail"] == {"message": "No row has a score."}
