"""Results that would look fine, or look explained, without being so."""

import numpy as np
import pandas as pd
import pytest

from tests.project import day, loans


def test_a_feature_that_is_null_throughout_is_not_green(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor["target"] = {"column": "bad"}
    project.load(loans(range(15)).assign(y=np.nan, kind=None))
    assert "kind is all null in the reference" in project.cli("check").out
    project.run(14)
    found = [project.result(14, name, metric) for name in ("y", "kind") for metric in ("psi", "iv")]
    assert {(r["status"], r["value"], r["band"]) for r in found} == {("no_data", None, None)}
    (message,) = smtp.take()
    assert message["Subject"].endswith("no result for kind, y")
    assert "all null, in the reference too" in message.text


def test_a_period_inside_the_reference_is_marked(project):
    project.load(loans(range(15)))
    project.backfill(13, 14)
    assert project.result(13)["detail"]["in_reference"] is True
    assert project.result(14)["detail"] is None
    assert "overlaps the reference" in project.cli("results", "--from", day(13)).out
    assert "overlaps the reference" not in project.cli("results").out


def test_a_segment_column_that_was_null_in_the_reference_explains_nothing(project):
    project.monitor["segments"] = ["region"]
    project.load(loans(14, rows=4000, shift=1), loans(range(14)).assign(region=None))
    project.run(14)
    assert project.result(14)["detail"]["mix"]["region"] == pytest.approx(0, abs=1e-6)


def test_a_new_segment_explains_nothing(project):
    project.monitor["segments"] = ["region"]
    project.load(loans(range(14)).assign(region="north"), loans(14, rows=4000, shift=1))
    project.run(14)
    assert project.result(14)["detail"]["mix"]["region"] == pytest.approx(0, abs=1e-6)


@pytest.fixture
def month_ends(project):
    """A file dated 01/01/2024 to 01/06/2024, day first, in which x rises month by month."""
    project.book = pd.concat(
        loans(month, shift=month / 2).assign(day=f"01/{month:02}/2024") for month in range(1, 7)
    )
    project.book.to_csv(project.folder / "loans.csv", index=False)
    project.monitor |= {"period": "month", "reference": {"from": day(0), "to": day(30)}}
    project.monitor["source"] = {"file": "loans.csv", "time": "day", "date_format": "%d/%m/%Y"}
    return project


def test_correcting_the_date_format_freezes_a_new_baseline(month_ends):
    month_ends.monitor["source"]["date_format"] = "%m/%d/%Y"
    month_ends.backfill(0, 0)
    month_ends.monitor["source"]["date_format"] = "%d/%m/%Y"
    assert "a run will freeze a new baseline" in month_ends.cli("check").out
    month_ends.backfill(0, 0)
    result = month_ends.result(0)
    assert (result["baseline"], result["reference_rows"], result["value"]) == (2, 400, 0)


@pytest.mark.parametrize("purged", [0, 600])
def test_a_reader_setting_that_changes_no_count_keeps_the_baseline(month_ends, purged):
    month_ends.backfill(40, 40)
    month_ends.book[purged:].to_csv(month_ends.folder / "loans.csv", index=False, encoding="utf-16")
    month_ends.monitor["source"]["encoding"] = "utf-16"
    assert "fits the config" in month_ends.cli("check").out
    month_ends.backfill(70, 70)
    assert {row["baseline"] for row in month_ends.results()} == {1}


@pytest.mark.parametrize("seed", range(3))
def test_groups_that_were_fitted_to_noise_do_not_lose_an_iv_they_never_had(project, seed):
    frame = pd.concat([loans(range(14), rows=150, seed=seed), loans(14, rows=20_000, seed=seed)])
    project.load(frame.assign(branch=np.random.default_rng(seed).integers(45, size=len(frame))))
    project.monitor["features"] = {"branch": {"type": "categorical", "binning": "optimal"}}
    project.monitor["target"] = {"column": "bad"}
    project.run(14)
    result = project.result(14, "branch", "iv")
    assert result["reference_value"] > 0.08 > 10 * result["value"]
    assert [alert for alert in project.json("alerts") if alert["metric"] == "iv"] == []
