"""Find the weights that a config names."""

from pathlib import Path

from ..nn.checkpoint import SETTINGS_FILE, Checkpoint, ModelError

BUNDLED = Path(__file__).parent.parent / "weights"


def read_source(source: str) -> Checkpoint:
    return Checkpoint.read(find_source(source))


def find_source(source: str) -> Path:
    """`source` names bundled weights, a model's folder, or a saved pipeline with one such model."""
    bundled = sorted(path.parent.name for path in BUNDLED.glob(f"*/{SETTINGS_FILE}"))
    folder = BUNDLED / source if source in bundled else Path(source).expanduser()
    found = [*folder.glob(SETTINGS_FILE), *folder.glob(f"*/{SETTINGS_FILE}")]
    if len(found) != 1:
        choices = ", ".join(map(repr, bundled))
        raise ModelError(f"The model source {source!r} must be one of {choices}, or a folder with one saved model.")
    return found[0].parent
