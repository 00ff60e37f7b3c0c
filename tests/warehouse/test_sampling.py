"""Bins fitted through the warehouse, from all of the reference or from a sample."""

import numpy as np

from monitoring.library.columns import Column
from monitoring.pipeline.fitting import fit
from monitoring.sources.warehouse import sampling
from monitoring.stats.fitting import fit_categories, fit_numeric
from monitoring.stats.rare import hide_rare
from tests.warehouse.engines import SERVED, on


def test_fitted_bins_equal_those_fitted_in_memory(engine):
    random, rows = np.random.default_rng(1), 600
    normal = random.normal(size=rows)
    bad = (random.random(rows) < 1 / (1 + np.exp(-normal))).astype(int)
    numeric = {
        "plain": ("double", normal, {}),
        "narrow": ("float4", normal.round(1), {"closed": "right"}),
        "zeros": ("integer", random.poisson(0.3, rows), {"special": [2]}),
        "even": ("double", np.exp(normal), {"binning": "uniform"}),
        "best": ("double", normal, {"binning": "optimal"}),
    }
    columns = {name: (kind, [None, *v[1:].tolist()]) for name, (kind, v, _) in numeric.items()}
    tied = [f"{'aAéZ_'[i % 5]}{i % 75}" for i in range(rows)]  # 75 values share 50 places
    named = {"tied": ("text", tied), "codes": ("integer", [i % 75 for i in range(rows)])}
    features = {name: {"type": "numeric", **options} for name, (*_, options) in numeric.items()}
    table = engine.load(columns | named | {"bad": ("integer", bad.tolist())})
    features |= dict.fromkeys(named, "categorical")
    relation = engine.relation(table, features, target={"column": "bad"})
    expected = {}
    for name, (*_, options) in numeric.items():
        values = Column(engine.held(*columns[name])).numbers
        fitted = fit_numeric(values, target=bad.astype(float), **options)
        expected[name] = hide_rare(fitted, values, options.get("binning", "quantile"))
    expected |= {
        n: fit_categories(Column(v).categories.frequencies()) for n, (_, v) in named.items()
    }
    assert fit(relation, None, rows, {}, list(expected))[0] == expected


def counting_to(engine, digits):
    """A query of the numbers 0 to 10 ** digits - 1, as `x`."""
    table = engine.load({"d": ("integer", list(range(10)))})
    number = " + ".join(f"t{i}.d * {10**i}" for i in range(digits))
    tables = " CROSS JOIN ".join(f"{table} t{i}" for i in range(digits))
    return f"SELECT {number} AS x FROM {tables}"


@on(*SERVED)
def test_a_sample_is_repeatable_and_unbiased(engine, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE_ROWS", 10_000)
    query = counting_to(engine, 5)
    table = f"big_{engine.load({'x': ('integer', [1])})}"
    engine.sql(f"CREATE TABLE {table} AS {query}")

    def sampled(table, source):
        relation = engine.relation(table, source=source)
        (values,) = sampling.sample(relation, [relation.number("x")], None, 100_000)
        engine.opened.close()
        return np.sort(values).astype(int)

    for source in [(table, None), (None, {"query": f"SELECT x FROM {table} GROUP BY x"})]:
        values = sampled(*source)
        assert values.tolist() == sampled(*source).tolist()
        assert abs(len(set(values)) - 10_000) < 10
        # Neither a stretch of the table nor a step of any cycle is favoured.
        for part in (values // 10_000, values % 10, values % 7, values % 2):
            shares = np.bincount(part) / len(values)
            assert np.abs(shares - 1 / len(shares)).max() < 0.015
