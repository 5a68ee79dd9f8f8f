"""Models that ship as adapters and a head, on base weights from the Hugging Face hub."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

from ..nn.checkpoint import WEIGHTS_FILE, Checkpoint, ModelError
from ..nn.int8 import Tensors, quantize
from ..nn.settings import TransformerSettings
from .system import System

BASE_FILE = "base.json"
_BASE_WEIGHTS = "model.safetensors"


def adapter_files(name: str, trained: Mapping[str, torch.Tensor]) -> dict[str, bytes]:
    """To go with a model's other files: only the `trained` tensors, and a record of the base that they need."""
    folder = _download(name, None)
    base = {"name": name, "revision": folder.name, "sha256": _digest(folder / _BASE_WEIGHTS)}
    weights = safetensors.torch.save({key: tensor.half().contiguous() for key, tensor in trained.items()})
    return {WEIGHTS_FILE: weights, BASE_FILE: json.dumps(base, indent=1).encode()}


def merge_with_base(adapters: Tensors, settings: TransformerSettings, checkpoint: Checkpoint) -> Tensors:
    from ..nn.building import new_network

    with checkpoint.open(BASE_FILE) as content:
        base = json.loads(content)
        name, revision, expected = base["name"], base["revision"], base["sha256"]
    downloaded = _download(name, revision)
    if _digest(downloaded / _BASE_WEIGHTS) != expected:
        raise ModelError(
            f"{downloaded / _BASE_WEIGHTS} is not the file that this model was trained on. "
            f"Delete {downloaded.parent.parent} to download it again."
        )
    settings = replace(settings, encoder=replace(settings.encoder, name=str(downloaded)))
    with torch.random.fork_rng(devices=[]):
        network, _, _ = new_network(settings)
    network.load_state_dict(network.state_dict() | {key: torch.tensor(array) for key, array in adapters.items()})
    return quantize(network, settings)


def load_adapters(system: System[Any], checkpoint: Checkpoint) -> None:
    """Go on from a bundle, with its adapters still apart from the base. The system may have more layers."""
    if BASE_FILE not in checkpoint.files:
        raise ModelError(f"{checkpoint.origin} has no adapters. Make such a folder with `tune --bundle --state`.")
    network, base = system.network(), checkpoint.settings(TransformerSettings).encoder.name
    with checkpoint.open(WEIGHTS_FILE) as content:
        trained = safetensors.torch.load(content)
    own = network.state_dict()
    fits = all(key in own and own[key].shape == tensor.shape for key, tensor in trained.items())
    if not fits or system.settings.encoder.name != base:
        raise ModelError(
            f"{checkpoint.origin} does not fit this model, which needs its encoder ({base}), "
            "adapter rank and head sizes, and at least as many layers."
        )
    network.load_state_dict(own | trained)


def _download(name: str, revision: str | None) -> Path:
    """The hub's client shows progress, and with a pinned revision goes online only for what its cache lacks."""
    from huggingface_hub import hf_hub_download

    try:
        for file in ("config.json", "tokenizer_config.json", "tokenizer.json", _BASE_WEIGHTS):
            path = hf_hub_download(name, file, revision=revision)
    except Exception as error:  # the client passes on its HTTP library's errors
        raise ModelError(
            f"This model needs {name} from huggingface.co once, and could not get it. Go online and try again, "
            f'copy over a pipeline that was saved with nlp.to_disk(), or use the "fast" model. ({error})'
        ) from error
    return Path(path).parent


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
