import numpy as np
import pandas as pd
import pytest

from monitoring import InputError, compare, information_values, iv, psi
from monitoring.selection import WoEEncoder

# G is small and, by chance, as safe as B. F is rare.
SIZES = {"A": (400, 20), "B": (300, 36), "C": (300, 60), "D": (200, 60), "F": (5, 3), "G": (25, 3)}
GRADES = pd.Series([grade for grade, (rows, _) in SIZES.items() for _ in range(rows)])
BAD = np.concatenate([np.arange(rows) < events for rows, events in SIZES.values()])
ORDER = list("ABCDEFGH")


def test_plain_text_is_merged_by_event_rate_with_a_hint():
    result = iv(GRADES, BAD, binning="optimal")
    assert ("B", "G") in result.fitted_bins.groups
    assert result.note == "B and G share a bin; if these are grades, give their order"


def test_ordered_categories_merge_with_neighbours_even_if_rare_or_absent():
    result = iv(GRADES, BAD, binning="optimal", order=ORDER)
    assert result.fitted_bins.labels[:4] == ["A", "B", "C", "D | E | F | G | H"]
    assert not result.note
    frame = pd.DataFrame({"told": GRADES, "typed": pd.Categorical(GRADES, ORDER, ordered=True)})
    encoder = WoEEncoder(binning="monotonic", order={"told": ORDER}).fit(frame, BAD)
    assert {one.fitted_bins for one in encoder.results_.values()} == {result.fitted_bins}


def test_an_order_lists_the_bins_and_leaves_special_values_apart():
    result = psi(GRADES, GRADES, order=list("DCBAF"), special=["G"])
    assert list(result.table.index) == list("DCBAFG")
    merged = iv(GRADES, BAD, binning="optimal", order=ORDER, special=["C"])
    assert merged.fitted_bins.groups[-1] == ("C",)


def test_groups_are_the_bins_exactly():
    groups = ["A", ["B", "C"], ["Z"]]
    table = iv(GRADES, BAD, groups=groups, special=["G"], binning="optimal").table
    assert table["rows"].to_dict() == {"A": 400, "B | C": 600, "Z": 0, "G": 25, "(other)": 205}
    codes = pd.DataFrame({"code": [1.0, 2.0, 3.0] * 10, "amount": range(30)})
    found = compare(codes, codes, groups={"code": [[1, "2"], [3]]}, edges=[10, 20])
    assert found["bins"].to_dict() == {"code": 2, "amount": 3}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"groups": [["A", 1], ["1.0"]]}, "'1' is in groups more than once"),
        ({"groups": [["A", "B"]], "special": ["B"]}, "'B' is special"),
        ({"groups": [["A", None]]}, "missing bin"),
        ({"groups": [[]]}, "empty group"),
        ({"groups": {"prime": ["A"]}}, "list of lists"),
        ({"groups": [["A"]], "edges": [1]}, "edges apply to numbers"),
        ({"order": set("ABCDFG")}, "a set has no order"),
        ({"order": list("ABA")}, "'A' is in order more than once"),
        ({"order": list("ABCDF")}, "order lacks 'G'"),
        ({"order": list("ABCDF"), "binning": "optimal"}, "order lacks 'G'"),
    ],
)
def test_errors_name_the_value(options, cause):
    with pytest.raises(InputError, match=cause):
        iv(GRADES, BAD, **options)


def test_a_table_needs_to_know_whose_order_it_is():
    with pytest.raises(InputError, match="order must be a mapping"):
        information_values(GRADES.to_frame(), BAD, order=ORDER)
