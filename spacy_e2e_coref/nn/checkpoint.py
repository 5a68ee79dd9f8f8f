"""A trained model as files. None of them can hold code."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .settings import Kind, Settings, parse_settings

FORMAT_VERSION = 2
SETTINGS_FILE, WEIGHTS_FILE = "settings.json", "weights.safetensors"
_SUFFIXES = (".json", ".safetensors", ".onnx", ".msgpack")


class ModelError(ValueError):
    """A model that can't be used as it is."""


@dataclass(frozen=True)
class Checkpoint:
    files: Mapping[str, bytes]
    origin: str  # for messages

    @classmethod
    def read(cls, folder: Path) -> "Checkpoint":
        paths = (path for path in folder.glob("*") if path.suffix in _SUFFIXES and path.is_file())
        return cls({path.name: path.read_bytes() for path in paths}, str(folder))

    @contextmanager
    def open(self, name: str) -> Iterator[bytes]:
        """Whatever goes wrong with a file's content becomes an error that names the file."""
        if name not in self.files:
            raise ModelError(f"{self.origin} is no whole e2e_coref model: {name} is missing.")
        with parsing(name, self.origin):
            yield self.files[name]

    def system(self) -> str:
        return str(self._values().get("system", "transformer"))  # format 1 had no other

    def settings(self, kind: type[Kind]) -> Kind:
        values = {key: value for key, value in self._values().items() if key not in ("format_version", "system")}
        with parsing(SETTINGS_FILE, self.origin):
            return parse_settings(kind, values)

    def _values(self) -> dict[str, Any]:
        with self.open(SETTINGS_FILE) as content:
            values = json.loads(content)
            if (version := values["format_version"]) <= FORMAT_VERSION:
                return values
        raise ModelError(f"{self.origin} has model format {version}. Upgrade spacy-e2e-coref to load it.")


def settings_file(system: str, settings: Settings) -> dict[str, bytes]:
    values = {"format_version": FORMAT_VERSION, "system": system, **asdict(settings)}
    return {SETTINGS_FILE: json.dumps(values, indent=1).encode()}


@contextmanager
def parsing(name: str, origin: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the parsers' errors share no narrower class
        raise ModelError(f"{origin} can't be used: {name} is damaged or not from e2e_coref ({error!r}).") from error
