"""Clusters as plain data."""

from typing import Any

from spacy.tokens import Doc, SpanGroup

from ..annotations import write_span_group
from ..cluster import Cluster
from ..mention_index import require_index

DISPLACY_KEY = "sc"


def to_json(doc: Doc) -> dict[str, Any]:
    """The text, its `clusters` as character offsets, and for each cluster an entry in `entities`."""
    index = require_index(doc)
    entities = []
    for i, mentions in enumerate(index.clusters):
        cluster = Cluster(doc, index, i)
        entities.append(
            {
                "name": cluster.name,
                "type": cluster.type,
                "count": len(mentions),
                "main": list(index.main(i).mention[:2]),
                "scores": [round(mention.score, 4) for mention in mentions],
            }
        )
    clusters = [[[mention.start, mention.end] for mention in mentions] for mentions in index.clusters]
    return {"text": index.tokens.text, "clusters": clusters, "entities": entities}


def to_span_group(doc: Doc, key: str = DISPLACY_KEY) -> SpanGroup:
    """Write the mentions to `doc.spans[key]`, labelled by cluster, for `displacy.render(doc, style="span")`.

    Labels are numbers, not names, because displaCy puts labels into its page unescaped.
    """
    index = require_index(doc)
    write_span_group(doc, key, (Cluster(doc, index, i) for i in range(len(index.clusters))))
    return doc.spans[key]
