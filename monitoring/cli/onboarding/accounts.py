"""Find the columns that name each account and weigh it, where there is no doubt of them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from monitoring.model.periods import Span
from monitoring.sources.warehouse import volumes
from monitoring.sources.warehouse.relation import Relation

# These match a whole name, without its separators. A customer's id is no account's: it may recur.
_ID = re.compile(
    "id|(account|acct|agreement|app|application|card|contract|facility|loan)(id|key|no|nr|number)"
)
_EXPOSURE = re.compile("exposure(amount|amt)?|ead")
_OWED = re.compile("(current|outstanding|principal|loan)?balance|outstanding(amount|principal)?")
_LENT = re.compile("(loan|credit|funded|disbursed)(amount|amnt|amt)|principal")


def _named(pattern: re.Pattern[str], names: Iterable[str]) -> list[str]:
    return [name for name in names if pattern.fullmatch(re.sub(r"[\W_]", "", name.lower()))]


def exposure(numeric: Sequence[str], snapshot: bool) -> str | None:
    """In a flow, a balance is as likely the applicant's savings, so it takes the amount lent."""
    found = _named(_EXPOSURE, numeric) or _named(_OWED if snapshot else _LENT, numeric)
    return found[0] if len(found) == 1 else None


def named_as_ids(identifiers: Iterable[str]) -> list[str]:
    return _named(_ID, identifiers)


def id_among(names: Iterable[str], relation: Relation, periods: Sequence[Span]) -> str | None:
    """The only one that passes a run's check for repeated ids, on all the rows of these periods."""
    spans, sizes = zip(*volumes.measure(relation, periods), strict=True)
    followed = sum(size.rows for before, size in pairwise(sizes) if before.rows)

    def fits(name: str) -> bool:
        twice, back = map(sum, zip(*volumes.repeated_ids(relation, name, spans), strict=True))
        # A snapshot's accounts come back, unlike the numbers of its rows. A flow's must not.
        is_snapshot = relation.monitor.kind == "snapshot"
        return not twice and (back > followed / 2 if is_snapshot else not back)

    found = [*filter(fits, names)]
    return found[0] if len(found) == 1 else None
