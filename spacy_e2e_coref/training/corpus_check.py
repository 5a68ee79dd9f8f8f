"""What to know about a corpus before training on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from spacy.language import Language

from ..document import Document
from ..language import Lexicon
from ..models.alignment import WordBounds
from ..models.features import WordReader


@dataclass
class CorpusCheck:
    sizes: Counter[str] = field(default_factory=Counter)
    # For each kind of problem, the mentions that have it.
    problems: dict[str, list[str]] = field(default_factory=dict)


def check_corpus(documents: Sequence[Document], nlp: Language, max_width: int) -> CorpusCheck:
    check, reader = CorpusCheck(), WordReader(Lexicon())
    for document in documents:
        reading = reader.read(nlp.tokenizer(document.text))
        assert reading is not None  # `load_documents` leaves out blank texts
        bounds = WordBounds(reading)
        mentions = Counter(mention for cluster in document.clusters for mention in set(cluster))
        singletons = sum(len(cluster) == 1 for cluster in document.clusters)
        check.sizes.update(documents=1, tokens=len(reading.words), mentions=len(mentions))
        check.sizes.update(clusters=len(document.clusters) - singletons, singletons=singletons)
        for (start, end), count in mentions.items():
            is_aligned = bounds.locate(start, end) is not None
            kinds = {
                "not on token boundaries, and can't be learned or found": not is_aligned,
                f"wider than {max_width} tokens, and can't be learned or found": (
                    is_aligned and not bounds.locate(start, end, max_width)
                ),
                "in two clusters, and will be learned in the larger": count > 1,
            }
            for kind in (kind for kind, applies in kinds.items() if applies):
                check.problems.setdefault(kind, []).append(
                    f"{document.name}, {start}-{end}: {document.text[start:end]!r:.60}"
                )
    return check


def shared_documents(train: Sequence[Document], dev: Sequence[Document]) -> list[tuple[str, str]]:
    """Names of documents with the same text, whatever its spacing and letter case."""
    names = {"".join(document.text.lower().split()): document.name for document in train}
    return [(names[text], d.name) for d in dev if (text := "".join(d.text.lower().split())) in names]
