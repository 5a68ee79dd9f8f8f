"""A labelled text in plain Python. Every position is a character offset."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal, NamedTuple

Mention = tuple[int, int]

# What it means when a span is not labelled:
#   full     it is no mention
#   links    it corefers with nothing, but may be a mention
#   partial  nothing; the labels may also follow another scheme than OntoNotes
Coverage = Literal["full", "links", "partial"]

ENTITY_TYPES = (
    "person", "organization", "place", "object", "event", "time", "substance", "animal", "plant", "abstract",
)  # fmt: skip


class Token(NamedTuple):
    start: int
    end: int
    pos: str = ""
    tag: str = ""
    morph: str = ""


class Phrase(NamedTuple):
    """A referring phrase, whether or not anything corefers with it."""

    start: int
    end: int
    type: str = ""
    head: int | None = None


class Turn(NamedTuple):
    start: int
    end: int
    speaker: str


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def labels_singletons(documents: Iterable["Document"]) -> bool:
    """Whether a corpus marks entities that are mentioned once. One that doesn't may still have a stray few."""
    sizes = [len(cluster) for document in documents for cluster in document.clusters]
    return sizes.count(1) > len(sizes) / 5


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that are in text order and do not overlap."""
    parts, position = [], 0
    for edit in edits:
        parts += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join(parts) + text[position:]


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    clusters: list[list[Mention]] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    sentences: list[Mention] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    genre: str = ""
    coverage: Coverage = "full"

    def excerpt(self, start: int, end: int) -> "Document":
        """Cut out a stretch of text with the labels that lie wholly inside it."""

        def move(first: int, last: int) -> Mention | None:
            return (first - start, last - start) if start <= first and last <= end else None

        turns = [Turn(max(turn.start, start), min(turn.end, end), turn.speaker) for turn in self.turns]
        return replace(self, turns=[turn for turn in turns if turn.start < turn.end])._moved(self.text[start:end], move)

    def edited(self, edits: Iterable[Edit]) -> "Document":
        """Change the text and carry the labels along. Inserted text joins no label that it merely touches."""
        edits = sorted(edits)
        text = apply_edits(self.text, edits)
        starts, ends = [edit.start for edit in edits], [edit.end for edit in edits]
        shifts = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in edits)]

        def move(first: int, last: int) -> Mention | None:
            first, last = first + shifts[bisect_right(ends, first)], last + shifts[bisect_left(starts, last)]
            inner = text[first:last]
            first, last = last - len(inner.lstrip()), first + len(inner.rstrip())
            return (first, last) if inner.strip() else None

        return self._moved(text, move)

    def _moved(self, text: str, move: Callable[[int, int], Mention | None]) -> "Document":
        def move_head(head: int | None) -> int | None:
            moved = None if head is None else move(head, head + 1)
            return moved[0] if moved else None

        clusters = [[new for mention in cluster if (new := move(*mention))] for cluster in self.clusters]
        return replace(
            self,
            text=text,
            clusters=[cluster for cluster in clusters if cluster],
            tokens=[Token(*new, *token[2:]) for token in self.tokens if (new := move(token.start, token.end))],
            sentences=[new for sentence in self.sentences if (new := move(*sentence))],
            turns=[Turn(*new, turn.speaker) for turn in self.turns if (new := move(turn.start, turn.end))],
            phrases=[Phrase(*new, p.type, move_head(p.head)) for p in self.phrases if (new := move(p.start, p.end))],
        )
