"""A trained model as files. None of them can hold code."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import safetensors.numpy
from tokenizers import Tokenizer

from .int8 import Tensors
from .settings import Settings

FORMAT_VERSION = 1
STAGES = ("encoder", "mentions", "spans", "antecedents")
SETTINGS_FILE, TOKENIZER_FILE, WEIGHTS_FILE = "settings.json", "tokenizer.json", "weights.safetensors"
FILES = (SETTINGS_FILE, TOKENIZER_FILE, WEIGHTS_FILE, *(f"{stage}.onnx" for stage in STAGES))


class ModelError(ValueError):
    """A model that can't be used as it is."""


@dataclass(frozen=True)
class Checkpoint:
    settings: Settings
    tokenizer: Tokenizer
    tensors: Tensors
    graphs: dict[str, bytes]

    def to_files(self) -> dict[str, bytes]:
        settings = {"format_version": FORMAT_VERSION, **self.settings.to_dict()}
        return {
            SETTINGS_FILE: json.dumps(settings, indent=1).encode(),
            TOKENIZER_FILE: self.tokenizer.to_str().encode(),
            WEIGHTS_FILE: safetensors.numpy.save(self.tensors),
            **{f"{stage}.onnx": graph for stage, graph in self.graphs.items()},
        }

    @classmethod
    def from_files(cls, files: Mapping[str, bytes], origin: str) -> "Checkpoint":
        if missing := [name for name in FILES if name not in files]:
            raise ModelError(f"{origin} is no whole e2e_coref model: {missing[0]} is missing.")
        settings = read_settings(files[SETTINGS_FILE], origin)
        with parsing(TOKENIZER_FILE, origin):
            tokenizer = Tokenizer.from_buffer(files[TOKENIZER_FILE])
        with parsing(WEIGHTS_FILE, origin):
            tensors = safetensors.numpy.load(files[WEIGHTS_FILE])
        return cls(settings, tokenizer, tensors, {stage: files[f"{stage}.onnx"] for stage in STAGES})


@contextmanager
def parsing(name: str, origin: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the parsers' errors share no narrower class
        raise ModelError(f"{origin} can't be used: {name} is damaged or not from e2e_coref ({error!r}).") from error


def read_settings(content: bytes, origin: str) -> Settings:
    with parsing(SETTINGS_FILE, origin):
        data = json.loads(content)
        if (version := data.pop("format_version")) <= FORMAT_VERSION:
            return Settings.from_dict(data)
    raise ModelError(f"{origin} has model format {version}. Upgrade spacy-e2e-coref to load it.")


def read_files(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in FILES if (folder / name).is_file()}


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
