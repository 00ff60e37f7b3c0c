"""Periods, segments, outcomes and weights, against the same sums done in memory."""

from datetime import date, timedelta
from math import floor

import numpy as np
import pandas as pd
import pytest

from monitoring.library import counting as in_memory
from monitoring.library.columns import Column
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.pd_by_grade import PD_SCALE
from monitoring.measures.score_pairs import SCORE_PAIRS
from monitoring.metrics.declared import counting_order
from monitoring.model.baseline import fine_bins_name
from monitoring.model.bins import CategoryBins, NumericBins
from monitoring.model.counts import Cells, Track
from monitoring.model.periods import Period, Span, add_months
from monitoring.sources.warehouse import counting
from tests.warehouse.engines import DAY, by_label, count_bins, declared

BINS = {"x": NumericBins((-0.5, 0.5)), "grade": CategoryBins((("A",), ("B", "C")))}
SPANS = [Period.day.span(DAY + timedelta(days)) for days in (0, 1, 3, 9)]


def portfolio(rows=400):
    random = np.random.default_rng(0)

    def drawn(*values):
        return [values[i] for i in random.integers(len(values), size=rows)]

    return {
        "day": ("date", drawn(*(DAY + timedelta(days) for days in range(-1, 5)))),
        "x": ("double", drawn(None, *random.normal(size=30).tolist())),
        "grade": ("text", drawn("A", "B", "C", "a", None)),
        "region": ("text", drawn("north", "North", "nörth", None)),
        "term": ("double", drawn(36.0, 60.0, 0.0, -0.0)),
        "bad": ("boolean", drawn(True, False, False, None)),
        "pd": ("double", drawn(0.0, 1.0, 1.5, -0.1, None, *random.random(30).tolist())),
    }


def frame_of(columns):
    return pd.DataFrame({name: values for name, (_, values) in columns.items()}, dtype=object)


def in_layout(rows):
    return [len(rows), *(n for name in BINS for n in in_memory.count(rows[name], BINS[name]))]


@pytest.mark.parametrize("cells", [counting.MAX_CELLS, 200], ids=["one scan", "many scans"])
def test_periods_segments_and_outcomes(engine, monkeypatch, cells):
    monkeypatch.setattr(counting, "MAX_CELLS", cells)
    columns = portfolio()
    relation = engine.relation(
        engine.load(columns), declared(BINS), segments=["region", "term"], target={"column": "bad"}
    )
    frame = frame_of(columns)
    order = counting_order(relation.monitor, BINS, *Track)
    for span, found in zip(SPANS, counting.count(relation, order, SPANS), strict=True):
        rows = frame[frame.day == span.start]
        segments = {"": rows}
        segments |= {f"region={k}": v for k, v in rows.groupby(rows.region.fillna("(missing)"))}
        segments |= {f"term={int(k)}": v for k, v in rows.groupby("term")}
        assert by_label(found["bins"]) == {
            name: [in_layout(some)] for name, some in segments.items()
        }
        assert by_label(found["bins_by_outcome"]) == {
            name: [
                in_layout(some[some.bad.eq(True)]),
                in_layout(some[some.bad.eq(False)]),
                [some.bad.isna().sum(), *[0] * 8],
            ]
            for name, some in segments.items()
        }


@pytest.mark.parametrize("grades", ["grade", None])
def test_a_pds_sum_in_each_grade(engine, grades):
    columns, fine = portfolio(), NumericBins((0.0, 0.25, 0.5), "right", (1.5,))
    graded = BINS["grade"] if grades else fine
    bins = BINS | {"pd": fine, fine_bins_name("pd"): fine}
    score = {"column": "pd", "type": "pd", "grades": grades}
    relation = engine.relation(engine.load(columns), target={"column": "bad"}, score=score)
    (found,) = counting.count(
        relation, counting_order(relation.monitor, bins, Track.outcomes), None
    )
    events = frame_of(columns).query("bad == True")
    valid = events[events.pd.astype(float).between(0, 1)]
    place = in_memory.locate(Column(valid[grades or "pd"]), graded)
    known = frame_of(columns).dropna(subset="bad")
    known = known[known.pd.astype(float).between(0, 1)]
    amounts = [floor(one * PD_SCALE + 0.5) for one in known.pd]
    sums = np.bincount(
        in_memory.locate(Column(known[grades or "pd"]), graded), amounts, graded.size
    )
    rows, summed = np.split(found["pd_by_grade"].of("pd")[0], 2)
    assert found["score_bins"].of("pd")[0].tolist() == in_memory.count(events.pd, fine).tolist()
    assert rows.tolist() == np.bincount(place, None, graded.size).tolist()
    assert summed.tolist() == sums.tolist()


def test_two_scores_in_a_joint_table(engine):
    columns, fine = portfolio(), NumericBins((0.0, 0.25, 0.5), "right", (1.5,))
    order = {SCORE_PAIRS: {"pair": Cells("pd", fine, across=Cells("grade", BINS["grade"]))}}
    score = {"column": "pd", "type": "pd", "grades": "grade"}
    relation = engine.relation(engine.load(columns), target={"column": "bad"}, score=score)
    (found,) = counting.count(relation, order, None)
    events = frame_of(columns).query("bad == True")
    first = in_memory.locate(Column(events.pd), fine)
    cells = first * BINS["grade"].size + in_memory.locate(Column(events.grade), BINS["grade"])
    expected = np.bincount(cells, None, fine.size * BINS["grade"].size)
    assert found["score_pairs"].of("pair")[0].tolist() == expected.tolist()


def outcomes(relation, spans=None):
    found = count_bins(relation, {"x": BINS["x"]}, spans, BINS_BY_OUTCOME)
    relation.warehouse.close()
    return [counts.errors or counts.totals for counts in found]


def test_targets_of_each_type(engine):
    targets = {
        "whole": ("integer", [1, 0, 0, None], 1),
        "real": ("double", [1.0, 0.0, 0.0, None], True),
        "word": ("text", ["bad", "good", "good", ""], "bad"),
        "truth": ("text", ["True", "false", "FALSE", None], 1),
        "three": ("integer", [0, 1, 2, 2], 1),
    }
    table = engine.load({"x": ("double", [0.0] * 4)} | {n: t[:2] for n, t in targets.items()})
    found = {
        name: outcomes(engine.relation(table, target={"column": name, "event": event}))[0]
        for name, (_, _, event) in targets.items()
    }
    assert "must be binary" in found.pop("three")["x"]
    assert list(found.values()) == [[1, 2, 1]] * 4


def test_an_event_counts_up_to_the_last_day_of_its_horizon(engine):
    years = [Period.year.span(date(year, 1, 1)) for year in (2023, 2024)]
    days = [span.start for span in Span(years[0].start, years[1].end).days()][::5]
    ends = [add_months(day, 6) for day in days]
    events = [*ends, *(end + timedelta(1) for end in ends), *[None] * len(days)]
    columns = {"day": ("date", days * 3), "x": ("double", [0.0] * len(events))}
    columns |= {"defaulted": ("date", events), "bad": ("integer", [1] * len(events))}
    columns["stamp"] = ("integer", [int(f"{day:%Y%m%d}") if day else 0 for day in events])
    columns["text"] = ("text", [f"{day} 23:59:59" if day else "" for day in events])
    table, sizes = engine.load(columns), [sum(d.year == y for d in days) for y in (2023, 2024)]
    for name in ["defaulted"] if engine.name == "parquet" else ["defaulted", "stamp", "text"]:
        relation = engine.relation(table, target={"event_date": name, "horizon": "6 months"})
        assert outcomes(relation, years) == [[n, 2 * n, 0] for n in sizes], name
    flagged = {"column": "bad", "event_date": "defaulted", "horizon": "6 months"}
    assert outcomes(engine.relation(table, target=flagged), years) == [[n, n, n] for n in sizes]


def test_outcomes_alone_need_no_bins_and_no_segments(engine):
    columns = portfolio()
    table, frame = engine.load(columns), frame_of(columns)
    relation = engine.relation(table, segments=["region", "gone"], target={"column": "bad"})
    found = count_bins(relation, {}, SPANS, BINS_BY_OUTCOME, by_segment=False)
    for span, counts in zip(SPANS, found, strict=True):
        bad = frame[frame.day == span.start].bad
        assert by_label(counts) == {
            "": [[bad.eq(True).sum()], [bad.eq(False).sum()], [bad.isna().sum()]]
        }
        assert not counts.segment_errors
    engine.opened.close()
    relation = engine.relation(table, target={"column": "grade"})
    (counts,) = count_bins(relation, {}, SPANS[:1], BINS_BY_OUTCOME, by_segment=False)
    assert "must be binary" in str(counts.errors)


def test_a_target_that_is_not_binary_shows_no_rare_value(engine):
    mixed = ["bad", *["good"] * 60, *["late"] * 5, *["Jo Smith"] * 4]
    columns = {"x": ("integer", list(range(70))), "state": ("text", mixed)}
    table = engine.load(columns | {"id": columns["x"]})
    (errors,) = outcomes(engine.relation(table, target={"column": "state", "event": "bad"}))
    assert "it holds 'good', 'late', 'aa aaaaa' (masked), 'bad'." in errors["x"]
    (errors,) = outcomes(engine.relation(table, target={"column": "id"}))
    assert "it holds 70 values." in errors["x"]
