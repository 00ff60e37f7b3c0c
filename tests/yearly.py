"""A monitor by year. It has the fewest earlier periods to count, and so the quickest runs."""

from datetime import date

import pandas as pd

from tests.project import Project
from tests.store.filling import scored


def year(number):
    return date(2010 + number, 1, 1)


def years(first, last):
    return f"{year(first)} to {2010 + last}-12-31"


def loans(numbers, **options):
    return pd.concat([scored(n, **options).assign(day=year(n)) for n in numbers], ignore_index=True)


class Yearly(Project):
    """Years are numbered as days are in `Project`. The reference is years 0 to 2."""

    def __init__(self, folder):
        super().__init__(folder)
        self.monitor |= {"period": "year", "recheck": 0, "min_rows": 0}
        self.monitor["reference"] = {"from": year(0), "to": "2012-12-31"}
        self.monitor["features"] = {"x": "numeric"}

    def run(self, number, **options):
        return self.cli("run", "--as-of", year(number + 1), **options)

    def result(self, period, *arguments, **where):
        return super().result(year(period), *arguments, **where)

    def purge(self, last):
        self.sql(f"DELETE FROM loans WHERE day <= '{year(last)}'")

    def verifies(self):
        return self.cli("verify").err.endswith("; 0 differences.\n")
