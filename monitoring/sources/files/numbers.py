"""Numbers as people write them: either decimal mark, grouped digits, currency and per cent.

They are rewritten in the plain form that `model/values.py` reads.
DuckDB gives every node of an expression a buffer per thread, so what is repeated for each column
is kept short: the work is in regular expressions, and a column gets only the steps that it needs.
"""

import re
from collections import Counter
from collections.abc import Mapping
from enum import IntEnum

from monitoring.model.values import INFINITY_WORDS, MISSING_WORDS, digits_pattern
from monitoring.sources.files.scan import Scan, literal, trimmed

_UNIT = "[$€£¥₹%]"
_EXPONENT = r"([eE][-+]?\d+)?"
# Looser than a number, as it takes 1.2.3: it only tells values from names and words.
LOOKS_LIKE_NUMBER = re.compile(rf"[-+(]?({_UNIT} ?[-+]?)?[.,]?\d[\d.,\s]*{_EXPONENT}{_UNIT}?\)?")
_SPACE = r"[\pZ\s]*"
_NULL = literal(f"(?i){_SPACE}({'|'.join(map(re.escape, MISSING_WORDS))}){_SPACE}")


def _pattern(mark: str) -> str:
    group = "[,]" if mark == "." else "[.]"
    whole = rf"(\d+|[1-9]\d{{0,2}}(({group}\d{{2,3}})*{group}\d{{3}}|([\pZ'\x{{2019}}]\d{{3}})+))"
    digits = digits_pattern(whole, mark) + _EXPONENT
    sign, unit = r"[-+\x{2212}]", rf"\pZ?{_UNIT}\pZ?"
    amount = rf"({unit})?{digits}({unit})?"
    forms = rf"{sign}?{amount}|{unit}{sign}{digits}|\({amount}\)|{unit}\({digits}\)"
    return literal(f"{_SPACE}({forms}|[-+]?(?i:{'|'.join(INFINITY_WORDS)})){_SPACE}")


class Form(IntEnum):
    """What a cell is, and what it shows about the decimal mark."""

    WHOLE = 0
    POINT = 1
    COMMA = 2
    AMBIGUOUS = 3  # 1,234 or 1.234
    TEXT = 4
    FORMATTED = 8  # added to a number's form when a plain cast cannot read it


def _castable(cell: str) -> str:
    # DuckDB would read the code 1_2 as twelve.
    return f"(coalesce(isfinite(TRY_CAST({cell} AS DOUBLE)), false) AND NOT contains({cell}, '_'))"


def quick_form(cell: str) -> str:
    """SQL for a column's count of values, and its `Form` if a cast reads all without doubt."""
    doubtful = f"{cell} LIKE '%.___' OR ends_with({cell}, ' ')"
    marks = f"bit_or(CASE WHEN {doubtful} THEN 2 ELSE contains({cell}, '.')::INT END)"
    return (
        f"(count({cell}), CASE WHEN bool_and({cell} IS NULL OR {_castable(cell)}) THEN "
        f"CASE WHEN {marks} = 0 THEN {Form.WHOLE} WHEN {marks} != 2 THEN {Form.POINT} END END)"
    )


def form(cell: str) -> str:
    """SQL for a cell's `Form`, null for a missing value. The cheap, common cases come first.

    Only a word that starts with i (inf) or n (NA, null) can be anything but text.
    """
    point, comma = (f"regexp_full_match({cell}, {_pattern(mark)})" for mark in ".,")
    return f"""CASE WHEN regexp_matches({cell}, '^[a-hj-mo-zA-HJ-MO-Z]') THEN {Form.TEXT}
        WHEN {_castable(cell)} THEN CASE WHEN NOT contains({cell}, '.') THEN {Form.WHOLE}
            WHEN ({cell} LIKE '%.___' OR ends_with({cell}, ' ')) AND {comma}
            THEN {Form.AMBIGUOUS} ELSE {Form.POINT} END
        WHEN {point} THEN {Form.FORMATTED} + CASE WHEN NOT {comma} THEN {Form.POINT}
            WHEN regexp_matches({cell}, '[.,]') THEN {Form.AMBIGUOUS} ELSE {Form.WHOLE} END
        WHEN {comma} THEN {Form.FORMATTED + Form.COMMA}
        WHEN NOT regexp_full_match({cell}, {_NULL}) THEN {Form.TEXT} END"""


def decimal_mark(scan: Scan, name: str, forms: Mapping[str, Counter[int]]) -> str:
    """A column's decimal mark: what its own numbers show, else what the other columns do."""
    own = forms[name]
    if scan.decimal:
        return scan.decimal
    if own[Form.POINT] or own[Form.COMMA] or not own[Form.AMBIGUOUS]:
        return "," if own[Form.COMMA] > own[Form.POINT] else "."
    every = sum(forms.values(), Counter[int]())
    if bool(every[Form.POINT]) != bool(every[Form.COMMA]):
        return "," if every[Form.COMMA] else "."
    if scan.usual_decimal and not every[Form.COMMA]:
        return scan.usual_decimal
    cell = str(scan.cell(name))
    is_ambiguous = f"{form(cell)} % {Form.FORMATTED} = {Form.AMBIGUOUS}"
    (example,) = scan.row([f"min({cell}) FILTER ({is_ambiguous})"])
    problem = "{} could hold a decimal mark or a thousands separator. Set `decimal` to '.' or ','."
    raise scan.error(name, problem, example)


def number(cell: str, mark: str, forms: Counter[int]) -> str:
    """SQL for a column as DOUBLE. If it holds other text too, as text with plain numbers."""
    # Without nullif, DuckDB 2.0 moves TRY_CAST into its CSV reader, where bad text raises an error.
    bare = f"nullif({cell}, '')"
    if forms[Form.FORMATTED] or mark == ",":
        signed = rf"regexp_replace({cell}, '[(\x{{2212}}]', '-')"
        bare = f"replace(regexp_replace({signed}, '[^-+0-9a-zA-Z{mark}]', '', 'g'), ',', '.')"
    if not forms[Form.TEXT] and not forms[Form.COMMA if mark == "." else Form.POINT]:
        return f"nullif(TRY_CAST({bare} AS DOUBLE), 'nan'::DOUBLE)"
    return rf"""CASE WHEN regexp_full_match({cell}, {_pattern(mark)})
            THEN regexp_replace(({bare})::DOUBLE::VARCHAR, '\.0$', '')
        WHEN NOT regexp_full_match({cell}, {_NULL}) THEN trim({cell}) END"""


def code(cell: str) -> str:
    """SQL for a category's text, with its spaces and Unicode normalised."""
    text = f"nfc_normalize({trimmed(cell)})"
    text = rf"regexp_replace({text}, '^(-?\d+\.\d{{3}})e0$', '\1')"  # as `excel` writes it
    untidy = "'[^ -~]|^ | $|e0$'"
    return f"CASE WHEN regexp_matches({cell}, {untidy}) THEN {text} ELSE {cell} END"
