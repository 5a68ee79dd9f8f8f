"""Run the stages over a text of any length, block by block, in linear time and bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, fields
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from .pruning import allowed_spans, crossing, prune
from .runtimes import Runtime, Stages
from .settings import EncoderSettings, HeadSettings
from .spans import IMPOSSIBLE
from .windows import cut_window, window_bounds
from .words import Floats, Ints, Trait, Words, span_traits

WINDOWS_PER_BLOCK = 3
LEAST_PARALLEL_BLOCKS = 3
KEPT_ANTECEDENTS = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


class Search(NamedTuple):
    """Which spans are ranked."""

    max_span_width: int
    spans_per_word: float
    least_mention_score: float = -2.2  # log odds
    remembered_spans: int = 200  # candidates from before a block; decoding links names from further back

    @classmethod
    def of(cls, head: HeadSettings) -> "Search":
        return cls(head.max_span_width, head.spans_per_word)


@dataclass(frozen=True)
class Ranking:
    """The kept spans in text order, each with its likeliest antecedents, best first."""

    traits: Ints  # [spans, traits]
    mention_probs: Floats  # [spans]
    types: Ints  # [spans]
    attention: Floats  # [spans, widths]
    antecedents: Ints  # [spans, KEPT_ANTECEDENTS]
    link_probs: Floats  # [spans, KEPT_ANTECEDENTS]; what is missing from 1 is the dummy's
    word_classes: Ints  # [words]


def map_ahead(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    """`map` on threads, which reads only a few items ahead of its consumer."""
    if workers == 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(workers) as pool:
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def encode_blocks(runtime: Runtime, settings: EncoderSettings, words: Words) -> Iterator[Floats]:
    bounds = window_bounds(words, settings)
    blocks = [bounds[i : i + WINDOWS_PER_BLOCK] for i in range(0, len(bounds), WINDOWS_PER_BLOCK)]

    def encode(block: list[tuple[int, int]]) -> Floats:
        return runtime.encode([cut_window(words, start, end, settings.context) for start, end in block])

    return map_ahead(encode, blocks, runtime.workers() if len(blocks) >= LEAST_PARALLEL_BLOCKS else 1)


def rank(
    stages: Stages, search: Search, words: Words, blocks: Iterable[Floats], dummy_score: float, given: Ints | None
) -> Ranking:
    """From the text's word vectors, block by block. `given` spans are [spans, 2] and sorted."""
    ranker, parts, offset = _BlockRanker(stages, search, words, dummy_score, given), [], 0
    for vectors, following in pairwise(chain(blocks, [None])):
        assert vectors is not None
        own_words = len(vectors)
        if following is not None:  # a span may run on into the next block
            vectors = np.concatenate([vectors, following[: search.max_span_width - 1]])
        parts.append(ranker.rank(vectors, offset, own_words))
        offset += own_words
    if len(parts) == 1:
        return parts[0]
    return Ranking(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Ranking)))


def best_antecedents(candidates: Ints, scores: Floats, count: int = KEPT_ANTECEDENTS) -> tuple[Ints, Floats]:
    """Exactly `count` for each span, best first, and their scores."""
    best = np.arange(len(scores))[:, None], np.argsort(-scores, axis=1)[:, :count]
    antecedents, kept = np.zeros((len(scores), count), np.int64), np.full((len(scores), count), IMPOSSIBLE, np.float32)
    antecedents[:, : scores.shape[1]], kept[:, : scores.shape[1]] = candidates[best], scores[best]
    return antecedents, kept


def likeliest(candidates: Ints, scores: Floats) -> tuple[Ints, Floats]:
    """The best antecedents, and their probabilities among themselves and a dummy that scores 0.

    The others are left out of the softmax, or their share would look like the dummy's: in a long chain, it is large.
    """
    antecedents, scores = best_antecedents(candidates, scores)
    highest = np.maximum(scores[:, :1], 0)
    odds = np.exp(scores - highest)
    return antecedents, odds / (odds.sum(1, keepdims=True) + np.exp(-highest))


class _BlockRanker:
    """Carries the latest spans from one block to the next."""

    def __init__(self, stages: Stages, search: Search, words: Words, dummy_score: float, given: Ints | None) -> None:
        self.stages, self.search, self.words, self.dummy_score, self.given = stages, search, words, dummy_score, given
        self.spans: Floats | None = None
        self.log_probs = np.zeros(0, np.float32)
        self.traits = np.zeros((0, len(Trait)), np.int64)
        self.span_count = 0

    def rank(self, vectors: Floats, offset: int, own_words: int) -> Ranking:
        scores, class_logits = self.stages.run("mentions", vectors)
        word_classes = class_logits[:own_words].argmax(1)
        starts, ends, log_probs = self._choose_spans(scores[:own_words], offset, len(vectors))
        if not len(starts):
            attention = np.zeros((0, scores.shape[1]), np.float32)
            links = np.zeros((0, KEPT_ANTECEDENTS), np.float32)
            return Ranking(self.traits[:0], log_probs, starts, attention, links.astype(np.int64), links, word_classes)
        last_words = np.minimum(ends - offset, len(vectors) - 1)
        spans, attention, type_logits = self.stages.run("spans", vectors, starts - offset, last_words)
        traits = span_traits(self.words, starts, ends, starts + attention.argmax(1))
        antecedents, link_probs = self._link(spans, log_probs, traits)
        types = type_logits.argmax(1)
        return Ranking(traits, np.exp(log_probs), types, np.exp(attention), antecedents, link_probs, word_classes)

    def _choose_spans(self, scores: Floats, offset: int, reach: int) -> tuple[Ints, Ints, Floats]:
        if self.given is not None:
            first, last = self.given[:, 0].searchsorted([offset, offset + len(scores)])
            return self.given[first:last, 0], self.given[first:last, 1], np.zeros(last - first, np.float32)
        allowed = allowed_spans(self.words.segment[offset : offset + reach], *scores.shape)
        kept = prune(scores, allowed, self.search.spans_per_word, self.search.least_mention_score)
        starts = offset + kept // scores.shape[1]
        ends = starts + kept % scores.shape[1]
        log_probs = -np.logaddexp(0, -scores.ravel()[kept])
        if len(overhanging := self.traits[self.traits[:, Trait.END] >= offset]):
            fits = ~crossing(starts, ends, overhanging[:, Trait.START], overhanging[:, Trait.END]).any(1)
            return starts[fits], ends[fits], log_probs[fits]
        return starts, ends, log_probs

    def _link(self, spans: Floats, log_probs: Floats, traits: Ints) -> tuple[Ints, Floats]:
        remembered = slice(-self.search.remembered_spans, None)
        self.spans = spans if self.spans is None else np.concatenate([self.spans[remembered], spans])
        self.log_probs = np.concatenate([self.log_probs[remembered], log_probs])
        self.traits = np.concatenate([self.traits[remembered], traits])
        self.span_count += len(spans)
        rows = np.arange(len(self.spans) - len(spans), len(self.spans))
        candidates, scores, _ = self.stages.run("antecedents", self.spans, self.log_probs, self.traits, rows)
        return likeliest(candidates + self.span_count - len(self.spans), scores - self.dummy_score)
