"""Build a Document from a format that lists tokens."""

from collections import defaultdict
from dataclasses import dataclass, field

from ..document import Document, Mention, Phrase, Token, Turn


@dataclass
class Assembly:
    name: str
    genre: str = ""
    tokens: list[Token] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    clusters: dict[str, list[Mention]] = field(default_factory=lambda: defaultdict(list))
    _parts: list[str] = field(default_factory=list)
    _length: int = 0
    _sentences: list[Mention] = field(default_factory=list)
    _turns: list[Turn] = field(default_factory=list)
    _sentence_start: int | None = None
    _speaker: str = ""

    def add_text(self, text: str, gap: str, speaker: str = "") -> Mention:
        """Append `gap`, unless the text is still empty, and then `text`. Returns the place of the latter."""
        gap = gap if self._parts else ""
        start, end = self._length + len(gap), self._length + len(gap) + len(text)
        self._parts += [gap, text]
        self._length = end
        if self._sentence_start is None:
            self._sentence_start = start
        if speaker:
            self._turns.append(Turn(self._turns.pop().start if speaker == self._speaker else start, end, speaker))
        self._speaker = speaker
        return start, end

    def add_word(self, word: str, speaker: str = "") -> None:
        self.tokens.append(Token(*self.add_text(word, " ", speaker)))

    def add_mention(self, cluster: str, first: int, last: int) -> Mention:
        self.clusters[cluster].append(mention := (self.tokens[first].start, self.tokens[last].end))
        return mention

    def end_sentence(self) -> None:
        if self._sentence_start is not None:
            self._sentences.append((self._sentence_start, self._length))
        self._sentence_start = None

    def finish(self) -> Document:
        self.end_sentence()
        clusters = sorted(sorted(set(cluster)) for cluster in self.clusters.values())
        text = "".join(self._parts)
        return Document(self.name, text, clusters, self.tokens, self._sentences, self._turns, self.phrases, self.genre)
