from datetime import date

import pandas as pd
import pytest

# Rows; PSI of term, grade, purpose, dti and mths_since_last_delinq; IV of grade and dti.
LENDING_CLUB = {
    "2010-04-01": (912, 0, 0.068573, 0.111545, 0.004247, 0.016897, 0.455979, 0.014250),
    "2010-05-01": (989, 1.433072, 0.035538, 0.105449, 0.015828, 0.000708, 0.549405, 0.021031),
    "2011-12-01": (2267, 3.291162, 0.051774, 0.410220, 0.112733, 0.019983, 0.257351, 0.030991),
}


def test_lending_club_backfills_to_the_known_values_and_events(lending_club, smtp):
    features = list(lending_club.monitor["features"])
    lending_club.monitor["features"]["mths_since_last_record"] = "numeric"
    lending_club.cli("backfill", "--from", "2007-06-01", "--to", "2011-12-31")
    stored = {(r["period"], r["feature"], r["metric"]): r for r in lending_club.results()}

    for month, (rows, *values) in LENDING_CLUB.items():
        keys = [*((name, "psi") for name in features), ("grade", "iv"), ("dti", "iv")]
        assert [stored[month, *key]["value"] for key in keys] == pytest.approx(values, abs=1e-6)
        assert {stored[month, *key]["rows"] for key in keys} == {rows}
        assert {stored[month, *key]["reference_rows"] for key in keys} == {5281}
    assert stored["2011-12-01", "term", "psi"]["since"] == "2010-05-01"
    assert stored["2010-12-01", "purpose", "psi"]["detail"]["vanished_values"] == ["educational"]
    before, after = (
        stored[m, "mths_since_last_record", "psi"] for m in ("2008-01-01", "2009-06-01")
    )
    assert (before["band"], after["band"]) == ("red", "green")
    assert "(missing)" in [one["bin"] for one in before["detail"]["bins"]]
    assert stored["2008-01-01", "mths_since_last_record", "null_share"]["value"] < 0.01
    assert stored["2008-04-01", "mths_since_last_record", "null_share"]["value"] > 0.8
    assert not smtp.messages
    assert "0 differences" in lending_club.cli("verify").err


def test_may_2010_sends_one_email_that_names_the_new_term(lending_club, smtp):
    lending_club.cli("run", "--as-of", "2010-06-01")
    lending_club.cli("run", "--as-of", "2010-06-01")
    (message,) = smtp.messages
    assert message["Subject"] == "[RED] loans 2010-05: unknown values in term; drift in purpose"
    assert "New value: 60 (182 rows)." in message.text


def test_taiwan_snapshots_turn_red_in_september_only(project, public_data):
    wide = pd.read_csv(public_data / "taiwan_credit_cards.csv.gz")
    months = pd.date_range("2005-04-30", periods=6, freq="ME")
    columns = zip(months, [6, 5, 4, 3, 2, 0], [6, 5, 4, 3, 2, 1], strict=True)
    project.load(
        *(
            pd.DataFrame({"day": month, "pay": wide[f"PAY_{pay}"], "bill": wide[f"BILL_AMT{bill}"]})
            for month, pay, bill in columns
        )
    )
    project.monitor |= {
        "kind": "snapshot",
        "period": "month",
        "reference": {"from": "2005-04-01", "to": "2005-04-30"},
        # Only two of April's accounts are 8 months late, so that code has a bin by being named.
        "features": {"pay": {"type": "categorical", "special": [8]}, "bill": "numeric"},
    }
    project.cli("backfill", "--from", "2005-04-01", "--to", "2005-09-30")
    pay = project.results(feature="pay", metric="psi")
    assert [result["band"] for result in pay] == ["green"] * 5 + ["red"]
    assert max(result["value"] for result in pay[:5]) < 0.04
    assert pay[5]["value"] == pytest.approx(1.15, abs=0.02)
    assert {result["rows"] for result in pay} == {30_000}
    assert {result["band"] for result in project.results(feature="bill", metric="psi")} == {"green"}


def test_rates_that_are_reset_every_few_months_are_drift_and_not_noise(lending_club):
    lending_club.monitor |= {"features": {"int_rate": "numeric"}, "segments": ["term"]}
    lending_club.cli("backfill", "--from", "2010-05-01", "--to", "2011-03-31")
    assert lending_club.result(date(2011, 3, 1), "int_rate")["significant"]
    assert lending_club.result(date(2011, 3, 1), "int_rate", segment="term=60")["value"] > 0
    told = {row["metric"] for row in lending_club.json("alerts", "replay")}
    assert "unknown_values" in told
    assert "segment_stopped" not in told
