"""What the end-to-end systems share: they differ in their word vectors and their network's stages."""

from abc import abstractmethod
from collections.abc import Iterable

from ..nn.inference import Ranking, Search, rank
from ..nn.runtimes import Stages, TorchRuntime
from ..nn.settings import Kind
from ..nn.words import Floats, Ints, Words
from .features import Reading
from .system import System


class SpanSystem(System[Kind]):
    @property
    @abstractmethod
    def search(self) -> Search: ...

    @abstractmethod
    def word_vectors(self, reading: Reading) -> Iterable[Floats]:
        """The whole text, in blocks of [words, size]."""

    @property
    def max_span_width(self) -> int:
        return self.search.max_span_width

    def words(self, reading: Reading) -> Words:
        return reading.words

    def stages(self) -> Stages:
        return TorchRuntime(self.network())

    def rank(self, reading: Reading, given: Ints | None = None, search: Search | None = None) -> Ranking:
        blocks, dummy_score = self.word_vectors(reading), self.settings.dummy_score
        return rank(self.stages(), search or self.search, self.words(reading), blocks, dummy_score, given)
