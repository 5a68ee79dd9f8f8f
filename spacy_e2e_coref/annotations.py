"""The only code that knows how a Doc stores clusters.

Each mention is one entry of `doc.user_data`, keyed like a Span extension. spaCy keys those by
character offsets and moves them along in `Doc.from_docs` and `Span.as_doc`, and retokenizing leaves
them alone. Span groups survive none of this. One more entry marks that the component ran.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, SpanGroup

FORMAT_VERSION = 1
_MENTION, _MARKER = "e2e_coref_mention", "e2e_coref"
_GROUP_ATTR = "e2e_coref"


class StoredMention(NamedTuple):
    """Offsets count characters."""

    start: int
    end: int
    score: float = 1.0  # the probability that it belongs to its cluster
    anchor: float = 1.0  # the probability that the cluster's main mention names it rightly
    type: str = ""
    head: int | None = None


def write_clusters(doc: Doc, clusters: Iterable[Sequence[StoredMention]], word_classes: bytes | None = None) -> None:
    """Replace the Doc's clusters. `word_classes` has a byte for each character; None keeps those already there."""
    word_classes = read_word_classes(doc) if word_classes is None else word_classes
    for key, _ in [*_entries(doc, _MENTION), *_entries(doc, _MARKER)]:
        del doc.user_data[key]
    doc.user_data[_key(_MARKER, 0, 0)] = (FORMAT_VERSION, word_classes)
    for cluster in clusters:
        first_start, first_end = min(mention[:2] for mention in cluster)
        for start, end, score, anchor, kind, head in cluster:
            # Offsets within a value are relative, because spaCy moves only the keys.
            head = None if head is None else head - start
            value = (start - first_start, first_end - first_start, score, anchor, kind, head)
            doc.user_data[_key(_MENTION, start, end)] = value


def read_clusters(doc: Doc) -> list[list[StoredMention]] | None:
    """Mentions in text order and clusters by first mention, or None if the component never ran."""
    clusters: dict[Any, list[StoredMention]] = defaultdict(list)
    if _markers(doc):
        length = _text_length(doc)
        for (_, _, start, end), (back, first_length, score, anchor, kind, head) in _entries(doc, _MENTION):
            if start >= 0 and end <= length:  # `Span.as_doc` copies the entries outside the span too
                head = None if head is None else start + head
                clusters[start - back, first_length].append(StoredMention(start, end, score, anchor, kind, head))
    elif groups := _own_groups(doc):
        for span in groups[0]:
            clusters[span.label].append(StoredMention(span.start_char, span.end_char))
    else:
        return None
    return sorted(sorted(cluster) for cluster in clusters.values())


def read_word_classes(doc: Doc) -> bytes:
    """At each token's first character, its predicted WordClass; 0 elsewhere. They outlive assigned clusters."""
    classes = bytearray(length := _text_length(doc))
    for (_, _, offset, _), (_, stored) in _markers(doc):
        part = stored[max(0, -offset) : max(0, length - offset)]
        classes[max(0, offset) : max(0, offset) + len(part)] = part
    return bytes(classes)


def revision(doc: Doc) -> object:
    """An object that is replaced whenever clusters are written."""
    return doc.user_data.get(_key(_MARKER, 0, 0))


def write_span_group(doc: Doc, key: str, clusters: Iterable[Iterable[Span]]) -> None:
    spans = [Span(doc, m.start, m.end, label=str(i)) for i, cluster in enumerate(clusters) for m in cluster]
    doc.spans[key] = SpanGroup(doc, name=key, attrs={_GROUP_ATTR: FORMAT_VERSION}, spans=spans)


def span_group_keys(doc: Doc) -> list[str]:
    return [key for key, group in doc.spans.items() if _GROUP_ATTR in group.attrs]


def _own_groups(doc: Doc) -> list[SpanGroup]:
    return [doc.spans[key] for key in span_group_keys(doc)]


def _markers(doc: Doc) -> list[tuple[Any, Any]]:
    markers = _entries(doc, _MARKER)
    for _, (version, *_) in markers:
        if version > FORMAT_VERSION:
            raise ValueError(f"This Doc stores clusters in format {version}. Upgrade spacy-e2e-coref to read them.")
    return markers


def _key(name: str, start: int, end: int) -> Any:
    return "._.", name, start, end


def _entries(doc: Doc, name: str) -> list[tuple[Any, Any]]:
    return [(key, value) for key, value in doc.user_data.items() if isinstance(key, tuple) and key[:2] == ("._.", name)]


def _text_length(doc: Doc) -> int:
    return doc[-1].idx + len(doc[-1].text_with_ws) if len(doc) else 0
