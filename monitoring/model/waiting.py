"""A time limit on our side, for calls into libraries that could wait for ever."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


class NoAnswerError(TimeoutError):
    """The call is still waiting, so whatever it uses must not be touched again."""


def within(seconds: float, call: Callable[[], T]) -> T:
    """The call's result. A late call is left behind, in a thread that ends with the program."""
    outcome = Future[T]()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise NoAnswerError(f"no answer in {seconds:g} s")
    return outcome.result()
