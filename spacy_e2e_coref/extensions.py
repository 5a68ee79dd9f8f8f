"""The `coref_*` extensions of Doc, Span and Token. Getters are module-level so that they can be pickled."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span, Token

from . import annotations
from .annotations import StoredMention
from .cluster import Cluster
from .document import Mention
from .mention_index import mention_index, require_index
from .render.resolution import resolve
from .spans import covering_span


def register_extensions() -> None:
    """Adding the component does this. Call it yourself to read stored Docs without one."""
    # Other coreference packages use some of these names too; the setter takes what they write.
    Doc.set_extension("coref_clusters", getter=get_clusters, setter=set_clusters, force=True)
    Doc.set_extension("has_coref", getter=has_coref, force=True)
    Doc.set_extension("coref_resolved", getter=get_resolved, force=True)
    Span.set_extension("coref_cluster", getter=get_span_cluster, force=True)
    Span.set_extension("coref_score", getter=get_span_score, force=True)
    Span.set_extension("coref_type", getter=get_span_type, force=True)
    Span.set_extension("coref_head", getter=get_span_head, force=True)
    Token.set_extension("coref_clusters", getter=get_token_clusters, force=True)


def get_clusters(doc: Doc) -> list[Cluster] | None:
    index = mention_index(doc)
    return None if index is None else [Cluster(doc, index, i) for i in range(len(index.clusters))]


def set_clusters(doc: Doc, clusters: Iterable[Iterable[Span | Mention]]) -> None:
    """Mentions are Spans or character offsets. They count as certain, and keep a type and head already known."""
    index = mention_index(doc)
    known = index.by_span if index else {}
    stored: list[list[StoredMention]] = []
    seen: set[Mention] = set()
    for cluster in clusters:
        spans = sorted({_offsets(doc, mention) for mention in cluster})
        if repeated := seen.intersection(spans):
            start, end = min(repeated)
            raise ValueError(f"{doc.text[start:end]!r} at character {start} is in two clusters; it can be in only one.")
        seen.update(spans)
        if spans:
            stored.append(
                [known[s][1]._replace(score=1.0, anchor=1.0) if s in known else StoredMention(*s) for s in spans]
            )
    annotations.write_clusters(doc, stored)
    update_span_groups(doc, annotations.span_group_keys(doc))


def update_span_groups(doc: Doc, keys: Iterable[str]) -> None:
    for key in keys:
        annotations.write_span_group(doc, key, get_clusters(doc) or ())


def _offsets(doc: Doc, mention: Span | Mention) -> Mention:
    span = covering_span(doc, *mention) if isinstance(mention, tuple | list) else mention
    if not isinstance(span, Span) or span.doc is not doc or not len(span):
        raise ValueError(f"A mention must be a Span of this Doc with at least one token, not {mention!r}.")
    return span.start_char, span.end_char


def has_coref(doc: Doc) -> bool:
    index = mention_index(doc)
    return bool(index and index.clusters)


def get_resolved(doc: Doc) -> str | None:
    return None if mention_index(doc) is None else resolve(doc).text


def get_span_cluster(span: Span) -> Cluster | None:
    return Cluster(span.doc, require_index(span.doc), found[0]) if (found := _find(span)) else None


def get_span_score(span: Span) -> float | None:
    return mention.score if (mention := _stored(span)) else None


def get_span_type(span: Span) -> str | None:
    return (mention.type or None) if (mention := _stored(span)) else None


def get_span_head(span: Span) -> Token | None:
    if (mention := _stored(span)) is None or mention.head is None:
        return None
    return covering_span(span.doc, mention.head, mention.head + 1)[0]


def _stored(span: Span) -> StoredMention | None:
    return found[1] if (found := _find(span)) else None


def _find(span: Span) -> tuple[int, StoredMention] | None:
    index = mention_index(span.doc)
    return index.by_span.get((span.start_char, span.end_char)) if index else None


def get_token_clusters(token: Token) -> list[Cluster] | None:
    index = mention_index(token.doc)
    return None if index is None else [Cluster(token.doc, index, i) for i in index.clusters_at(token.idx)]
