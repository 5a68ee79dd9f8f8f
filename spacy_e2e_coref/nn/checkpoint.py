"""A trained model as files. None of them can hold code."""

import json
from collections.abc import Mapping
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
        name = SETTINGS_FILE
        try:
            data = json.loads(files[name])
            if (version := data.pop("format_version")) > FORMAT_VERSION:
                raise ModelError(f"{origin} has model format {version}. Upgrade spacy-e2e-coref to load it.")
            settings = Settings.from_dict(data)
            tokenizer = Tokenizer.from_buffer(files[name := TOKENIZER_FILE])
            tensors = safetensors.numpy.load(files[name := WEIGHTS_FILE])
            graphs = {}
            for stage in STAGES:
                graphs[stage] = files[name := f"{stage}.onnx"]
        except ModelError:
            raise
        except Exception as error:  # the parsers' errors share no narrower class
            cause = f"is damaged or not ours ({error!r})" if name in files else "is missing"
            raise ModelError(f"{origin} is no whole e2e_coref model: {name} {cause}.") from error
        return cls(settings, tokenizer, tensors, graphs)


def read_files(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in FILES if (folder / name).is_file()}


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
