"""A system as a Thinc model: from Docs to ranked antecedents, and from labelled Docs to gradients."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from spacy.tokens import Doc
from thinc.api import Model, torch2xp, xp2torch

from ..document import Document, Mention
from ..nn.checkpoint import Checkpoint, ModelError
from ..nn.inference import Ranking
from ..nn.layers import set_dropout
from ..nn.losses import UNKNOWN
from ..nn.settings import Settings
from ..nn.words import Trait
from .alignment import align
from .features import Reading
from .shim import SystemShim
from .system import Batch, System

TOK2VEC_FILE = "tok2vec.msgpack"
_ANY_LANGUAGE = "xx"


@dataclass(frozen=True)
class Prediction:
    reading: Reading
    ranking: Ranking
    settings: Settings

    def offsets(self) -> list[Mention]:
        """Of the ranked spans, in characters."""
        traits = self.ranking.traits
        starts, ends = self.reading.starts[traits[:, Trait.START]], self.reading.ends[traits[:, Trait.END]]
        return list(zip(starts.tolist(), ends.tolist(), strict=True))


class CorefModel(Model[Sequence[Doc], list[Prediction | None]]):
    """Predicts None for a Doc without words. A `tok2vec` layer's vectors reach the system with each Reading."""

    __slots__ = ()

    def __init__(self, shim: SystemShim, tok2vec: Model | None = None) -> None:
        # Serialised pipelines hold this name.
        layers = [tok2vec] if tok2vec else []
        super().__init__("e2e_coref.span_ranker", _forward, init=_initialize, layers=layers, shims=[shim])
        if tok2vec:
            self.set_ref("tok2vec", tok2vec)

    @property
    def shim(self) -> SystemShim:
        shim = self.shims[0]
        assert isinstance(shim, SystemShim)
        return shim

    @property
    def system(self) -> System[Any]:
        return self.shim.system

    def read(self, doc: Doc, token_vectors: torch.Tensor | None = None) -> Reading | None:
        language = self.system.settings.language
        if self.system.settings.trained and language != doc.lang_ and _ANY_LANGUAGE not in (language, doc.lang_):
            raise ModelError(
                f"This e2e_coref model was trained on {language!r} text, but the pipeline's language is "
                f"{doc.lang_!r}. Train a model for that language with `spacy train`, and name its folder in "
                'config={"model": {"source": ...}}.'
            )
        if (reading := self.system.reader(doc.lang_).read(doc)) and self.layers:
            if token_vectors is None:
                token_vectors = xp2torch(self.layers[0].predict([doc])[0])
            return replace(reading, token_vectors=token_vectors)
        return reading

    def rank(self, reading: Reading, *, given: Sequence[Mention] | None = None) -> Prediction:
        self.system.prepare()
        spans = None
        if given is not None:
            starts, ends = np.array(given, np.int64).reshape(-1, 2).T
            firsts, lasts = reading.starts.searchsorted(starts), reading.ends.searchsorted(ends, "right") - 1
            spans = np.unique(np.stack([firsts, lasts], axis=1), axis=0)
        return Prediction(reading, self.system.rank(reading, spans), self.system.settings)

    def learn(self, labelled: Sequence[tuple[Doc, Document | None]], dropout: float) -> tuple[float, int]:
        """Add up gradients. Returns the loss, and how many gold mentions the model can't represent.

        Docs without labels are needed too, since a listener must be given its component's whole batch.
        """
        system, batch, missed = self.system, [], 0
        outputs, backprop = self.layers[0].begin_update([doc for doc, _ in labelled]) if self.layers else ([], None)
        vectors = [xp2torch(output, requires_grad=True) for output in outputs]
        for i, (doc, gold) in enumerate(labelled):
            if not system.settings.trained:
                system.change_settings(language=doc.lang_)
            if gold and (reading := self.read(doc, vectors[i] if vectors else None)):
                targets, unaligned = align(gold, reading, system.max_span_width)
                batch.append((reading, targets))
                missed += unaligned
        loss = self._backward(batch, dropout) if batch else 0.0
        if backprop:
            backprop([torch2xp(torch.zeros_like(own) if own.grad is None else own.grad) for own in vectors])
        return loss, missed

    def _backward(self, batch: Batch, dropout: float) -> float:
        system, network = self.system, self.system.network()
        taught = {task for task in system.side_tasks for _, gold in batch if (getattr(gold, task) != UNKNOWN).any()}
        system.change_settings(side_tasks=tuple(sorted(taught.union(system.settings.side_tasks))))
        set_dropout(network, dropout)
        network.train()
        try:
            loss = system.loss(batch)
        finally:
            network.eval()
        if loss.requires_grad:  # a text may have no mention to learn from
            loss.backward()
        return loss.item()

    def to_files(self) -> dict[str, bytes]:
        return self.system.to_files() | ({TOK2VEC_FILE: self.layers[0].to_bytes()} if self.layers else {})

    def load(self, checkpoint: Checkpoint) -> None:
        self.shim.load(checkpoint)
        for layer in self.layers:
            with checkpoint.open(TOK2VEC_FILE) as content:
                layer.from_bytes(content)


def _forward(model: Any, docs: Sequence[Doc], is_train: bool) -> tuple[list[Prediction | None], Callable[..., None]]:
    if is_train:
        raise ValueError("Which spans are scored in training depends on the gold labels. Call `learn` with them.")
    model.system.prepare()  # an untrained model says so whatever the text
    return [model.rank(reading) if reading else None for reading in map(model.read, docs)], lambda _: None


def _initialize(model: Any, X: Sequence[Doc] | None = None, Y: None = None) -> None:
    if model.shim.is_empty:
        for layer in model.layers:
            layer.initialize(X=X)
        model.system.initialize([reading for reading in map(model.read, X or ()) if reading])
