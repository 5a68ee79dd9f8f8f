"""Let a stopped `spacy train` go on where it was."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from spacy.language import Language

from ..component import CorefResolver, resolver_of
from ..formats.output import replacing


@dataclass
class Resume:
    """A `before_update` callback that saves the float weights and the optimizer's state, and restores them.

    spaCy always counts from step 0, so a resumed run passes over the batches that it has learned from.
    That keeps the order of the data, the schedule and `max_steps` as in a run that never stopped.
    """

    path: Path | None
    every: int
    _resumed_step: int = field(default=0, init=False)
    _random_state: torch.Tensor | None = field(default=None, init=False)

    def __call__(self, nlp: Language, info: dict[str, Any]) -> None:
        if self.path is None:
            return
        step = info["step"]
        pipe = resolver_of(nlp)
        if step == 0 and self.path.exists():
            state = restore_state(pipe, self.path)
            self._resumed_step, self._random_state = state["step"], state.get("random")
        elif step > self._resumed_step and (step % self.every == 0 or step == nlp.config["training"]["max_steps"]):
            save_state(pipe, self.path, step)
        pipe.is_replaying = step < self._resumed_step
        if step == self._resumed_step and self._random_state is not None:
            torch.set_rng_state(self._random_state)


def trained_weights(network: torch.nn.Module) -> dict[str, torch.Tensor]:
    frozen = {name for name, parameter in network.named_parameters() if not parameter.requires_grad}
    return {name: tensor for name, tensor in network.state_dict().items() if name not in frozen}


def save_state(pipe: CorefResolver, path: Path, step: int) -> None:
    shim = pipe.model.shim
    settings = shim.settings
    state = {
        "step": step,
        "random": torch.get_rng_state(),
        "settings": {"language": settings.language, "side_tasks": settings.side_tasks},
        "weights": trained_weights(shim.network()),
        "optimizer": shim.torch_optimizer().state_dict(),
    }
    with replacing(path) as file:
        torch.save(state, file)


def restore_state(pipe: CorefResolver, path: Path) -> dict[str, Any]:
    shim = pipe.model.shim
    state = torch.load(path, weights_only=True, map_location="cpu")
    try:
        shim.network().load_state_dict(shim.network().state_dict() | state["weights"])
    except RuntimeError as error:
        raise ValueError(f"{path} is from a run with another model. Delete it, or choose another path.") from error
    shim.torch_optimizer().load_state_dict(state["optimizer"])
    shim.change_settings(**state["settings"])
    shim.weights_changed()
    return state
