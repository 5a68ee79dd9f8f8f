"""Let a stopped `spacy train` go on where it was."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from thinc.api import Model

from ..component import resolver_of
from ..formats.output import replacing

State = dict[str, Any]


@dataclass
class Resume:
    """A `before_update` callback that saves the latest and the best weights and the optimizer, and restores them.

    spaCy always counts from step 0, so a resumed run passes over the batches that it has learned from. That keeps
    the order of the data, the schedule and `max_steps` as in a run that never stopped. spaCy also deletes
    model-best on starting, so the best weights are put back, and it scores and saves them again.
    """

    path: Path | None
    every: int
    _training: State = field(default_factory=dict, init=False)
    _best: State | None = field(default=None, init=False)
    _stopped: State | None = field(default=None, init=False)  # until the run has caught up with it

    def __call__(self, nlp: Language, info: dict[str, Any]) -> None:
        if self.path is None:
            return
        if not (step := info["step"]):
            self._training = nlp.config.interpolate()["training"]
        if step == 0 and self.path.exists():
            self._stopped = torch.load(self.path, weights_only=True, map_location="cpu")
            if 0 < self._training["max_steps"] < self._stopped["step"]:
                raise ValueError(f"{self.path} is from step {self._stopped['step']}, which is past max_steps.")
            self._best = self._stopped.get("best")
            _start_replay(nlp, self._stopped)
        if self._stopped:
            self._replay(nlp, step, self._stopped)
        elif step:
            was_scored = (step - 1) % self._training["eval_frequency"] == 0
            is_best = was_scored and self._keep_if_best(nlp, step - 1)
            if is_best or step % self.every == 0 or step == self._training["max_steps"]:
                self._save(nlp, step, self.path)

    def _replay(self, nlp: Language, step: int, stopped: State) -> None:
        try:
            # `patience` counts from the first step with the best score, so that must not come early.
            if step == (self._best["step"] if self._best and self._training["patience"] else 0):
                _restore(nlp, self._best or stopped)
            if step == stopped["step"]:
                _restore(nlp, stopped)
                resolver_of(nlp).model.shim.torch_optimizer().load_state_dict(stopped["optimizer"])
                torch.set_rng_state(stopped["random"])
                del nlp.update
                self._stopped = None
        except (RuntimeError, KeyError) as error:
            raise ValueError(f"{self.path} is from a run with another model. Delete it, or choose another.") from error

    def _keep_if_best(self, nlp: Language, step: int) -> bool:
        scores, weights = nlp.meta["performance"], self._training["score_weights"]
        score = sum((scores.get(name) or 0.0) * weight for name, weight in weights.items() if weight)
        if self._best and score < self._best["score"]:
            return False
        self._best = _snapshot(nlp, step) | {"score": float(score)}
        return True

    def _save(self, nlp: Language, step: int, path: Path) -> None:
        model = resolver_of(nlp).model
        state = _snapshot(nlp, step) | {
            "random": torch.get_rng_state(),
            "settings": {"language": model.system.settings.language, "side_tasks": model.system.settings.side_tasks},
            "optimizer": model.shim.torch_optimizer().state_dict(),
            "best": self._best,
        }
        with replacing(path) as file:
            torch.save(state, file)


def trained_weights(network: torch.nn.Module) -> dict[str, torch.Tensor]:
    frozen = {name for name, parameter in network.named_parameters() if not parameter.requires_grad}
    return {name: tensor.clone() for name, tensor in network.state_dict().items() if name not in frozen}


def _start_replay(nlp: Language, stopped: State) -> None:
    def pass_over(examples: Any, *, losses: dict[str, float], **_: Any) -> None:
        losses.update(dict.fromkeys(nlp.pipe_names, 0.0))

    vars(nlp)["update"] = pass_over  # a callback has no other way to skip a batch
    resolver_of(nlp).model.system.change_settings(trained=True, **stopped["settings"])


def _other_models(nlp: Language) -> dict[str, Model]:
    """What else learns in this run, such as a shared transformer. Its optimizer starts anew after a stop."""
    resolver, frozen = resolver_of(nlp), nlp.config["training"]["frozen_components"]
    pipes = ((name, pipe) for name, pipe in nlp.pipeline if isinstance(pipe, TrainablePipe) and name not in frozen)
    return {
        name: model
        for name, pipe in pipes
        for model in (resolver.model.layers if pipe is resolver else [pipe.model])
        if isinstance(model, Model)
    }


def _snapshot(nlp: Language, step: int) -> State:
    others = {name: model.to_bytes() for name, model in _other_models(nlp).items()}
    return {"step": step, "weights": trained_weights(resolver_of(nlp).model.system.network()), "others": others}


def _restore(nlp: Language, snapshot: State) -> None:
    system = resolver_of(nlp).model.system
    system.network().load_state_dict(system.network().state_dict() | snapshot["weights"])
    system.weights_changed()
    for name, model in _other_models(nlp).items():
        model.from_bytes(snapshot["others"][name])
