"""The benchmark of whole synthetic books, in short."""

from benchmarks import real_books
from benchmarks.books import JUMP, NOTHING, ROUGH, Book


def test_a_rough_book_is_quiet_where_fixed_bands_are_not():
    book = Book(seed=7001, rows=600, rhythms=ROUGH, days=120)
    ours, bands = real_books.false_alerts_and_bands(book)
    assert len(ours) <= 1
    assert len(bands) > 30


def test_all_but_one_incident_of_a_rough_book_are_told_the_morning_after():
    names = [name for name in real_books.REPLAYED if name != JUMP]
    book = real_books.with_incidents(Book(seed=7002, rhythms=ROUGH), names, quiet_days=0)
    missed = {one.incident for one in real_books.incidents(book) if not one.found}
    assert NOTHING in missed
    assert len(missed) <= 2


def test_a_lasting_shift_in_a_rough_book_is_told_within_a_week():
    assert real_books.days_to_announce(real_books.with_shift(Book(seed=7003, rhythms=ROUGH))) <= 7
