"""The `e2e_coref` pipe."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc, Span
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Optimizer

from .annotations import span_group_keys, write_clusters
from .calibration import check_threshold
from .document import Document
from .extensions import register_extensions, update_span_groups
from .formats.output import write_files
from .gold import CLUSTERS_KEY, from_doc, gold_clusters
from .mention_index import require_index
from .models.adapters import load_adapters
from .models.clusters import predicted_clusters, predicted_word_classes
from .models.explanation import explain
from .models.model import CorefModel, Prediction
from .models.sources import read_source
from .nn.checkpoint import Checkpoint
from .nn.inference import map_ahead
from .render.page import Explanations

MAX_CHARACTERS = 10_000_000  # five times a very long novel
_SAMPLE_DOCS = 200
_UNALIGNED = (
    "Some gold mentions are too wide or off token boundaries, and can't be learned. `e2e-coref check` counts them."
)


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise ValueError(
            f"a text may have at most {MAX_CHARACTERS:,} characters, which keeps memory to a few gigabytes, "
            f"and this one has {characters:,}; split it into parts"
        )


class CorefResolver(TrainablePipe):
    """Finds the mentions in a Doc that refer to the same thing."""

    model: CorefModel

    def __init__(
        self,
        vocab: Vocab,
        model: CorefModel,
        name: str = "e2e_coref",
        *,
        threshold: float = 0.0,
        singletons: bool = False,
        spans_key: str | None = None,
        scorer: Callable[..., dict[str, Any]] | None = None,
    ) -> None:
        check_threshold(threshold)
        super().__init__(vocab, model, name)
        self.threshold, self.singletons, self.spans_key, self.scorer = threshold, singletons, spans_key, scorer
        register_extensions()

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Lazy, and a Doc to each thread. Batches would gain nothing, so `batch_size` is not used."""

        def process(doc: Doc) -> Doc | None:
            try:
                self.set_annotations([doc], self.predict([doc]))
            except Exception as error:
                self.get_error_handler()(self.name, self, [doc], error)
                return None
            return doc

        self.model.system.prepare()
        yield from (doc for doc in map_ahead(process, stream, self.model.system.workers()) if doc is not None)

    def cluster_mentions(self, doc: Doc, mentions: Iterable[Span]) -> Doc:
        """Cluster exactly these mentions, in place of those that the model would find."""
        spans = list(mentions)
        if any(span.doc is not doc or not span.text.strip() for span in spans):
            raise ValueError("Each mention must be a Span of this Doc that holds a word.")
        reading = self.model.read(doc)
        given = [(span.start_char, span.end_char) for span in spans]
        self.set_annotations([doc], [self.model.rank(reading, given=given) if reading else None])
        return doc

    def explain(self, doc: Doc) -> Explanations:
        """Head attention and candidate antecedents for `visualize`. Runs the network again."""
        (prediction,) = self.predict([doc])
        return explain(prediction, require_index(doc).by_span) if prediction else {}

    def predict(self, docs: Iterable[Doc]) -> list[Prediction | None]:
        docs = list(docs)
        for doc in docs:
            check_length(doc[-1].idx + len(doc[-1]) if len(doc) else 0)
        return self.model.predict(docs)

    def set_annotations(self, docs: Iterable[Doc], predictions: Sequence[Prediction | None]) -> None:
        for doc, prediction in zip(docs, predictions, strict=True):
            if prediction is None:
                write_clusters(doc, [], b"")
            else:
                clusters = predicted_clusters(prediction, threshold=self.threshold, singletons=self.singletons)
                write_clusters(doc, clusters, predicted_word_classes(prediction))
            update_span_groups(doc, {*span_group_keys(doc), *([self.spans_key] if self.spans_key else [])})

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None, adapters: str | None = None
    ) -> None:
        """Give an empty model its encoder and a random head. A model that has weights keeps them.

        `adapters` names a bundle whose adapters and head then replace the model's own.
        """
        if self.model.shim.is_empty:
            self.model.initialize(X=[example.predicted for example in islice(get_examples(), _SAMPLE_DOCS)])
        if adapters:
            load_adapters(self.model.system, read_source(adapters))
        if nlp:  # `resume_training` reads this block without filling in its variables, which our configs use
            nlp.config["training"]["optimizer"] = nlp.config.interpolate()["training"]["optimizer"]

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
        examples = list(examples)
        validate_examples(examples, "CorefResolver.update")
        labelled: list[tuple[Doc, Document | None]] = []
        for example in examples:
            if (clusters := gold_clusters(example.reference)) is None:
                warnings.warn(
                    f"{self.name} learns nothing from Docs without doc.spans[{CLUSTERS_KEY!r}].", stacklevel=1
                )
                labelled.append((example.predicted, None))
            elif example.predicted.text != example.reference.text:
                raise ValueError(f"An example's two Docs differ in their text, which starts {example.text[:40]!r}.")
            else:
                labelled.append((example.predicted, from_doc(example.reference, clusters)))
        loss, unaligned = self.model.learn(labelled, drop)
        losses[self.name] += loss
        if unaligned:  # the same words each time, so that Python shows it once
            warnings.warn(_UNALIGNED, stacklevel=1)
        if sgd:
            self.finish_update(sgd)
        return losses

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        if "model" not in exclude:
            write_files(self.model.to_files(), Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "CorefResolver":
        if "model" not in exclude:
            self.model.load(Checkpoint.read(Path(path)))
        return self


def resolver_of(nlp: Language) -> CorefResolver:
    found = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, CorefResolver)]
    if len(found) != 1:
        raise ValueError(f"Expected a pipeline with one e2e_coref component, but it has {len(found)}.")
    return found[0]
