"""One day's junk is that day's result, and the monitor goes on."""

import numpy as np
import pytest

from tests.project import Project, day, loans

LONG = np.random.default_rng(0).bytes(2048).hex()  # 4 kB that Postgres cannot compress


def with_junk_day(project):
    frame = loans(range(18))
    junk = frame.index[frame.day == day(15)][:101]
    frame.loc[junk, "region"] = [f"junk{row}" for row in junk]
    project.load(frame)
    project.monitor["segments"] = ["region"]
    return project


def test_a_day_of_junk_segments_keeps_its_portfolio_figures_and_stops_nothing(project, tmp_path):
    daily, at_once = with_junk_day(project), with_junk_day(Project(tmp_path / "backfill"))
    for number in range(14, 18):
        daily.run(number, fails=number == 15)
    at_once.backfill(14, 17, fails=True)
    assert daily.results() == at_once.results()
    assert daily.result(15)["status"] == daily.result(16, segment="region=north")["status"] == "ok"
    assert daily.result(15)["rows"] >= 400
    assert daily.result(15, segment="region=north")["band"] is None
    ((notes,),) = daily.sql("SELECT notes FROM monitoring_counts WHERE notes LIKE '%region%'", True)
    assert f"region has more than 100 values in {day(15)}" in notes


def test_check_names_the_day_of_junk_segments(project):
    said = with_junk_day(project).cli("check", "--as-of", day(18), fails=True).out
    assert f"region has more than 100 values in {day(15)} (103)" in said


def test_segments_may_come_and_go_beyond_100_in_all(project):
    later = loans(range(14, 17)).assign(region=lambda frame: (frame.index // 5).astype(str))
    project.load(loans(range(14)), later)
    project.monitor |= {"segments": ["region"], "features": {"x": "numeric"}}
    project.cli("check", "--as-of", day(17))
    project.backfill(14, 16)
    assert len({row["segment"] for row in project.results()}) == 1 + 2 + 240


@pytest.mark.parametrize("junk", ["a\0b", LONG], ids=["NUL", "4 kB"])
@pytest.mark.parametrize("rows", [1, 200])
def test_a_postgres_store_takes_any_text(project, postgres, smtp, junk, rows):
    frame = loans(range(17)).astype({"y": str}).assign(old=lambda frame: frame.kind)
    frame.loc[: rows + 9, ["old", "region"]] = f"old{junk}"
    on_the_day = frame.index[frame.day == day(15)][:rows]
    frame.loc[on_the_day, ["kind", "region", "y"]] = junk
    frame.loc[on_the_day, "old"] = f"old{junk}"
    project.load(frame)
    project.settings |= {"store": postgres, "email": smtp.settings}
    project.monitor["features"]["old"] = "categorical"
    project.monitor |= {"segments": ["region"], "notify": ["ops@example.com"], "min_rows": 0}
    project.run(14)
    assert "y is declared numeric" in project.run(15, fails=True).err
    project.run(16)
    assert [project.result(number)["status"] for number in (14, 15, 16)] == ["ok"] * 3
    assert (project.result(15, "old")["band"] == "red") == (rows == 200)
    assert smtp.take()
    project.cli("verify")
    project.cli("report", "--output", project.folder / "report.html")
    assert project.sql("SELECT detail ->> 'bins' FROM monitoring_results", store=True)
    assert project.sql("SELECT bins -> 'old' -> 'labels' FROM monitoring_baselines", store=True)


def test_a_day_of_junk_segments_is_one_alert_that_names_it_and_then_recovers(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor["segments"] = ["region"]
    project.load(loans([*range(14), 15]), loans(14).assign(region=np.arange(400).astype(str)))
    project.run(14, fails=True)
    (message,) = smtp.take()
    assert message["Subject"].endswith("unknown values in region")
    assert "With it, no result for the segments of region" in message.text
    assert f"more than 100 values in {day(14)}" in message.text
    project.run(15)
    (message,) = smtp.take()
    assert message["Subject"].startswith("[Recovered]")


def test_a_stray_outcome_fails_one_run_and_is_counted_once_mended(project):
    frame = loans(range(18)).astype({"bad": str})
    frame.loc[frame.index[frame.day == day(15)][0], "bad"] = "oops"
    project.load(frame)
    project.monitor["target"] = {"column": "bad"}
    project.run(14)
    assert f"{day(15)}: The target bad must be binary" in project.run(15, fails=True).err
    project.run(16)
    project.sql("UPDATE loans SET bad = '0' WHERE bad = 'oops'")
    project.run(17)
    assert project.result(15, metric="iv")["status"] == "ok"
