"""Holds a system for Thinc, which saves it, moves it between devices and steps its optimizer."""

import multiprocessing
import pickle
import threading
from collections import defaultdict
from multiprocessing.reduction import ForkingPickler
from typing import Any

import srsly
import torch
from thinc.api import Optimizer, PyTorchShim, get_torch_default_device

from ..nn.checkpoint import Checkpoint
from .catalogue import system_class
from .sources import read_source
from .system import System
from .transformer import change_encoder


class SystemShim(PyTorchShim):
    """Starts from a new system, or from the name of saved weights, which load on first use."""

    def __init__(self, start: System[Any] | str, encoder_changes: dict[str, Any] | None = None) -> None:
        super().__init__(None)
        self._system, self._encoder_changes = start, encoder_changes
        self._target_device = get_torch_default_device()
        self._lock = threading.RLock()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.RLock())

    @property
    def is_empty(self) -> bool:
        return not isinstance(self._system, str) and self._system.is_empty

    @property
    def system(self) -> System[Any]:
        if multiprocessing.parent_process() and torch.get_num_threads() > 1:
            torch.set_num_threads(1)  # OpenMP's pool deadlocks after a fork, and all use of torch starts here
        with self._lock:
            if isinstance(self._system, str):
                return self.load(read_source(self._system), self._encoder_changes)
            return self._system

    def load(self, checkpoint: Checkpoint, encoder_changes: dict[str, Any] | None = None) -> System[Any]:
        system = system_class(checkpoint).load(checkpoint)
        if encoder_changes:
            change_encoder(system, encoder_changes)
        system.to_device(self._target_device)
        self._system, self._optimizer = system, None
        return system

    def torch_optimizer(self) -> torch.optim.Optimizer:
        if self._optimizer is None:
            by_factor = defaultdict(list)
            for name, parameter in self.system.network().named_parameters():
                if parameter.requires_grad:
                    by_factor[self.system.learn_rate_factor(name)].append(parameter)
            groups = [{"params": parameters, "factor": factor} for factor, parameters in sorted(by_factor.items())]
            self._optimizer = torch.optim.AdamW(groups, fused=True)
        return self._optimizer

    def finish_update(self, optimizer: Optimizer) -> None:
        """Take the settings of Thinc's Adam, but step with torch's, which is several times faster."""
        if isinstance(self._system, str) or not (parameters := self._system.parameters_with_gradients()):
            return
        adam = self.torch_optimizer()
        for group in adam.param_groups:
            group["lr"] = optimizer.learn_rate * group["factor"]
            group.update(betas=(optimizer.b1, optimizer.b2), eps=optimizer.eps, weight_decay=optimizer.L2)
        if optimizer.grad_clip:
            torch.nn.utils.clip_grad_norm_(parameters, optimizer.grad_clip, foreach=True)
        adam.step()
        adam.zero_grad()
        self._system.weights_changed()

    def to_device(self, device_type: str, device_id: int) -> None:
        self._target_device = torch.device("cpu") if device_type == "cpu" else torch.device("cuda", device_id)
        if not isinstance(self._system, str):
            self._system.to_device(self._target_device)

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps(self.system.to_files())

    def from_bytes(self, bytes_data: bytes) -> "SystemShim":
        self.load(Checkpoint(srsly.msgpack_loads(bytes_data), "The serialised pipeline"))
        return self


# A new process gets a plain copy. torch would pass a file descriptor for each tensor, and a fork server takes 256.
ForkingPickler.register(SystemShim, lambda shim: (pickle.loads, (pickle.dumps(shim),)))
