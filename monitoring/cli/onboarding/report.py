"""What `monitoring check` found, told as it goes."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from monitoring.model.errors import MonitoringError
from monitoring.model.privacy import RareValueError

Verdict = Literal["ok", "warning", "problem"]


class Report:
    """A problem would make a run fail. A warning is something that a run would go on despite."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show, self.tally, self._said = show, Counter[Verdict](), set[tuple[str, str]]()

    def add(self, verdict: Verdict, subject: str, text: str) -> None:
        if (subject, text) not in self._said:  # two checks can trip over one cause
            self._said.add((subject, text))
            self.tally[verdict] += 1
            self.show(f"{verdict:<8} {subject}: {text}")

    @contextmanager
    def trying(self, subject: str) -> Iterator[None]:
        """An error ends this check alone."""
        try:
            yield
        except MonitoringError as error:
            said = error.in_full if isinstance(error, RareValueError) else str(error)
            for line in said.splitlines():
                self.add("problem", subject, line)
