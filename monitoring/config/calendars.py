"""Public holidays by country code. The `holidays` package is imported only once a code is used."""

from datetime import date
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from monitoring.config.values import Day, require


@cache
def _known_code(written: str) -> str:
    """The code as the package spells it."""
    import holidays
    from holidays.registry import EntityLoader

    country, dash, region = written.upper().partition("-")
    require(
        country in EntityLoader.get_country_codes(),
        f"no holidays are known for {written!r}; give a country code such as US or GB-ENG, "
        "or a list of days in [ ]",
    )
    if not dash:
        return country
    regions = {one.upper(): one for one in holidays.country_holidays(country).subdivisions}
    require(
        region in regions,
        f"{country} has no subdivision {region!r}; it has {', '.join(regions) or 'none'}",
    )
    return f"{country}-{regions[region]}"


def _code_or_days(value: Any) -> Any:
    """Left to the union, one wrong day would also be reported as a wrong code."""
    require(not isinstance(value, bool), 'give a list of days, or a country code such as "NO"')
    if isinstance(value, str):
        return _known_code(value)
    return TypeAdapter(tuple[Day, ...]).validate_python(value)


Holidays = Annotated[tuple[Day, ...] | str, BeforeValidator(_code_or_days)]


@cache
def public_holidays(code: str, year: int) -> frozenset[date]:
    import holidays

    country, _, region = code.partition("-")
    return frozenset(holidays.country_holidays(country, subdiv=region or None, years=year))
