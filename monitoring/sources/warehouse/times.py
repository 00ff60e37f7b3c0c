"""Time columns. Bounds are computed here and compared with the bare column, which keeps indexes
and partition pruning at work and leaves the engine's own time zone out of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from monitoring.model.errors import InputError
from monitoring.model.periods import Span, add_months
from monitoring.model.privacy import RareValueError, masked, quoted
from monitoring.sources.warehouse.dialects import Dialect
from monitoring.sources.warehouse.expressions import Expression, Filled, verbatim

if TYPE_CHECKING:
    from monitoring.sources.warehouse.relation import Relation

EARLIEST = date(1900, 1, 1)

# The forms that text can take.
_DAY, _LOCAL, _OFFSET, _OTHER = range(4)
_FORM = (
    f"CASE WHEN {{0}} LIKE '____-__-__' THEN {_DAY} "
    f"WHEN {{0}} NOT LIKE '____-__-_____:__%' THEN {_OTHER} "
    "WHEN {0} LIKE '%:%Z' OR {0} LIKE '%:%+%' OR {0} LIKE '%:%-%' "
    f"THEN {_OFFSET} WHEN substr({{0}}, length({{0}})) BETWEEN '0' AND '9' THEN {_LOCAL} "
    f"ELSE {_OTHER} END"
)

Bound = Callable[[date], str | int | date]


def midnight(day: date, zone: str) -> datetime:
    """The moment that a day starts in `zone`."""
    return datetime.combine(day, time(), ZoneInfo(zone)).astimezone(UTC)


@dataclass(frozen=True)
class TimeColumn:
    """`bound` gives the column's lowest possible value on a day.

    `hour` is that of the day, as a double, in the zone of the column or of the session.
    """

    dialect: Dialect
    value: Expression
    bound: Bound
    hour: Expression | None = None

    def start(self, day: date) -> Expression:
        return self.dialect.literal(self.bound(day))

    @property
    def is_dated(self) -> Expression:
        """Whether a row has a real date, and not null, '', 0 or 0000-00-00."""
        return self.value >= self.start(EARLIEST)

    def within(self, spans: Sequence[Span]) -> Expression:
        """Rows in any of these sorted spans."""
        joined = [spans[0]]
        for span in spans[1:]:
            if span.start == joined[-1].end:
                joined[-1] = Span(joined[-1].start, span.end)
            else:
                joined.append(span)
        return sa.or_(
            *((self.value >= self.start(a)) & (self.value < self.start(b)) for a, b in joined)
        )

    def choose(self, spans: Sequence[Span], leaves: Sequence[Expression]) -> Expression:
        """The leaf of the span that a row lies in."""
        return self.dialect.pick(self.value, [self.start(span.start) for span in spans[1:]], leaves)

    def position(self, spans: Sequence[Span]) -> Expression:
        return self.choose(spans, [verbatim(i) for i in range(len(spans))])


def read_time(relation: "Relation", name: str) -> TimeColumn:
    column, kind = relation.column(name)
    dialect, zone = relation.dialect, relation.monitor.timezone
    stored_in = relation.monitor.source.timezone or zone

    def local_midnight(day: date) -> datetime:
        if stored_in == zone:
            return datetime.combine(day, time())
        return midnight(day, zone).astimezone(ZoneInfo(stored_in)).replace(tzinfo=None)

    if kind == "date":
        return TimeColumn(dialect, column, lambda day: day)
    if kind in ("zoned", "timestamp"):
        bound = partial(midnight, zone=zone) if kind == "zoned" else local_midnight
        hour = dialect.double(Filled(dialect.hour, column), "integer")
        return TimeColumn(dialect, column, bound, hour)

    text = dialect.exact_text(column)
    if kind != "text":
        first = relation.first(column, Filled("{} NOT IN ('', '0')", text))
        if kind != "any" or isinstance(first, int | float):
            return TimeColumn(dialect, column, _number_bound(name, first))

    forms = _forms(relation, name, text)
    of_text = partial(
        TimeColumn, dialect, hour=_hour(dialect, text) if forms.keys() - {_DAY} else None
    )
    if _OFFSET not in forms and (_LOCAL not in forms or stored_in == zone):
        return of_text(text, date.isoformat)
    spaced = Filled("replace(nullif({}, ''), 'T', ' ')", text)
    if forms.keys() == {_LOCAL}:
        return of_text(spaced, lambda day: f"{local_midnight(day):%Y-%m-%d %H:%M}")
    if forms.keys() == {_OFFSET} or stored_in == zone == "UTC":
        return of_text(Filled(dialect.as_instant, spaced), partial(midnight, zone=zone))
    raise _error_quoting(
        f"The time column {name} mixes ",
        list(forms.values()),
        ", which are in different time zones. Convert it in a `query`.",
    )


def _hour(dialect: Dialect, text: Expression) -> Expression:
    """It is compared and not cast, so that one odd spelling cannot fail the query."""
    digits = Filled("substr({}, 12, 2)", text)
    starts = [dialect.literal(f"{hour:02}") for hour in range(24)]
    hour = dialect.pick(digits, starts[1:], [verbatim(hour) for hour in range(24)])
    return dialect.double(sa.case((digits >= starts[0], hour)), "integer")


def _forms(relation: "Relation", name: str, text: Expression) -> dict[int, str]:
    """An example of each form. All rows are read: one in another form would fall on no day."""
    rows = relation.select(Filled(_FORM, text).label("form"), text.label("example"))
    found = rows.where(Filled("{} <> ''", text)).subquery("forms").c
    statement = sa.select(found.form, sa.func.min(found.example)).group_by(found.form)
    forms = dict(sorted(map(tuple, relation.warehouse.rows(statement))))
    if _OTHER in forms:
        raise _not_a_time(name, forms[_OTHER])
    return forms


def _number_bound(name: str, value: float | Decimal | None) -> Bound:
    if value is None or 19000101 <= value <= 29991231:
        return lambda day: int(f"{day:%Y%m%d}")
    if 190001 <= value <= 299912:
        return lambda day: int(f"{_month_from(day):%Y%m}")
    raise _not_a_time(name, value)


def _month_from(day: date) -> date:
    """The first 1st of a month on or after `day`, since 202601 stands for 2026-01-01."""
    return day if day.day == 1 else add_months(day.replace(day=1), 1)


def _not_a_time(name: str, value: object) -> InputError:
    return _error_quoting(
        f"The time column {name} holds ",
        [str(value)],
        ". It must be a date, a timestamp, ISO text such as 2026-01-31, or a number such as "
        "20260131; convert it in a `query`.",
    )


def _error_quoting(before: str, values: Sequence[str], after: str) -> InputError:
    """Each value may be a single row's, so only `check` shows it."""
    hidden, shown = (" and ".join(map(write, values)) for write in (masked, quoted))
    return RareValueError(before + hidden + after, before + shown + after)
