"""Labelled Documents as spaCy Docs, and back. All labels are span groups, which any DocBin keeps."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab

from .document import Document, Mention, Phrase, Token, Turn
from .spans import covering_span

CLUSTERS_KEY = "coref"  # labelled by cluster; an empty group means no clusters, a missing one no annotation
PHRASES_KEY = "coref_phrases"  # labelled by entity type
SPEAKERS_KEY = "coref_speakers"  # labelled by speaker
_GROUP_PER_CLUSTER = re.compile(r"coref_clusters_\d+")  # spacy-experimental's


def with_tokens(document: Document, nlp: Language) -> Document:
    """Tokenize what the document's own tokens leave out, and split tokens wherever a label starts or ends."""
    tokens = {token.start: token for token in reversed(document.tokens)}
    if sum(token.end - token.start for token in tokens.values()) < len("".join(document.text.split())):
        guessed = (Token(token.idx, token.idx + len(token)) for token in nlp.tokenizer(document.text))
        tokens = {token.start: token for token in guessed if not document.text[token.start].isspace()} | tokens
    labels: tuple[Any, ...] = (
        *(m for cluster in document.clusters for m in cluster),
        *document.phrases,
        *document.turns,
    )
    cuts = sorted({cut for span in (*tokens.values(), *labels, *document.sentences) for cut in (span[0], span[1])})
    pieces = [(start, end) for start, end in pairwise(cuts) if not document.text[start:end].isspace()]
    return replace(document, tokens=[Token(start, end, *tokens.get(start, Token(0, 0))[2:]) for start, end in pieces])


def to_doc(document: Document, nlp: Language) -> Doc:
    document = with_tokens(document, nlp)
    doc = _tokens_to_doc(document, nlp.vocab)

    def group(spans: Iterable[tuple[int, int, str]], **attrs: object) -> SpanGroup:
        found = [covering_span(doc, *span) for span in spans]
        return SpanGroup(doc, attrs=attrs, spans=found)

    mentions = ((*mention, str(i)) for i, cluster in enumerate(document.clusters) for mention in cluster)
    doc.spans[CLUSTERS_KEY] = group(mentions, name=document.name, genre=document.genre, coverage=document.coverage)
    if document.phrases:
        doc.spans[PHRASES_KEY] = group((p[:3] for p in document.phrases), heads=[p.head for p in document.phrases])
    if document.turns:
        doc.spans[SPEAKERS_KEY] = group(document.turns)
    return doc


def _tokens_to_doc(document: Document, vocab: Vocab) -> Doc:
    text = document.text
    tokens: list[Token] = []
    spaces: list[bool] = []
    position = 0
    for token in (*document.tokens, Token(len(text), len(text))):
        if position < token.start:
            tokens.append(Token(position, token.start))
            spaces.append(False)
        if token.start < token.end:
            tokens.append(token)
            spaces.append(text.startswith(" ", token.end))
            position = token.end + spaces[-1]
    starts = {start for start, _ in document.sentences}
    is_tagged = any(token.pos or token.tag for token in tokens)
    return Doc(
        vocab,
        words=[text[token.start : token.end] for token in tokens],
        spaces=spaces,
        pos=[token.pos for token in tokens] if is_tagged else None,
        tags=[token.tag for token in tokens] if is_tagged else None,
        morphs=[token.morph for token in tokens] if is_tagged else None,
        sent_starts=[token.start in starts or not token.start for token in tokens] if starts else None,
    )


def gold_clusters(doc: Doc) -> list[list[Mention]] | None:
    """The Doc's labelled clusters, or None if it is not annotated."""
    groups: dict[str, list[Span]] = defaultdict(list)
    if CLUSTERS_KEY in doc.spans:
        for span in doc.spans[CLUSTERS_KEY]:
            if not span.label_:
                raise ValueError(f"{span.text!r} in doc.spans[{CLUSTERS_KEY!r}] needs its cluster's id as its label.")
            groups[span.label_].append(span)
    elif not (groups := {key: list(spans) for key, spans in doc.spans.items() if _GROUP_PER_CLUSTER.fullmatch(key)}):
        return None
    return sorted(sorted((span.start_char, span.end_char) for span in spans) for spans in groups.values() if spans)


def from_doc(doc: Doc, clusters: list[list[Mention]], name: str = "") -> Document:
    attrs = doc.spans[CLUSTERS_KEY].attrs if CLUSTERS_KEY in doc.spans else {}
    phrases = doc.spans.get(PHRASES_KEY) or SpanGroup(doc)
    heads = phrases.attrs.get("heads") or [None] * len(phrases)
    has_sentences = len(doc) > 1 and doc.has_annotation("SENT_START")
    sentences = [[token for token in sentence if not token.is_space] for sentence in doc.sents] if has_sentences else []
    return Document(
        name=attrs.get("name", name),
        text=doc.text,
        clusters=clusters,
        tokens=[Token(t.idx, t.idx + len(t), t.pos_, t.tag_, str(t.morph)) for t in doc if not t.is_space],
        sentences=[(words[0].idx, words[-1].idx + len(words[-1])) for words in sentences if words],
        turns=[Turn(span.start_char, span.end_char, span.label_) for span in doc.spans.get(SPEAKERS_KEY, ())],
        phrases=[Phrase(p.start_char, p.end_char, p.label_, head) for p, head in zip(phrases, heads, strict=True)],
        genre=attrs.get("genre", ""),
        coverage=attrs.get("coverage", "full"),
    )
