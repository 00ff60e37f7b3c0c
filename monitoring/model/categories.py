"""The groups and the order that a user declares for categories, in the library or the config."""

from collections import Counter
from collections.abc import Iterable, Sequence

from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.errors import InputError
from monitoring.model.privacy import quoted
from monitoring.model.values import category, natural_order

# As many bins as fitting can give: the most frequent categories, and as many special ones.
MAX_GROUPS = 2 * MAX_CATEGORIES
MAX_DECLARED = 1000


def check_groups(
    groups: Sequence[Sequence[object]], special: Sequence[object] = ()
) -> tuple[tuple[str, ...], ...]:
    """Each group as categories, so that 1 and "1.0" are seen to be the same."""
    named = tuple(tuple(map(category, group)) for group in groups)
    if len(named) > MAX_GROUPS:
        raise InputError(f"groups gives {len(named)} bins; the limit is {MAX_GROUPS}.")
    if not all(named):
        raise InputError("groups cannot hold an empty group.")
    _check_names("groups", [name for group in named for name in group])
    shared = {name for group in named if len(group) > 1 for name in group}
    for name in map(category, special):
        if name in shared:
            raise InputError(f"{quoted(name)} is special, so it cannot share a group.")
    return named


def check_order(order: Sequence[object]) -> tuple[str, ...]:
    names = tuple(map(category, order))
    _check_names("order", names)
    return names


def _check_names(option: str, names: Sequence[str]) -> None:
    if len(names) > MAX_DECLARED:
        raise InputError(f"{option} has {len(names):,} values; the limit is {MAX_DECLARED:,}.")
    if "" in names:
        raise InputError(f"{option} cannot hold a null or blank: those have the missing bin.")
    for name, times in Counter(names).items():
        if times > 1:
            raise InputError(f"{quoted(name)} is in {option} more than once.")


def require_placed(names: Iterable[str], order: Sequence[str], special: Sequence[str]) -> None:
    """A category that the order lacks is more often a slip than a category with no rank."""
    if lacking := set(names) - {*order, *map(category, special)}:
        raise InputError(
            f"order lacks {quoted(min(lacking))}. Add it, or list it as special if it has no rank."
        )


def sorted_grades(grades: Sequence[str]) -> list[str]:
    """The order of grades that were given none: by number, or else with A2 before A10."""
    try:
        return sorted(grades, key=float)
    except ValueError:
        return sorted(grades, key=natural_order)
