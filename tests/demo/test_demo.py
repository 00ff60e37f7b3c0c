from datetime import timedelta
from email import message_from_bytes, policy

import pytest

from monitoring.cli import demo
from monitoring.cli.demo import car_loans, cards, loans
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
    explained = [("psi", event.feature) for event in (loans.NULL_SURGE, loans.NEW_CATEGORY)]
    # The shift moves the PD too, into its band or not, by the weekday on which the book starts.
    opened = [row for row in opened if (row.metric, row.feature) != ("psi", "pd")]
    assert sorted((row.metric, row.feature) for row in opened) == sorted(
        [*((event.metric, event.feature) for event in loans.PLANTED), *explained]
    )
    first = config.monitor("loans").reference.first
    days = {(row.metric, row.feature): (row.period - first).days for row in opened}
    assert all(0 <= days[event[2:]] - event.start < 35 for event in loans.PLANTED)

    # The decay is mailed by the run in which its cohort matures, and no sooner.
    matures = first + timedelta(days[loans.DECAY[2:]] + loans.HORIZON_DAYS)
    mail = (file.read_text() for file in sorted((installed.demo / "mail").iterdir()))
    assert f"loans {matures}: IV" in next(text for text in mail if loans.DECAY.feature in text)
    assert installed.printed.splitlines()[-1] == f"Report: {installed.demo / 'report.html'}"
    assert 0 < (installed.demo / "report.html").stat().st_size < 3_000_000


@pytest.mark.parametrize(
    ("book", "subject", "says"),
    [
        (cards.BOOK, "more accounts worsen in status", "accounts that were current in {before}"),
        (car_loans.BOOK, "more early defaults in defaulted_on", "rows of {start} have had"),
    ],
    ids=["cards", "car_loans"],
)
def test_the_monthly_books_report_what_was_planted_and_nothing_else(installed, book, subject, says):
    config = load(installed.demo / "monitors.yml")
    with Store.of(config) as store:
        with store.reading() as db:
            opened = [row for row in alerts.logged(db, book.name) if row.event == "opened"]
        verify(store, book.name, audit := Audit())
    assert (audit.recomputed > 0, audit.differences) == (True, [])
    periods = book.periods(config)
    assert sorted((row.metric, row.feature, periods.index(row.period)) for row in opened) == sorted(
        # The bad vintage is clear once the next month's loans are a month old.
        (event.metric, event.feature, event.start + (event is car_loans.BAD_VINTAGE))
        for event in book.planted
    )

    start = book.planted[0].start
    says = says.format(before=f"{periods[start - 1]:%Y-%m}", start=f"{periods[start]:%Y-%m}")
    files = sorted((installed.demo / "mail").iterdir())
    mail = (message_from_bytes(file.read_bytes(), policy=policy.default) for file in files)
    first = next(message for message in mail if f"] {book.name} " in message["Subject"])
    assert subject in first["Subject"]
    assert says in first.get_body("plain").get_content()
    report = (installed.demo / "report.html").read_text(encoding="utf-8")
    assert subject.capitalize() in report
    assert book.planted[0].what in installed.printed


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "monitors.yml").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        demo.run(tmp_path)
    assert (tmp_path / "monitors.yml").read_text() == "mine"
