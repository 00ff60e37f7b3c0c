"""What is fitted in a notebook, or declared, gives a monitor the same bins."""

from textwrap import indent

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from monitoring import InputError, iv, psi, psi_from_counts, to_yaml
from monitoring.config.loading import load
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.selection import Scorecard, WoEEncoder
from tests.project import day, loans

ODD = ["yes", "007", "1.10", "1e3", "a: b", "${X}", "$${X}", "null", "# é", "x\x85y", "[?", 'a"\\']


def pasted(folder, block):
    """A monitor with this text under it, and other ways of binning than the library's."""
    head = "monitors:\n  - name: loans\n    source: {file: a.csv, time: day}\n"
    head += "    reference: {file: b.csv}\n    closed: right\n    missing: exclude\n"
    (folder / "monitors.yml").write_text(head + indent(block, "    "), encoding="utf-8")
    return load(folder / "monitors.yml")


def test_a_pasted_block_keeps_odd_text_and_every_digit(tmp_path):
    numbers = np.append(np.random.default_rng(0).lognormal(0, 30, 100), [0] * 50)
    results = {
        "no": psi(ODD, ODD, smoothing="floor", floor=1e-6),
        "a: ${X}": psi(numbers, numbers, special=[-1, 1e-7]),
    }
    text, number = pasted(tmp_path, to_yaml(results)).monitors["loans"].features.values()
    assert text.groups == results["no"].fitted_bins.groups
    assert (text.missing, text.smoothing, text.floor) == ("bin", "floor", 1e-6)
    assert number.edges == results["a: ${X}"].fitted_bins.edges
    assert (number.closed, [*map(float, number.special)]) == ("left", [-1, 1e-7])


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (lambda: psi(*[pd.date_range("2024", periods=20)] * 2), "cannot bin dates"),
        (lambda: psi_from_counts([10, 20], [20, 10]), "has bins to export"),
        (lambda: psi(range(20), range(20), special=[np.inf]), "finite numbers"),
    ],
)
def test_what_a_monitor_cannot_take_is_not_exported(result, cause):
    with pytest.raises(InputError, match=f"Column 'x': .*{cause}"):
        to_yaml({"x": result()})


@pytest.mark.parametrize(
    ("feature", "cause"),
    [
        ("groups: [[A, B], [C, B]]", "'B' is in groups more than once."),
        ("groups: [A, B], points: {groups: [1]}", "one entry for each"),
        ("groups: [[A, B]], points: {groups: [1], values: {B: 2}}", "'B' is in a group"),
        ("order: [A, A]", "'A' is in order more than once"),
    ],
)
def test_a_mistake_in_the_config_is_named(tmp_path, feature, cause):
    config = pasted(tmp_path, f"features:\n  grade: {{type: categorical, {feature}}}")
    assert cause in config.broken["loans"]


def test_groups_and_order_are_in_the_baselines_key_only_when_set(tmp_path):
    block = "features: {a: categorical, b: {type: categorical, groups: [x], order: [x]}}"
    keys = baseline_key(pasted(tmp_path, block).monitors["loans"])["features"]
    assert keys["a"] == {"type": "categorical", "binning": "quantile", "closed": "right"} | {
        "special": []
    }
    assert keys["b"] == keys["a"] | {"groups": [["x"]], "order": ["x"]}


def graded(days, **options):
    """G is small and as safe as B; H is one row."""
    frame = loans(days, **options)
    grade = pd.cut(frame.x, [-9, -0.5, 0.2, 1, 9], labels=list("ABCD")).astype(str)
    grade = grade.mask((grade == "B") & (frame.y > 3), "G").mask(frame.index == 0, "H")
    return frame.assign(grade=grade, x=frame.x.mask(frame.y < 0.2).mask(frame.y > 5, -9))


@pytest.fixture
def monitored(project):
    project.monitor |= {"reference": {"from": day(0), "to": day(3)}, "target": {"column": "bad"}}
    reference, current = graded(range(4)), graded(4, rows=800, shift=0.4)
    current.loc[:30, "kind"] = "new"
    project.load(reference, current)
    return project, reference, current


def test_a_scorecard_is_handed_over_with_its_bins_and_points(monitored):
    project, reference, current = monitored
    encoder = WoEEncoder(binning="optimal", special={"x": [-9]}, order={"grade": list("ABCDGH")})
    model = make_pipeline(encoder, LogisticRegression())
    card = Scorecard(model.fit(reference[["x", "kind", "grade"]], reference.bad))
    project.monitor |= yaml.safe_load(card.to_yaml()) | {"binning": "monotonic"}
    project.run(4)

    found = {(r["feature"], r["metric"]): r["value"] for r in project.results(period=day(4))}
    for name, result in encoder.results_.items():
        bins = result.fitted_bins
        same = {"edges": bins.edges, "special": [-9]} if name == "x" else {"groups": bins.groups}
        assert found[name, "psi"] == pytest.approx(
            psi(reference[name], current[name], **same).value
        )
        assert found[name, "iv"] == pytest.approx(iv(current[name], current.bad, **same).value)
    shift = card.score(current).mean() - card.score(reference).mean()
    assert found["(score)", "score_shift"] == pytest.approx(shift)


@pytest.mark.parametrize(
    ("feature", "score", "last"),
    [
        ({"order": list("ABCDGH")}, None, "D | G | H"),
        ({}, {"column": "grade", "type": "grade", "higher_is": "riskier"}, "D | G"),
    ],
)
def test_a_monitor_merges_grades_with_their_neighbours(monitored, feature, score, last):
    project = monitored[0]
    grade = {"type": "categorical", "binning": "optimal", **feature}
    project.monitor |= {"features": {"grade": grade}, "score": score}
    project.run(4)
    labels = [label for label, _ in project.result(4, "grade", "iv")["detail"]["woe"]]
    assert labels[:2] == ["A", "B"]
    assert any(label.endswith(last) for label in labels)


def test_a_lending_club_scorecard_s_weakening_arrives_in_an_email(project, smtp, public_data):
    frame = pd.read_csv(public_data / "lending_club_2007_2011.csv.gz", parse_dates=["issue_d"])
    columns = ["annual_inc", "dti", "revol_util", "inq_last_6mths", "purpose", "loan_amnt"]
    early = frame[frame.issue_d.between("2008-01-01", "2009-06-30")]
    model = make_pipeline(WoEEncoder(binning="optimal"), LogisticRegression())
    card = Scorecard(model.fit(early[columns], early.bad))
    frame.assign(points=card.score(frame)).to_parquet(project.folder / "loans.parquet")
    project.settings["email"] = smtp.settings
    project.monitor |= yaml.safe_load(card.to_yaml()) | {
        "source": {"file": "loans.parquet", "time": "issue_d"},
        "period": "month",
        "reference": {"from": "2008-01-01", "to": "2009-06-30"},
        "target": {"column": "bad"},
        "score": [
            {"column": "points", "higher_is": "safer"},
            {"column": "sub_grade", "type": "grade", "higher_is": "riskier"},
        ],
        "notify": [{"to": "ops@example.com", "kinds": ["outcomes"]}],
    }
    for month in range(8, 13):
        project.cli("run", "--as-of", f"2009-{month:02}-01")
    assert any(one["Subject"].endswith("Gini fell for points") for one in smtp.take())
    assert project.result("2009-11-01", "sub_grade", "gini_gain")["value"] > 0.05
