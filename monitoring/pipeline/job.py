"""One monitor, with the store and the warehouse that its steps use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from monitoring.config.connections import Lookup, from_environment
from monitoring.config.settings import Config, Monitor
from monitoring.model.errors import MonitoringError
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation
from monitoring.store.database import Store


@dataclass(eq=False)
class Job:
    config: Config
    monitor: Monitor
    store: Store
    lookup: Lookup = from_environment
    _others: list["Job"] = field(default_factory=list, init=False)

    @cached_property
    def warehouse(self) -> Warehouse:
        return Warehouse(self.monitor, self.config.folder, self.lookup, mask_values=True)

    @cached_property
    def production(self) -> Relation:
        return Relation(self.warehouse)

    def under(self, monitor: Monitor) -> "Job":
        """The same job under other rules. It is closed with this one."""
        if not (found := [job for job in self._others if job.monitor == monitor]):
            self._others += (found := [replace(self, monitor=monitor)])
        return found[0]

    def release(self) -> None:
        for job in (self, *self._others):
            if "warehouse" in vars(job):
                job.warehouse.release()

    def close(self) -> None:
        for job in (self, *self._others):
            if "warehouse" in vars(job):
                job.warehouse.close()


@contextmanager
def open_job(config: Config, name: str, lookup: Lookup = from_environment) -> Iterator[Job]:
    """Errors raised inside come out with the monitor's name in front."""
    monitor = config.monitor(name)
    try:
        with Store.of(config) as store:
            job = Job(config, monitor, store, lookup)
            try:
                yield job
            finally:
                job.close()
    except MonitoringError as error:
        raise type(error)(f"Monitor {name}: {error}") from None
