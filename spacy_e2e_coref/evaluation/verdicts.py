"""Whether each predicted mention is right."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..annotations import StoredMention
from ..document import Document, Mention
from ..main_mention import word_range
from ..mention_index import MentionIndex


def belongs(key: Document, index: MentionIndex) -> Iterator[tuple[StoredMention, bool]]:
    """Right if it and another mention are in the key cluster that its own cluster shares most with."""
    key_of = _cluster_numbers(key.clusters)
    for cluster in index.clusters:
        shared = Counter(key_of[span] for m in cluster if (span := (m.start, m.end)) in key_of).most_common(1)
        best = shared[0][0] if shared and shared[0][1] > 1 else -1
        yield from ((mention, key_of.get((mention.start, mention.end)) == best) for mention in cluster)


def is_named_rightly(key: Document, index: MentionIndex) -> Iterator[tuple[StoredMention, bool]]:
    """Right if its cluster's main mention has the bounds, or the short form, of a mention in its key cluster."""
    key_of = _cluster_numbers(key.clusters)
    names = [{_short_form(mention, index) for mention in cluster} - {None} for cluster in key.clusters]
    for i, cluster in enumerate(index.clusters):
        main, core = index.main(i)
        main_span = (main.start, main.end)
        name = _short_form(main_span, index)
        for mention in cluster:
            if core and mention is not main:
                number = key_of.get((mention.start, mention.end))
                yield mention, number is not None and (key_of.get(main_span) == number or name in names[number])


def _cluster_numbers(clusters: Sequence[Sequence[Mention]]) -> dict[Mention, int]:
    return {mention: i for i, cluster in enumerate(clusters) for mention in cluster}


def _short_form(mention: Mention, index: MentionIndex) -> tuple[str, ...] | None:
    first, last = word_range(index.tokens, StoredMention(*mention))
    if first > last or not (core := index.grammar.core(index.tokens, first, last)):
        return None
    return tuple(index.tokens.form(i) for i in range(core.first, core.last + 1))
