"""Whether each predicted mention is right."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..annotations import StoredMention
from ..document import Document, Mention
from ..main_mention import word_range
from ..mention_index import MentionIndex
from ..profiles import Form
from ..word_classes import WordClass


def belongs(key: Document, index: MentionIndex) -> Iterator[tuple[StoredMention, bool]]:
    """Right if it and another mention are in the key cluster that its own cluster shares most with."""
    key_of = _cluster_numbers(key.clusters)
    for cluster in index.clusters:
        shared = Counter(key_of[span] for m in cluster if (span := (m.start, m.end)) in key_of).most_common(1)
        best = shared[0][0] if shared and shared[0][1] > 1 else -1
        yield from ((mention, key_of.get((mention.start, mention.end)) == best) for mention in cluster)


def is_named_rightly(key: Document, index: MentionIndex) -> Iterator[tuple[StoredMention, bool]]:
    """Right if its cluster's main mention has the bounds, head or short form of a mention in its key cluster.

    Part of a name, as "Ana" for "Ana Ruiz", counts as that name. A mention that the key leaves unlinked is wrong.
    """
    key_of, head_of = _cluster_numbers(key.clusters), {phrase[:2]: phrase.head for phrase in key.phrases}
    forms = [[_short_form(mention, index) for mention in cluster] for cluster in key.clusters]
    for i, cluster in enumerate(index.clusters):
        main, core = index.main(i)
        if core is None:
            continue
        words = {index.tokens.form(word) for word in range(core.first, core.last + 1)}
        numbers = {key_of[span] for mention in cluster if (span := (mention.start, mention.end)) in key_of}
        named = set()
        for number in numbers:
            for span, (form, own_words) in zip(key.clusters[number], forms[number], strict=True):
                # A coordination shares its head and words with its first part, which is another entity.
                is_simple = WordClass.CONJUNCTION not in index.tokens.word_classes[slice(*span)]
                shares_head = span[0] == main.start and head_of.get(span, -1) == main.head
                is_part_of_name = form == core.form == Form.NAME and words <= own_words
                if span == main[:2] or words == own_words or (is_simple and (shares_head or is_part_of_name)):
                    named.add(number)
        yield from ((m, key_of.get((m.start, m.end)) in named) for m in cluster if m is not main)


def _cluster_numbers(clusters: Sequence[Sequence[Mention]]) -> dict[Mention, int]:
    return {mention: i for i, cluster in enumerate(clusters) for mention in cluster}


def _short_form(mention: Mention, index: MentionIndex) -> tuple[Form | None, set[str]]:
    first, last = word_range(index.tokens, StoredMention(*mention))
    if first > last or not (core := index.grammar.core(index.tokens, first, last)):
        return None, set()
    return core.form, {index.tokens.form(i) for i in range(core.first, core.last + 1)}
