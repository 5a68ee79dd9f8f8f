"""A Doc's stored clusters, laid onto its present tokens and indexed for quick look-up."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc

from . import annotations
from .annotations import StoredMention
from .document import Mention
from .language import Grammar, grammar_for
from .main_mention import Main, main_mention
from .tokens import Tokens, line_breaks
from .voices import find_quotations, find_speakers
from .word_classes import WordClass


@dataclass
class MentionIndex:
    """Holds no Span, which would keep its Doc alive in the cache."""

    clusters: list[list[StoredMention]]
    tokens: Tokens
    grammar: Grammar
    revision: tuple[object, int]
    _mains: dict[int, Main] = field(default_factory=dict)
    _voices: np.ndarray | None = None  # [words, 2]: speaker and quotation

    @cached_property
    def by_span(self) -> dict[Mention, tuple[int, StoredMention]]:
        return {(m.start, m.end): (i, m) for i, cluster in enumerate(self.clusters) for m in cluster}

    @cached_property
    def spans(self) -> list[Mention]:
        """In text order, each before those inside it."""
        return sorted(self.by_span, key=lambda span: (span[0], -span[1]))

    @cached_property
    def _reach(self) -> list[int]:
        return list(accumulate((end for _, end in self.spans), max))

    def clusters_at(self, offset: int) -> list[int]:
        found, i = set(), bisect_right(self.spans, offset, key=lambda span: span[0]) - 1
        while i >= 0 and self._reach[i] > offset:
            if self.spans[i][1] > offset:
                found.add(self.by_span[self.spans[i]][0])
            i -= 1
        return sorted(found)

    def main(self, cluster: int) -> Main:
        if cluster not in self._mains:
            self._mains[cluster] = main_mention(self.clusters[cluster], self.tokens, self.grammar)
        return self._mains[cluster]

    def in_one_voice(self, doc: Doc, word: int, other: int) -> bool:
        if self._voices is None:
            tokens = self.tokens
            gaps = [tokens.gap_before(i) for i in range(len(tokens))]
            paragraphs = np.cumsum([line_breaks(gap) > 1 for gap in gaps])
            forms = [tokens.form(i) for i in range(len(tokens))]
            quotations = find_quotations(forms, np.array([gap != "" for gap in gaps]), paragraphs)
            speakers, _ = find_speakers(doc, tokens.text, np.array(tokens.starts), self.grammar.lexicon)
            self._voices = np.stack([speakers, quotations], axis=1)
        return bool((self._voices[word] == self._voices[other]).all())


_CACHE: WeakKeyDictionary[Doc, MentionIndex] = WeakKeyDictionary()


def mention_index(doc: Doc) -> MentionIndex | None:
    """Returns None if the component never ran."""
    index, revision = _CACHE.get(doc), annotations.revision(doc)
    if index is None or index.revision[0] is not revision or index.revision[1] != len(doc):
        if (clusters := annotations.read_clusters(doc)) is None:
            return None
        tokens = Tokens.of(doc, annotations.read_word_classes(doc))
        clusters = _on_tokens(doc, tokens, clusters)
        index = _CACHE[doc] = MentionIndex(clusters, tokens, grammar_for(doc.lang_), (revision, len(doc)))
    return index


def require_index(doc: Doc) -> MentionIndex:
    if (index := mention_index(doc)) is None:
        raise ValueError('This Doc has no clusters yet. Run it through a pipeline with nlp.add_pipe("e2e_coref").')
    return index


def _on_tokens(doc: Doc, tokens: Tokens, clusters: list[list[StoredMention]]) -> list[list[StoredMention]]:
    """Widen mentions to whole tokens. Where merged tokens make two the same, the one that was longer stays."""
    starts, ends = set(tokens.starts), set(tokens.ends)
    if all(mention.start in starts and mention.end in ends for cluster in clusters for mention in cluster):
        return clusters
    owners: dict[Mention, tuple[int, StoredMention]] = {}
    text, classes = tokens.text, annotations.read_word_classes(doc)
    numbered = ((i, mention) for i, cluster in enumerate(clusters) for mention in cluster)
    for i, mention in sorted(numbered, key=lambda item: item[1].end - item[1].start):
        # Widened, the "her" of a merged "her brother" would say that he is she.
        is_possessive = classes[mention.start] == WordClass.POSSESSIVE and text[mention.start : mention.end].isalpha()
        if is_possessive and mention.end not in ends:
            continue
        if span := doc.char_span(mention.start, mention.end, alignment_mode="expand"):
            owners[span.start_char, span.end_char] = i, mention._replace(start=span.start_char, end=span.end_char)
    widened: list[list[StoredMention]] = [[] for _ in clusters]
    for i, mention in owners.values():
        widened[i].append(mention)
    return sorted(sorted(new) for new, old in zip(widened, clusters, strict=True) if len(new) >= min(2, len(old)))
