from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitoring.library.columns import Column
from monitoring.library.counting import count, locate
from monitoring.model.bins import CategoryBins, NumericBins
from monitoring.model.errors import InputError

VALUES = st.lists(st.floats() | st.integers(-3, 3), max_size=50)
BINS = st.builds(
    NumericBins,
    st.sets(st.integers(-3, 3)).map(sorted).map(tuple) | st.just(tuple(range(-20, 20))),
    st.sampled_from(["left", "right"]),
    st.sampled_from([(), (-1.0,), (2.0, np.inf)]),
)
DTYPES = "object float64 float32 Float64 Float32 Int64 category int64[pyarrow] double[pyarrow]"
CODES = [
    [1, 1, 2, None],
    [1.0, "1", 2, pd.NA],
    [True, 1, np.int8(2), np.nan],
    [Decimal("1.00"), Decimal(1), Decimal(2), Decimal("NaN")],
    [Decimal(1), 1.0, 2, None],
    np.ma.masked_array([1, 1, 2, 9], [0, 0, 0, 1]),
    pa.array([1.0, 1.0, 2.0, np.nan]),
    pa.array([Decimal("1.0"), Decimal("1.0"), Decimal("2.0"), None]),
    pa.array(["1", "1", "2", None]).dictionary_encode(),
    *(pd.Series([1, 1, 2, None], [9, 9, 3, 1], dtype) for dtype in DTYPES.split()),
    *(pd.Series(["1", "1", "2", None], dtype=d) for d in ("string", "category", object)),
    pd.Series(["1", "1", "2", None], dtype=pd.ArrowDtype(pa.string())),
]


@pytest.mark.parametrize("values", CODES)
def test_dtype_and_index_change_nothing(values):
    assert count(values, NumericBins((2.0,))).tolist() == [2, 1, 1]
    assert count(values, CategoryBins((("1",), ("2",)))).tolist() == [2, 1, 0, 1]


@pytest.mark.parametrize("dtype", ["float64", "float32", "Float32", "float[pyarrow]"])
@pytest.mark.parametrize("as_category", [False, True])
def test_a_value_on_an_edge_at_either_width(dtype, as_category):
    values = pd.Series([0.1, 0.7, np.inf, -np.inf], dtype=dtype)
    values = values.astype("category") if as_category else values
    assert count(values, NumericBins((0.7, 1e300), "left", (0.1,))).tolist() == [1, 1, 1, 1, 0]
    assert count(values, NumericBins((0.7, 1e300), "right")).tolist() == [3, 0, 1, 0]
    assert count(values, CategoryBins((("0.7",),))).tolist() == [1, 3, 0]


@pytest.mark.parametrize("dtype", [None, "Int64", "int64[pyarrow]", "category"])
def test_large_codes_stay_distinct(dtype):
    values = [2**53, 2**53 + 1, None]
    values = pd.Series(values, dtype=object).astype(dtype) if dtype else values
    assert count(values, CategoryBins(((str(2**53 + 1),),))).tolist() == [1, 1, 1]


def test_case_and_accents_count_but_surrounding_space_does_not():
    values = ["a", "A", "a ", "á", "", "(missing)", "nan", None]
    assert count(values, CategoryBins((("a",),))).tolist() == [2, 4, 2]


@given(VALUES, VALUES, BINS)
def test_counts_add_up_and_match_each_rows_bin(first, second, bins):
    whole = count(first + second, bins)
    assert whole.dtype == np.int64
    assert whole.sum() == len(first) + len(second)
    assert (whole == count(first, bins) + count(second[::-1], bins)).all()
    assert (whole == np.bincount(locate(Column(first + second), bins), minlength=bins.size)).all()
    # Long samples are counted another way.
    assert (count(np.tile(np.array(first + second, float), 3000), bins) == 3000 * whole).all()


@pytest.mark.parametrize("values", ["abc", 5, {1: 2}, np.ones((2, 2)), [[1], [2]], ["x"], [1j]])
def test_what_is_not_a_column_of_numbers_is_refused(values):
    with pytest.raises(InputError):
        count(values, NumericBins((1.0,)))
