"""The `e2e_coref` pipe."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Optimizer

from .annotations import write_clusters
from .gold import CLUSTERS_KEY, from_doc, gold_clusters
from .models.clusters import predicted_clusters, predicted_word_classes
from .models.span_ranking import Prediction, SpanRankingModel
from .nn.checkpoint import read_files, write_files

_SAMPLE_DOCS = 200


class CorefResolver(TrainablePipe):
    """Finds the mentions in a Doc that refer to the same thing."""

    model: SpanRankingModel

    def __init__(
        self,
        vocab: Vocab,
        model: SpanRankingModel,
        name: str = "e2e_coref",
        *,
        threshold: float = 0.0,
        singletons: bool = False,
        spans_key: str | None = None,
        scorer: Callable[..., dict[str, Any]] | None = None,
    ) -> None:
        if not 0 <= threshold <= 1:
            raise ValueError(f"The threshold is a probability from 0 to 1, not {threshold}.")
        super().__init__(vocab, model, name)
        self.threshold, self.singletons, self.spans_key, self.scorer = threshold, singletons, spans_key, scorer
        self.is_replaying = False  # while a resumed run passes over the steps that it has already taken

    def predict(self, docs: Iterable[Doc]) -> list[Prediction | None]:
        return self.model.predict(list(docs))

    def set_annotations(self, docs: Iterable[Doc], predictions: Sequence[Prediction | None]) -> None:
        for doc, prediction in zip(docs, predictions, strict=True):
            if prediction is None:
                write_clusters(doc, [], b"")
            else:
                clusters = predicted_clusters(prediction, threshold=self.threshold, singletons=self.singletons)
                write_clusters(doc, clusters, predicted_word_classes(prediction))

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None) -> None:
        """Give an empty model its encoder and a random head. A model that has weights keeps them."""
        if self.model.shim.is_empty:
            self.model.initialize(X=[example.predicted for example in islice(get_examples(), _SAMPLE_DOCS)])

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if self.is_replaying:
            return losses
        examples = list(examples)
        validate_examples(examples, "CorefResolver.update")
        labelled = []
        for example in examples:
            if (clusters := gold_clusters(example.reference)) is None:
                warnings.warn(f"{self.name} learns nothing from Docs without doc.spans[{CLUSTERS_KEY!r}].", stacklevel=1)
            elif example.predicted.text != example.reference.text:
                raise ValueError(f"An example's two Docs differ in their text, which starts {example.text[:40]!r}.")
            else:
                labelled.append((example.predicted, from_doc(example.reference, clusters)))
        losses[self.name] += self.model.learn(labelled, drop)[0]
        if sgd:
            self.finish_update(sgd)
        return losses

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        if "model" not in exclude:
            write_files(self.model.shim.checkpoint().to_files(), Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "CorefResolver":
        if "model" not in exclude:
            self.model.shim.from_files(read_files(Path(path)), str(path))
        return self
