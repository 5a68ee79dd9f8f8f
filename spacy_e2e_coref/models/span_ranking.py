"""The span ranker as a Thinc model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ..document import Document, Mention
from ..language import Lexicon, lexicon_for
from ..nn.checkpoint import ModelError
from ..nn.inference import Ranking, rank
from ..nn.losses import UNKNOWN
from ..nn.settings import Settings
from .alignment import align
from .features import Reading
from .shim import SpanRankerShim

_ANY_LANGUAGE = "xx"


@dataclass(frozen=True)
class Prediction:
    reading: Reading
    ranking: Ranking
    settings: Settings
    lexicon: Lexicon


class SpanRankingModel(Model[Sequence[Doc], list[Prediction | None]]):
    """Predicts None for a Doc without words."""

    __slots__ = ()

    def __init__(self, shim: SpanRankerShim) -> None:
        super().__init__("e2e_coref.span_ranker", _forward, init=_initialize, shims=[shim])

    @property
    def shim(self) -> SpanRankerShim:
        shim = self.shims[0]
        assert isinstance(shim, SpanRankerShim)
        return shim

    def read(self, doc: Doc) -> Reading | None:
        language = self.shim.settings.language
        if self.shim.settings.trained and language != doc.lang_ and _ANY_LANGUAGE not in (language, doc.lang_):
            raise ModelError(
                f"This e2e_coref model was trained on {language!r} text, but the pipeline's language is "
                f"{doc.lang_!r}. Train a model for that language with `spacy train`, and name its folder in "
                'config={"model": {"source": ...}}.'
            )
        return self.shim.reader().read(doc)

    def rank(self, reading: Reading, *, given: Sequence[Mention] | None = None) -> Prediction:
        settings, runtime, spans = self.shim.settings, self.shim.runtime(), None
        if given is not None:
            starts, ends = np.array(given, np.int64).reshape(-1, 2).T
            firsts, lasts = reading.starts.searchsorted(starts), reading.ends.searchsorted(ends, "right") - 1
            spans = np.unique(np.stack([firsts, lasts], axis=1), axis=0)
        ranking = rank(runtime, settings, reading.words, given=spans)
        return Prediction(reading, ranking, settings, lexicon_for(settings.language))

    def learn(self, labelled: Iterable[tuple[Doc, Document]], dropout: float) -> tuple[float, int]:
        """Add up gradients. Returns the loss, and how many gold mentions the model can't represent."""
        batch, missed, tasks = [], 0, set(self.shim.settings.side_tasks)
        for doc, gold in labelled:
            if not self.shim.settings.trained:
                self.shim.change_settings(language=doc.lang_)
            if reading := self.read(doc):
                targets, unaligned = align(gold, reading, self.shim.settings.head.max_span_width)
                batch.append((reading.words, targets))
                missed += unaligned
                tasks |= {task for task in ("types", "word_classes") if (getattr(targets, task) != UNKNOWN).any()}
        if not batch:
            return 0.0, 0
        self.shim.change_settings(side_tasks=tuple(sorted(tasks)))
        loss, backprop = self.shim.begin_update(batch, dropout)
        backprop()
        return loss, missed


def _forward(model: Any, docs: Sequence[Doc], is_train: bool) -> tuple[list[Prediction | None], Callable[..., None]]:
    if is_train:
        raise ValueError("Which spans are scored in training depends on the gold labels. Call `learn` with them.")
    model.shim.runtime()  # an untrained model says so whatever the text
    return [model.rank(reading) if reading else None for reading in map(model.read, docs)], lambda _: None


def _initialize(model: Any, X: Sequence[Doc] | None = None, Y: None = None) -> None:
    if model.shim.is_empty:
        model.shim.initialize([doc.text for doc in X or ()])
