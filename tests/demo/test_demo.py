from datetime import timedelta

import pytest

from monitoring.cli import demo
from monitoring.cli.demo import book
from monitoring.config.loading import load
from monitoring.model.errors import InputError
from monitoring.pipeline.audit import Audit, verify
from monitoring.store import alerts
from monitoring.store.database import Store


def test_the_demo_works_once_installed(installed):
    assert installed.from_wheel == installed.from_git != set()
    assert "drift in purpose" in installed.printed
    assert "crypto" in (installed.demo / "report.html").read_text(encoding="utf-8")
    assert "purpose" in installed.monitoring("results", within="demo")


def test_each_planted_event_is_reported_once_and_nothing_else(installed):
    config = load(installed.demo / "monitors.yml")
    with Store.of(config) as store:
        with store.reading() as db:
            opened = [row for row in alerts.logged(db, "loans") if row.event == "opened"]
        verify(store, "loans", audit := Audit())
        assert audit.recomputed > 0
        assert audit.differences == []
    explained = [("psi", event.feature) for event in (book.NULL_SURGE, book.NEW_CATEGORY)]
    # The shift moves the PD too, into its band or not, by the weekday on which the book starts.
    opened = [row for row in opened if (row.metric, row.feature) != ("psi", "pd")]
    assert sorted((row.metric, row.feature) for row in opened) == sorted(
        [*((event.metric, event.feature) for event in book.PLANTED), *explained]
    )
    first = config.monitor("loans").reference.first
    days = {(row.metric, row.feature): (row.period - first).days for row in opened}
    assert all(0 <= days[event[2:]] - event.day < 35 for event in book.PLANTED)

    # The decay is mailed by the run in which its cohort matures, and no sooner.
    matures = first + timedelta(days[book.DECAY[2:]] + book.HORIZON_DAYS)
    mail = (file.read_text() for file in sorted((installed.demo / "mail").iterdir()))
    assert f"loans {matures}: IV" in next(text for text in mail if book.DECAY.feature in text)
    assert installed.printed.splitlines()[-1] == f"Report: {installed.demo / 'report.html'}"
    assert 0 < (installed.demo / "report.html").stat().st_size < 3_000_000


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "monitors.yml").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        demo.run(tmp_path)
    assert (tmp_path / "monitors.yml").read_text() == "mine"
