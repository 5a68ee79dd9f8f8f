"""Let a stopped `spacy train` go on where it was."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from spacy.language import Language

from ..component import CorefResolver


@dataclass
class Resume:
    """A `before_update` callback that saves the float weights and the optimizer's state, and restores them.

    spaCy always counts from step 0, so a resumed run passes over the batches that it has learned from.
    That keeps the order of the data, the schedule and `max_steps` as in a run that never stopped.
    """

    path: Path | None
    every: int
    _resumed_step: int = field(default=0, init=False)

    def __call__(self, nlp: Language, info: dict[str, Any]) -> None:
        if self.path is None:
            return
        step = info["step"]
        (pipe,) = (pipe for _, pipe in nlp.pipeline if isinstance(pipe, CorefResolver))
        if step == 0 and self.path.exists():
            self._resumed_step = restore_state(pipe, self.path)
        elif step > self._resumed_step and (step % self.every == 0 or step == nlp.config["training"]["max_steps"]):
            save_state(pipe, self.path, step)
        pipe.is_replaying = step < self._resumed_step


def save_state(pipe: CorefResolver, path: Path, step: int) -> None:
    shim = pipe.model.shim
    network, settings = shim.network(), shim.settings
    frozen = {name for name, parameter in network.named_parameters() if not parameter.requires_grad}
    state = {
        "step": step,
        "settings": {"language": settings.language, "side_tasks": settings.side_tasks},
        "weights": {name: tensor for name, tensor in network.state_dict().items() if name not in frozen},
        "optimizer": shim.torch_optimizer().state_dict(),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, unfinished := path.with_suffix(".partial"))
    unfinished.replace(path)


def restore_state(pipe: CorefResolver, path: Path) -> int:
    shim = pipe.model.shim
    state = torch.load(path, weights_only=True, map_location="cpu")
    try:
        shim.network().load_state_dict(shim.network().state_dict() | state["weights"])
    except RuntimeError as error:
        raise ValueError(f"{path} is from a run with another model. Delete it, or choose another path.") from error
    shim.torch_optimizer().load_state_dict(state["optimizer"])
    shim.change_settings(**state["settings"])
    shim.weights_changed()
    return state["step"]
