"""scikit-learn transformers that select features by PSI or IV and encode them, and a scorecard."""

from importlib.util import find_spec

if find_spec("sklearn") is None:
    raise ModuleNotFoundError(
        "monitoring.selection needs scikit-learn: pip install 'portfolio-monitoring[sklearn]'",
        name="sklearn",
    )

from monitoring.selection.evidence import SelectByInformationValue, WoEEncoder
from monitoring.selection.scorecard import Scorecard
from monitoring.selection.stability import DropHighPSIFeatures

__all__ = ["DropHighPSIFeatures", "Scorecard", "SelectByInformationValue", "WoEEncoder"]
