"""Cohorts mature after their score, or the reference, has been replaced."""

import pytest
from scipy.special import expit

from tests.project import day, loans


@pytest.fixture
def book(project, smtp):
    """Days 4 to 11 are stored, and those up to 6 have matured. The PD fails from day 9."""
    frame = loans(range(20), rows=500)
    failing = frame.x.where(frame.day < day(9), frame.x.to_numpy()[::-1])
    project.load(frame.assign(pd=expit(failing - 1.5), pd_v2=expit(frame.x - 1.5)))
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor |= {
        "reference": {"from": day(0), "to": day(3)},
        "features": {"x": "numeric", "kind": "categorical"},
        "target": {"column": "bad", "matures_after": "5 days"},
        "score": {"column": "pd", "type": "pd"},
        "recheck": 2,
    }
    project.backfill(4, 10, "--as-of", day(11))
    project.run(11)
    return project


def judged(book, metric="gini"):
    """Each judged cohort's day number, subject and baseline."""
    found = book.results(metric=metric, status="ok")
    return [(int(one["period"][-2:]) - 1, one["feature"], one["baseline"]) for one in found]


def test_a_cohort_is_judged_on_the_model_that_scored_it(book, smtp):
    book.monitor["score"]["column"] = "pd_v2"
    for number in (12, 14, 16, 17):
        book.run(number)
    expected = [*((n, "pd", 1) for n in range(4, 12)), (12, "pd_v2", 2)]
    assert judged(book) == expected
    assert any("Gini fell for pd" in message.text for message in smtp.take())
    assert book.json("alerts") == []
    book.backfill(4, 17, "--as-of", day(18))
    assert judged(book) == expected
    assert "0 differences" in book.cli("verify").err

    book.monitor["score"]["from"] = day(8)
    book.backfill(4, 17, "--as-of", day(18))
    assert [one[1] for one in judged(book)] == ["pd"] * 4 + ["pd_v2"] * 5


@pytest.mark.parametrize("is_dated", [False, True])
def test_a_retired_score_keeps_its_results_when_its_column_has_gone(book, smtp, is_dated):
    new = {"column": "pd_v2", "type": "pd"}
    dated = [book.monitor["score"] | {"to": day(11)}, new | {"from": day(12)}]
    book.monitor["score"] = dated if is_dated else new
    book.run(12)
    before = judged(book)
    book.sql("ALTER TABLE loans DROP COLUMN pd")
    assert "no column 'pd'" in book.run(13, fails=True).err
    assert "outcomes could not be measured" in smtp.take()[-1]["Subject"]
    book.backfill(4, 7, "--as-of", day(14))
    assert judged(book) == before
    assert "0 differences" in book.cli("verify").err


def test_a_backfill_under_a_new_baseline_keeps_the_outcomes_of_purged_cohorts(book):
    book.sql(f"DELETE FROM loans WHERE day = '{day(4)}'")
    book.monitor["features"]["y"] = "numeric"
    book.backfill(4, 11, "--as-of", day(12))
    assert judged(book) == [(4, "pd", 1), (5, "pd", 2), (6, "pd", 2)]


def test_outcomes_keep_the_last_mature_reference(book, smtp):
    book.monitor["reference"] = {"from": day(8), "to": day(10)}
    book.monitor["features"] = {"x": "numeric", "y": "numeric"}
    book.sql("ALTER TABLE loans DROP COLUMN kind")
    book.sql("ALTER TABLE loans RENAME TO moved")
    book.monitor["source"]["table"] = "moved"
    book.backfill(4, 11, "--as-of", day(12))
    for metric in ("calibration", "event_rate"):
        assert [(n, version) for n, _, version in judged(book, metric)] == [(4, 1), (5, 1), (6, 1)]
    book.run(14)
    assert judged(book, "iv")[-2:] == [(9, "pd", 1), (9, "x", 1)]
    assert f"in the reference ({day(0)} to {day(3)})" in smtp.take()[-1].text
    book.run(16)
    assert judged(book, "iv")[-3:] == [(11, "pd", 2), (11, "x", 2), (11, "y", 2)]
    assert "0 differences" in book.cli("verify").err
    book.cli("report", "--output", book.folder / "report.html")


def test_a_replaced_model_s_reference_is_counted_when_it_matures(project):
    frame = loans(range(12), rows=500)
    project.load(frame.assign(pd=expit(frame.x - 1.5), pd_v2=expit(frame.x - 1.4)))
    project.monitor |= {
        "reference": {"from": day(0), "to": day(3)},
        "target": {"column": "bad", "matures_after": "5 days"},
        "score": {"column": "pd", "type": "pd"},
    }
    project.run(4)
    project.monitor["score"]["column"] = "pd_v2"
    project.run(5)
    project.run(10)
    assert judged(project) == [(4, "pd", 1), (5, "pd_v2", 2)]
