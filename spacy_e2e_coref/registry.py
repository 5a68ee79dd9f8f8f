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
    from .models.model import CorefModel
    from .training.scorer import score_examples

    if not isinstance(model, CorefModel):
        raise ValueError("The model of e2e_coref must be one of the e2e_coref.* architectures.")
    scorer = partial(score_examples, singletons=singletons)
    return CorefResolver(
        nlp.vocab, model, name, threshold=threshold, singletons=singletons, spans_key=spans_key, scorer=scorer
    )


def _new_model(system: str, settings: dict[str, Any], tok2vec: Model | None = None) -> Model:
    from .models.catalogue import SYSTEMS
    from .models.model import CorefModel
    from .models.shim import SystemShim
    from .nn.settings import parse_settings

    kind = SYSTEMS[system]
    return CorefModel(SystemShim(kind(parse_settings(kind.settings_class, settings))), tok2vec)


@registry.architectures("e2e_coref.Pretrained.v1")
def pretrained_model(source: str = "fast", encoder: dict[str, Any] | None = None) -> Model:
    """`encoder` changes those of its settings that leave the weights' shapes alone."""
    from .models.model import CorefModel
    from .models.shim import SystemShim

    if fixed := (encoder or {}).keys() - {"window", "context", "learn_rate_factor"}:
        raise ValueError(
            f"A trained encoder's {min(fixed)} can't change; its window, context and learn_rate_factor can."
        )
    return CorefModel(SystemShim(source, encoder))


@registry.architectures("e2e_coref.SpanRanker.v1")
def span_ranker(encoder: dict[str, Any], head: dict[str, Any] | None = None) -> Model:
    return _new_model("transformer", {"encoder": encoder, "head": head or {}})


@registry.architectures("e2e_coref.Listener.v1")
def listener(tok2vec: Model, head: dict[str, Any] | None = None, learn_rate_factor: float = 1.0) -> Model:
    return _new_model("listener", {"head": head or {}, "learn_rate_factor": learn_rate_factor}, tok2vec)


@registry.architectures("e2e_coref.Lee2017.v1")
def lee2017(settings: dict[str, Any] | None = None) -> Model:
    return _new_model("lee2017", settings or {})


@registry.architectures("e2e_coref.Ensemble.v1")
def ensemble(members: list[str]) -> Model:
    return _new_model("ensemble", {"members": members})


@registry.architectures("e2e_coref.Rules.v1")
def rules() -> Model:
    return _new_model("rules", {"trained": True})


@registry.architectures("e2e_coref.MentionPair.v1")
def mention_pair(scorer: str = "features", antecedents: int = 150) -> Model:
    return _new_model("mention_pair", {"scorer": scorer, "antecedents": antecedents, "decoding": "closure"})


@registry.architectures("e2e_coref.MentionRanking.v1")
def mention_ranking(scorer: str = "features", antecedents: int = 150) -> Model:
    return _new_model("mention_ranking", {"scorer": scorer, "antecedents": antecedents})


@registry.architectures("e2e_coref.EntityClustering.v1")
def entity_clustering(scorer: str = "features", antecedents: int = 150) -> Model:
    return _new_model("entity_clustering", {"scorer": scorer, "antecedents": antecedents})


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


@registry.readers("e2e_coref.Tags.v1")
def tags(path: str | None) -> list[str]:
    from .training.corpus import corpus_tags

    return corpus_tags(path)


@registry.callbacks("e2e_coref.Resume.v1")
def resume(path: str | None, every: int = 100) -> Callable[..., None]:
    from .training.resume import Resume

    return Resume(Path(path) if path else None, every)
