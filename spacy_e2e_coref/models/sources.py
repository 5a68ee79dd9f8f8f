"""Find the weights that a config names."""

from pathlib import Path

from ..nn.checkpoint import SETTINGS_FILE, Checkpoint, ModelError, read_files, read_settings
from .adapters import BASE_FILE, merge_with_base

BUNDLED = Path(__file__).parent.parent / "weights"


def load_source(source: str) -> Checkpoint:
    folder = find_source(source)
    checkpoint = Checkpoint.from_files(read_files(folder), str(folder))
    return merge_with_base(checkpoint, folder) if (folder / BASE_FILE).exists() else checkpoint


def read_language(source: str) -> str:
    folder = find_source(source)
    return read_settings((folder / SETTINGS_FILE).read_bytes(), str(folder)).language


def find_source(source: str) -> Path:
    """`source` names bundled weights, a model's folder, or a saved pipeline with one such model."""
    bundled = sorted(path.parent.name for path in BUNDLED.glob(f"*/{SETTINGS_FILE}"))
    folder = BUNDLED / source if source in bundled else Path(source).expanduser()
    found = [*folder.glob(SETTINGS_FILE), *folder.glob(f"*/{SETTINGS_FILE}")]
    if len(found) != 1:
        choices = ", ".join(map(repr, bundled))
        raise ModelError(f"The model source {source!r} must be one of {choices}, or a folder with one saved model.")
    return found[0].parent
