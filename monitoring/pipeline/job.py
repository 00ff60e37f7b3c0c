"""One monitor, with the store and the warehouse that its steps use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from monitoring.config.connections import Lookup, from_environment
from monitoring.config.settings import Config, Monitor
from monitoring.model.errors import MonitoringError
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation
from monitoring.store.database import Store


@dataclass
class Job:
    config: Config
    monitor: Monitor
    store: Store
    lookup: Lookup = from_environment

    @cached_property
    def warehouse(self) -> Warehouse:
        return Warehouse(self.monitor, self.config.folder, self.lookup, mask_values=True)

    @cached_property
    def production(self) -> Relation:
        return Relation(self.warehouse)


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
                if "warehouse" in vars(job):
                    job.warehouse.close()
    except MonitoringError as error:
        raise type(error)(f"Monitor {name}: {error}") from None
