"""A viewer page of where a response departs from its key."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..document import Mention
from ..render.page import Page, render_page
from .comparison import Comparison


def error_page(comparisons: Sequence[Comparison]) -> Page:
    """Documents with the most errors come first."""
    documents = sorted(map(_page_data, comparisons), key=lambda data: -data["errors"])
    return render_page(documents, "Coreference errors")


def _page_data(comparison: Comparison) -> dict[str, Any]:
    """Each response cluster is shown with the mentions that it lacks of the key cluster that it shares most with."""
    text, key = comparison.key.text, comparison.key.clusters
    key_of = {mention: i for i, cluster in enumerate(key) for mention in cluster}
    shared = Counter((key_of[m], j) for j, cluster in enumerate(comparison.response) for m in cluster if m in key_of)
    match: dict[int, int] = {}
    taken: set[int] = set()
    for (i, j), _ in shared.most_common():
        if i not in taken and j not in match:
            match[j] = i
            taken.add(i)
    entities: list[dict[Mention, str]] = [dict.fromkeys(c, "missed") for i, c in enumerate(key) if i not in taken]
    for j, cluster in enumerate(comparison.response):
        expected = dict.fromkeys(key[match[j]] if j in match else (), "missed")
        entities.append(expected | {mention: "right" if mention in expected else "wrong" for mention in cluster})
    entities = [dict(sorted(entity.items())) for entity in entities if entity]
    verdicts = Counter(verdict for entity in entities for verdict in entity.values())
    return {
        "title": comparison.key.name,
        "summary": "{right} right, {wrong} wrong (struck out), {missed} missed (dashed)".format_map(verdicts),
        "errors": verdicts["wrong"] + verdicts["missed"],
        "text": text,
        "clusters": [list(entity) for entity in entities],
        "entities": [
            {"name": text[slice(*min(entity))], "count": len(entity), "verdicts": list(entity.values())}
            for entity in entities
        ],
    }
