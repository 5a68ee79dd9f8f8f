"""Lay a response over its key."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from spacy.language import Language

from ..annotations import read_clusters
from ..document import Document, Mention, Phrase
from ..training.corpus import raw_doc


@dataclass(frozen=True)
class Comparison:
    """Both sets of clusters, as offsets into the key's text."""

    key: Document
    response: list[list[Mention]]


def predict(nlp: Language, keys: Sequence[Document], *, speakers: bool = False) -> Iterator[Document]:
    for key, doc in zip(keys, nlp.pipe(raw_doc(key, nlp, speakers=speakers) for key in keys), strict=True):
        clusters = read_clusters(doc) or []
        phrases = [Phrase(m.start, m.end, m.type, m.head) for cluster in clusters for m in cluster]
        yield Document(key.name, key.text, [[(m.start, m.end) for m in c] for c in clusters], phrases=phrases)


def pair_up(keys: Sequence[Document], responses: Sequence[Document]) -> Iterable[tuple[Document, Document]]:
    """By name where that is unambiguous, and otherwise in order."""
    by_name = {response.name: response for response in responses}
    if len(by_name) == len(responses) and sorted(by_name) == sorted(key.name for key in keys):
        return [(key, by_name[key.name]) for key in keys]
    if len(keys) != len(responses):
        odd = sorted(by_name.keys() ^ {key.name for key in keys})
        hint = f" Only one side has {odd[0]!r}." if odd else ""
        raise ValueError(f"The key has {len(keys)} documents, but the response has {len(responses)}.{hint}")
    return zip(keys, responses, strict=True)


def compare(key: Document, response: Document, *, singletons: bool = True, by_head: bool = False) -> Comparison:
    move = _offset_map(key, response)
    clusters = [[move(mention) for mention in cluster] for cluster in response.clusters]
    if not singletons:
        key = replace(key, clusters=[cluster for cluster in key.clusters if len(cluster) > 1])
        clusters = [cluster for cluster in clusters if len(cluster) > 1]
    if by_head:
        heads = {move(p[:2]): move((p.head, p.head + 1))[0] for p in response.phrases if p.head is not None}
        clusters = _match_heads(key, clusters, heads)
    return Comparison(key, clusters)


def _offset_map(key: Document, response: Document) -> Callable[[Mention], Mention]:
    """Formats differ in spacing, so count characters that aren't spaces or, as the reference scorer does, tokens."""
    if key.text == response.text:
        return lambda mention: mention
    if "".join(key.text.split()) == "".join(response.text.split()):
        own, keys = ([(i, i + 1) for i, c in enumerate(d.text) if not c.isspace()] for d in (response, key))
    elif key.tokens and len(key.tokens) == len(response.tokens):
        own, keys = ([(token.start, token.end) for token in d.tokens] for d in (response, key))
    else:
        raise ValueError(f"The key's document {key.name!r} and the response's {response.name!r} have different text.")
    starts = [start for start, _ in own]
    return lambda mention: (keys[bisect_right(starts, mention[0]) - 1][0], keys[bisect_left(starts, mention[1]) - 1][1])


def _match_heads(key: Document, response: list[list[Mention]], heads: dict[Mention, int]) -> list[list[Mention]]:
    """Give each response mention the bounds of a key mention with its head, unless another has them exactly."""
    if (key.clusters and all(phrase.head is None for phrase in key.phrases)) or (response and not heads):
        raise ValueError(f"Matching by head needs mention heads on both sides, and {key.name!r} lacks them.")
    in_key, in_response = ({mention for cluster in side for mention in cluster} for side in (key.clusters, response))
    unmatched: dict[int | None, list[Mention]] = defaultdict(list)
    for phrase in key.phrases:
        if (span := (phrase.start, phrase.end)) in in_key and span not in in_response and phrase.head is not None:
            unmatched[phrase.head].append(span)

    def match(mention: Mention) -> Mention:
        if mention in in_key or not (options := unmatched.get(heads.get(mention))):
            return mention
        options.remove(closest := min(options, key=lambda span: abs(span[0] - mention[0]) + abs(span[1] - mention[1])))
        return closest

    return [[match(mention) for mention in cluster] for cluster in response]
