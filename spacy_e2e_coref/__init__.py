"""End-to-end coreference resolution for spaCy. `nlp.add_pipe("e2e_coref")` needs no import."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .cluster import Cluster
    from .extensions import register_extensions
    from .nn.checkpoint import ModelError
    from .render.export import to_json, to_span_group
    from .render.page import visualize
    from .render.resolution import resolve

__all__ = ["Cluster", "ModelError", "register_extensions", "resolve", "to_json", "to_span_group", "visualize"]

# Imported on first use, because spaCy imports this package in every program that makes a pipeline.
_MODULES = {
    "Cluster": ".cluster",
    "ModelError": ".nn.checkpoint",
    "register_extensions": ".extensions",
    "resolve": ".render.resolution",
    "to_json": ".render.export",
    "to_span_group": ".render.export",
    "visualize": ".render.page",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name], __name__), name)
