"""Monitor credit portfolios: PSI, IV and score performance from bin counts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from monitoring.library.calibration import CalibrationResult, calibration
    from monitoring.library.drift import psi, psi_from_counts
    from monitoring.library.export import to_yaml
    from monitoring.library.frames import compare, information_values
    from monitoring.library.information import iv
    from monitoring.library.ranking import auc, gini, ks
    from monitoring.library.results import IVResult, PSIResult
    from monitoring.library.transitions import TransitionsResult, transitions
    from monitoring.library.vintages import VintagesResult, vintages
    from monitoring.model.errors import InputError, MonitoringError
    from monitoring.stats.noise import critical_value

    __version__: str

__all__ = [
    "CalibrationResult",
    "IVResult",
    "InputError",
    "MonitoringError",
    "PSIResult",
    "TransitionsResult",
    "VintagesResult",
    "auc",
    "calibration",
    "compare",
    "critical_value",
    "gini",
    "information_values",
    "iv",
    "ks",
    "psi",
    "psi_from_counts",
    "to_yaml",
    "transitions",
    "vintages",
]

# Imported on first use, so that the command line and the pipeline start without pandas.
_MODULES = {
    "library.calibration": ("CalibrationResult", "calibration"),
    "library.drift": ("psi", "psi_from_counts"),
    "library.export": ("to_yaml",),
    "library.frames": ("compare", "information_values"),
    "library.information": ("iv",),
    "library.ranking": ("auc", "gini", "ks"),
    "library.results": ("IVResult", "PSIResult"),
    "library.transitions": ("TransitionsResult", "transitions"),
    "library.vintages": ("VintagesResult", "vintages"),
    "model.errors": ("InputError", "MonitoringError"),
    "stats.noise": ("critical_value",),
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("portfolio-monitoring")
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__, "__version__"})
