"""NannyML's side of `real_books.py`, which runs it in their environment and reads its JSON.

It judges daily chunks, by thresholds that it learns from the reference. Two settings favour it over
its defaults: a distance alerts only when high, and unseen or out-of-range values only above 1% of a
day's rows, rather than at the first.
"""

import json
import sys
import warnings

import nannyml as nml
import pandas as pd
from nannyml.thresholds import ConstantThreshold, StandardDeviationThreshold


def calculators(types):
    numeric = [name for name in types if types[name] == "numeric"]
    categorical = [name for name in types if name not in numeric]
    daily = {"timestamp_column_name": "applied_at", "chunk_period": "D"}
    return [
        nml.UnivariateDriftCalculator(
            list(types),
            treat_as_numerical=numeric,
            treat_as_categorical=categorical,
            continuous_methods=["jensen_shannon"],
            categorical_methods=["jensen_shannon"],
            thresholds={"jensen_shannon": StandardDeviationThreshold(std_lower_multiplier=None)},
            **daily,
        ),
        nml.MissingValuesCalculator(list(types), **daily),
        nml.UnseenValuesCalculator(categorical, threshold=ConstantThreshold(upper=0.01), **daily),
        nml.NumericalRangeCalculator(numeric, threshold=ConstantThreshold(upper=0.01), **daily),
        nml.SummaryStatsRowCountCalculator(**daily),
    ]


def flagged(path, first, last, types):
    """Each day and column that any calculator flags. The days before `first` are the reference."""
    rows = pd.read_parquet(path, columns=["applied_at", *types])
    day = rows["applied_at"].dt.normalize()
    reference = rows[day < first].reset_index(drop=True)
    analysis = rows[day.between(first, last)].reset_index(drop=True)
    found = set()
    for calculator in calculators(types):
        result = calculator.fit(reference.copy()).calculate(analysis.copy())
        table = result.filter(period="analysis").to_df()
        days = next(table[key] for key in table if key[-1] == "key")
        for key in table:
            if key[-1] == "alert":
                column = key[0] if key[0] in types else ""
                found |= {(day, column) for day in days[table[key].eq(True)]}
    return sorted(found)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(json.dumps(flagged(**json.loads(sys.argv[1]))))
