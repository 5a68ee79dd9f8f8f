"""What `doc._.coref_clusters` holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import overload

from spacy.tokens import Doc, Span

from .annotations import StoredMention
from .mention_index import MentionIndex
from .spans import covering_span


class Cluster(Sequence[Span]):
    """The mentions of one entity, in text order."""

    __slots__ = ("_index", "doc", "i")

    def __init__(self, doc: Doc, index: MentionIndex, i: int) -> None:
        self.doc, self._index, self.i = doc, index, i

    @property
    def _stored(self) -> list[StoredMention]:
        return self._index.clusters[self.i]

    @property
    def mentions(self) -> list[Span]:
        return list(self)

    @property
    def main(self) -> Span:
        """The mention that names the entity best: its fullest name, or else its first noun phrase."""
        return self._span(self._index.main(self.i).mention)

    @property
    def name(self) -> str:
        """The main mention's short form: no clause, appositive or final 's, and on one line."""
        (mention, core), tokens = self._index.main(self.i), self._index.tokens
        start, end = (tokens.starts[core.first], tokens.ends[core.last]) if core else mention[:2]
        return " ".join(tokens.text[start:end].split())

    @property
    def type(self) -> str | None:
        """The commonest entity type among the mentions, or None if the model predicts none."""
        counts = Counter(mention.type for mention in self._stored if mention.type)
        return counts.most_common(1)[0][0] if counts else None

    def _span(self, mention: StoredMention) -> Span:
        return covering_span(self.doc, mention.start, mention.end)

    def __len__(self) -> int:
        return len(self._stored)

    def __iter__(self) -> Iterator[Span]:
        return map(self._span, self._stored)

    @overload
    def __getitem__(self, position: int) -> Span: ...
    @overload
    def __getitem__(self, position: slice) -> list[Span]: ...
    def __getitem__(self, position: int | slice) -> Span | list[Span]:
        if isinstance(position, slice):
            return [self._span(mention) for mention in self._stored[position]]
        return self._span(self._stored[position])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Cluster):
            return self.doc is other.doc and (self._stored is other._stored or list(self) == list(other))
        return isinstance(other, list | tuple) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash((id(self.doc), self._stored[0][:2]))

    def __repr__(self) -> str:
        return f"{self.main}: {self.mentions}"
