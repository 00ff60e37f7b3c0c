"""A measure and a metric that are declared here alone go through the whole product."""

from typing import TypedDict

import numpy as np
import pytest

from monitoring.measures.measure import Measure
from monitoring.metrics.declared import METRICS
from monitoring.metrics.metric import Alerts, Chart, Family, Metric
from monitoring.metrics.samples import has_enough
from monitoring.model.bands import band
from monitoring.model.counts import Amount, Cells, Track
from monitoring.web.routes import respond
from tests.project import Project, day, loans

CENTS = 100

BALANCE = Measure(
    name="balance",
    track=Track.drift,
    cells=lambda rules, bins: {"book": Cells("y", amount=Amount("y", CENTS))},
    other_columns=lambda rules: ["y"],
)


class MeanDetail(TypedDict):
    total: float


def evaluate(samples):
    for at, result in samples.blanks(MEAN_BALANCE):
        (rows, _, cents, _), (rows_then, _, cents_then, _) = (
            counts[0].tolist() for counts in samples.counts(BALANCE, at)
        )
        if has_enough(result, 10, rows=rows, reference_rows=rows_then):
            result.value, result.reference_value = (
                cents / rows / CENTS,
                cents_then / rows_then / CENTS,
            )
            result.band = band(result.value / result.reference_value - 1, 0.5, 1.0)
            result.p_value = 1.0 if result.band == "green" else 0.0
            result.detail, result.cell = MeanDetail(total=cents / CENTS), {"currency": "EUR"}
        yield result


MEAN_BALANCE = Metric(
    name="mean_balance",
    label="Mean balance",
    measures=(BALANCE,),
    subjects=lambda rules: ["book"],
    evaluate=evaluate,
    detail=MeanDetail,
    family=Family("balance", 0.1),
    method=lambda rules: "is the sum of the balances over their number.",
    chart=Chart(note="In euros."),
    alerts=Alerts(
        topic="larger balances in the",
        sentences=lambda result, rules: [f"The book is {result.detail['total']:,.2f} euros."],
    ),
)


def test_it_is_counted_stored_told_charted_and_verified(engine, tmp_path, smtp, monkeypatch):
    frame = loans(range(10, 16), rows=200).drop(columns=["kind", "bad"])
    frame["y"] = (frame.y * np.where(frame.day == day(15), 3e9, 1e9)).round(2)
    kinds = ["date", "double", "double", "text"]
    table = engine.load({c: (k, frame[c].tolist()) for c, k in zip(frame, kinds, strict=True)})
    project = Project(tmp_path)
    project.settings["email"] = smtp.settings
    project.monitor |= {"source": engine.source(table), "notify": "ops@example.com"}
    project.monitor |= {"features": {"x": "numeric"}, "segments": ["region"], "recheck": 0}
    project.run(14)
    earlier = project.results()

    monkeypatch.setitem(METRICS, MEAN_BALANCE.name, MEAN_BALANCE)
    project.run(15)
    total = frame.y[frame.day == day(15)].sum()
    result = project.result(15, "book", "mean_balance")
    assert result["detail"]["total"] == pytest.approx(total, abs=0.005)
    assert (result["band"], result["baseline"], result["cell"]) == ("red", 1, {"currency": "EUR"})
    assert project.result(15, "book", "mean_balance", "region=north")["status"] == "ok"
    assert project.results(period=day(14)) == earlier

    (message,) = smtp.take()
    assert message["Subject"] == f"[RED] loans {day(15)}: larger balances in the book"
    assert f"The book is {result['detail']['total']:,.2f} euros." in message.text
    assert (
        'alt="Mean balance over time"' in respond(project.path, "monitors/loans", "").body.decode()
    )
    record = respond(project.path, "monitors/loans/record", "").body.decode()
    assert "<b>Mean balance</b> is the sum of the balances" in record
    assert project.cli("verify").err.endswith("; 0 differences.\n")

    project.backfill(14, 14)
    assert project.result(14, "book", "mean_balance")["band"] == "green"
    tamper = "UPDATE monitoring_metrics SET value = 1 WHERE metric = 'mean_balance'"
    project.sql(tamper, store=True)
    assert "mean_balance" in project.cli("verify", fails=True).out
