import re
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import pytest

from monitoring.model.periods import today
from monitoring.web.routes import PAGES
from tests.project import FIRST_DAY, day, loans
from tests.reports.book import get, table, text


def cells(response, feature="x"):
    row = re.search(rf'<span class="name" title="{feature}">.*', response.body.decode())[0]
    return re.findall(r'<[ai] class="(\w+)"', row)


def test_an_empty_store_says_how_to_fill_it_and_is_not_created(project):
    for path in ("", "monitors/loans"):
        assert "monitoring backfill" in text(get(project, path))
    error = project.cli("report", "--output", project.folder / "r.html", fails=True).err
    assert "The store is empty" in error
    assert not (project.folder / "monitoring.db").exists()


@pytest.mark.parametrize(
    ("path", "query", "status", "says"),
    [
        ("monitors/loan", "", 404, "Did you mean 'loans'?"),
        ("monitors/loans/other.csv", "", 404, "no page"),
        ("monitors/loans/feature", "name=z%00", 404, "no results for"),
        ("monitors/loans/feature", "name=x&period=2020-01-01", 404, "no result for a period"),
        ("monitors/loans", "segment=region%3Dwest", 404, "no segment"),
        ("monitors/loans", "from=2030-01-01", 404, "The latest is for 2024-01-23"),
        ("monitors/loans", "from=9999-12-31", 404, "The latest is for 2024-01-23"),
        ("monitors/loans", "to=0001-01-01", 404, "no results up to"),
        ("monitors/loans", "from=soon", 400, "must be a date"),
        ("monitors/loans", "from=2024-01-20&to=2024-01-19", 400, "reversed"),
    ],
)
def test_a_wrong_address_gets_a_helpful_page(book, path, query, status, says):
    response = get(book, path, query)
    assert (response.status, says in text(response)) == (status, True)


def test_a_reader_sees_only_the_monitors_allowed(book):
    assert "loans" not in text(get(book, may_read=lambda name: False))
    for page in PAGES:
        assert get(book, f"monitors/loans/{page}", "name=x").status == 200
        refused = get(book, f"monitors/loans/{page}", "name=x", may_read=lambda name: False)
        assert refused.status == 404
    assert "loans" not in text(get(book, "monitors/loan", may_read=lambda name: False))


def test_what_was_not_measured_is_never_green(project):
    project.load(loans(range(16)), loans(range(17, 20)))
    project.backfill(14, 17)
    project.backfill(19, 19)
    expected = ["green", "green", "missing", "green", "none", "green"]
    assert cells(get(project, "monitors/loans")) == expected


def test_a_band_within_noise_is_neither_green_nor_an_alarm(project):
    project.monitor |= {"min_rows": 0}
    project.load(loans(range(15), rows=40))
    project.backfill(14, 14)
    result = project.result(14)
    assert (result["band"] != "green", result["significant"]) == (True, False)
    assert cells(get(project, "monitors/loans")) == ["noise"]


def test_a_cell_of_many_periods_shows_the_worst(postgres_project):
    project = postgres_project
    project.load(loans([*range(15), 21]), loans(20, shift=2), loans(153))
    for first, last in ((14, 14), (20, 21), (153, 153)):
        project.backfill(first, last)
    assert cells(get(project, "monitors/loans")) == ["red", "green", *["none"] * 17, "green"]
    assert cells(get(project, "monitors/loans", f"from={day(20)}&to={day(21)}")) == ["red", "green"]
    for page in PAGES:
        assert get(project, f"monitors/loans/{page}", "name=x").status == 200


def test_many_features_come_a_sheet_at_a_time_worst_first(project):
    frame, names = loans(range(15), rows=200), [f"f{i}" for i in range(35)]
    frame = frame.assign(**dict.fromkeys(names, frame["kind"]))
    frame.loc[frame["day"] == day(14), "f34"] = "new"
    project.load(frame)
    project.monitor["features"] = dict.fromkeys(names, "categorical")
    project.backfill(14, 14)
    first, second = (
        re.findall(r'class="name" title="(\w+)"', get(project, "monitors/loans", q).body.decode())
        for q in ("", "sheet=2")
    )
    assert (first[0], len(first), sorted(first + second)) == ("f34", 30, sorted(names))


def test_only_a_fresh_and_green_monitor_needs_nothing(project):
    now = (today("UTC") - FIRST_DAY).days
    project.load(loans(range(14)), loans(now - 5), loans(now - 2), loans(now - 1, shift=1))
    project.backfill(now - 5, now - 5)
    assert "loans needs attention" in text(get(project))
    assert "Stale: the latest result" in text(get(project))
    project.backfill(now - 2, now - 2)
    assert "Nothing needs attention" in text(get(project))
    project.backfill(now - 1, now - 1)
    assert "loans needs attention" in text(get(project))
    assert "no run has opened an alert" in text(get(project))


def test_the_record_keeps_acknowledgements_and_revisions(project):
    project.load(loans(range(14)), loans(14, shift=1))
    project.run(14)
    project.cli(
        "alerts", "ack", "loans", "--feature", "x", "--by", "risk", "--why", "=a new channel"
    )
    project.load(loans(14, rows=50, seed=1, shift=1), loans(15, shift=1))
    project.run(15)
    assert "risk =a new channel" in text(get(project, "monitors/loans/record"))
    (revision,) = table(project, "revisions")
    assert (revision["rows_before"], revision["rows_after"]) == ("400", "450")


@pytest.mark.parametrize(
    "rules",
    [
        {"smoothing": "none"},
        {"smoothing": "floor"},
        {"missing": "exclude", "window": 2},
        {"reference": {"from": day(0), "to": day(13), "rolling": 3}},
    ],
)
def test_bins_add_up_to_the_stored_value_under_any_rules(project, rules):
    latest = loans(15).assign(kind="new")
    latest.loc[:99, "x"] = None
    project.load(loans(range(15)), latest)
    project.monitor |= rules | {"target": {"column": "bad"}}
    project.backfill(14, 15)
    for metric in ("psi", "iv"):
        for feature in ("x", "kind"):
            rows = [row for row in table(project, f"{metric}_bins") if row["feature"] == feature]
            stored = float(project.result(15, feature, metric)["value"])
            assert sum(float(row["contribution"]) for row in rows) == pytest.approx(stored)
    project.cli("report", "--output", project.folder / "report.html")


def test_gini_follows_from_the_exported_score_bins(book):
    rows = [row for row in table(book, "score_bins") if not row["segment"]]
    pairs = safer = 0
    for row in rows:
        pairs += int(row["events"]) * (safer + int(row["non_events"]) / 2)
        safer += int(row["non_events"])
    auc = pairs / safer / sum(int(row["events"]) for row in rows)
    assert 2 * auc - 1 == pytest.approx(book.result(19, "pd", "gini")["value"])


def test_a_report_keeps_to_its_range(book, tmp_path):
    path = tmp_path / "report.html"
    book.cli("report", "--output", path, "--from", day(15), "--to", day(15))
    assert "loans, 2024-01-16</span>" in path.read_text()
    assert set(re.findall(r'title="([\d-]+): ', path.read_text())) == {"2024-01-16"}
    error = book.cli("report", "--output", path, "--from", day(99), fails=True).err
    assert "nothing to report" in error
    assert "Cannot write" in book.cli("report", "--output", path / "r.html", fails=True).err


def test_the_server_only_reads_and_only_for_this_machine(dashboard, book):
    def status(method, **headers):
        connection = HTTPConnection(urlsplit(dashboard).netloc)
        connection.request(method, "/", headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert (status("GET"), status("POST"), status("GET", Host="example.com")) == (200, 501, 403)
    error = book.cli("serve", "--port", urlsplit(dashboard).port, fails=True).err
    assert "Choose another with --port" in error


def test_the_roc_curve_and_the_bands_agree_with_the_results(book):
    def whole(name):
        return pd.DataFrame([row for row in table(book, name) if not row["segment"]])

    curve, bands = whole("roc"), whole("score_bands")
    values = whole("results").set_index("metric").value
    x, y = (np.r_[0, curve[name].astype(float)] for name in ("non_event_share", "event_share"))
    assert np.diff(x) @ (y[1:] + y[:-1]) / 2 == pytest.approx(float(values["auc"]))
    rows = bands.events.astype(int) + bands.non_events.astype(int)
    rate = np.average(bands.default_rate.astype(float), weights=rows)
    assert rate == pytest.approx(float(values["event_rate"]))
