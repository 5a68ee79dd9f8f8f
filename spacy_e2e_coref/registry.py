"""Every name that a config can use.

spaCy imports this module in every program that makes a pipeline, so each function imports what it needs.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import registry
from thinc.api import Model


@Language.factory(
    "e2e_coref",
    assigns=["doc._.coref_clusters"],
    default_config={
        "model": {"@architectures": "e2e_coref.Pretrained.v1", "source": "fast"},
        "threshold": 0.0,
        "singletons": False,
        "spans_key": None,
    },
    default_score_weights={"coref_f": 1.0, "coref_p": 0.0, "coref_r": 0.0},
)
def make_resolver(
    nlp: Language, name: str, model: Model, threshold: float, singletons: bool, spans_key: str | None
) -> Any:
    from .component import CorefResolver
    from .models.span_ranking import SpanRankingModel
    from .training.scorer import score_examples

    if not isinstance(model, SpanRankingModel):
        raise ValueError("The model of e2e_coref must be one of the e2e_coref.* architectures.")
    scorer = partial(score_examples, singletons=singletons)
    return CorefResolver(
        nlp.vocab, model, name, threshold=threshold, singletons=singletons, spans_key=spans_key, scorer=scorer
    )


@registry.architectures("e2e_coref.Pretrained.v1")
def pretrained_model(source: str = "fast", encoder: dict[str, Any] | None = None) -> Model:
    """`encoder` changes those of its settings that leave the weights' shapes alone."""
    from .models.shim import SpanRankerShim
    from .models.span_ranking import SpanRankingModel

    if fixed := (encoder or {}).keys() - {"window", "context", "learn_rate_factor"}:
        raise ValueError(
            f"A trained encoder's {min(fixed)} can't change; its window, context and learn_rate_factor can."
        )
    return SpanRankingModel(SpanRankerShim(source=source, encoder_changes=encoder))


@registry.architectures("e2e_coref.SpanRanker.v1")
def new_model(encoder: dict[str, Any], head: dict[str, Any] | None = None) -> Model:
    from .models.shim import SpanRankerShim
    from .models.span_ranking import SpanRankingModel
    from .nn.settings import EncoderSettings, HeadSettings, Settings

    settings = Settings(encoder=EncoderSettings(**encoder), head=HeadSettings(**head or {}))
    return SpanRankingModel(SpanRankerShim(settings=settings))


@registry.readers("e2e_coref.Corpus.v1")
def whole_documents(path: str | None, speakers: bool = False) -> Callable[..., Any]:
    from .training.corpus import WholeDocuments

    return WholeDocuments(path, speakers)


@registry.readers("e2e_coref.TrainingStream.v1")
def training_stream(
    path: str | None,
    excerpt_words: list[int],
    extra: dict[str, float] | None = None,
    augmentation: dict[str, float] | None = None,
    seed: int = 0,
) -> Callable[..., Any]:
    """`extra` gives other corpora, and "generated" texts, each with its words for every word from `path`."""
    from .training.corpus import TrainingStream

    if path is None:
        raise ValueError("The training corpus has no path. Pass --paths.train.")
    return TrainingStream({path: 1.0, **(extra or {})}, excerpt_words, augmentation or {}, seed)


@registry.callbacks("e2e_coref.Resume.v1")
def resume(path: str | None, every: int = 100) -> Callable[..., None]:
    from .training.resume import Resume

    return Resume(Path(path) if path else None, every)
