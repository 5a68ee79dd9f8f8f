"""Turn public corpora, laid out as upstream has them, into the splits that the project trains and scores on."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import srsly

from ..document import Document, Edit, Mention
from ..formats import InputError, Losses
from ..formats.conll import read_conll
from ..formats.conllu import read_conllu
from ..formats.gap import read_gap
from ..formats.text import numbered_lines
from ..language.english.spacing import natural_spacing

Splits = dict[str, list[Document]]

_NON_COMMERCIAL_GENRES = ("essay", "fiction", "letter", "podcast", "whow", "reddit")
_TNE_DOCUMENTS_IN_GUM = ("r1821",)
_OPENBOEK_HELD_OUT = {"Verne": "dev", "Couperus": "test", "Tolstoy": "test"}
_PREDICATION = re.compile(r"\s*(,|\(|(is|was|are|were|as|becomes?|became)\b)?\s*")


def gum(folder: Path, losses: Losses) -> Splits:
    """OntoGUM's clusters, with the singletons, types and heads of GUM's own. "plain" is "train" without them."""
    splits: Splits = {"train": [], "dev": [], "test": []}
    split = ""
    for _, line in numbered_lines(folder / "splits.md"):
        if line.startswith("## "):
            split = line[3:].strip()
        elif (name := line.strip(" *")).startswith("GUM_") and split in splits:
            path, genre = folder / "coref/ontogum/conllu" / f"{name}.conllu", name.split("_")[1]
            # Reddit texts are withheld upstream, and a copy may leave out other documents.
            if path.exists() and genre != "reddit" and not (split == "train" and genre in _NON_COMMERCIAL_GENRES):
                (document,), (full,) = read_conllu(path, losses), read_conllu(folder / "dep" / path.name, losses)
                if full.text != document.text:
                    losses["GUM documents whose two annotations differ in text, kept without singletons"] += 1
                    splits[split].append(replace(document, coverage="links"))
                else:
                    splits[split].append(replace(document, phrases=full.phrases))
    return splits | {"plain": [replace(document, phrases=[], tokens=[]) for document in splits["train"]]}


def litbank(folder: Path, losses: Losses) -> Splits:
    """Fold 0. "partial" is its training split as extra data for a model of the OntoNotes scheme."""

    def read(split: str) -> Iterator[Document]:
        for name in (folder / f"data/litbank_tenfold_splits/0/{split}.ids").read_text(encoding="utf-8").split():
            yield from map(natural_spacing, read_conll(folder / "coref/conll" / f"{Path(name).stem}.conll", losses))

    splits = {split: list(read(split)) for split in ("train", "dev", "test")}
    return splits | {"partial": [_as_partial(document) for document in splits["train"]]}


def tne(folder: Path, losses: Losses) -> Splits:
    documents = []
    if not (path := min((folder / "data").glob("train*.jsonl*"), default=None)):
        raise InputError(folder, None, "there is no data/train*.jsonl here")
    records: Any = srsly.read_gzip_jsonl(path) if path.suffix == ".gz" else srsly.read_jsonl(path)
    for record in records:
        phrases = record["nps"].values() if isinstance(record["nps"], dict) else record["nps"]
        spans = {phrase["id"]: (phrase["first_char"], phrase["last_char"]) for phrase in phrases}
        clusters = [sorted(spans[member] for member in cluster["members"]) for cluster in record["coref"]]
        if record["id"] not in _TNE_DOCUMENTS_IN_GUM:
            documents.append(_as_partial(Document(record["id"], record["text"], clusters)))
    return {"partial": documents}


def gap(folder: Path, losses: Losses) -> Splits:
    def with_plain_quotes(document: Document) -> Document:
        return document.edited(Edit(*match.span(), '"') for match in re.finditer("``|''", document.text))

    return {"partial": list(map(with_plain_quotes, read_gap(folder / "gap-development.tsv", losses)))}


def openboek(folder: Path, losses: Losses) -> Splits:
    """Dutch novels, split by author."""
    splits: Splits = {"train": [], "dev": [], "test": []}
    for path in sorted((folder / "coref").glob("*.conll")):
        split = _OPENBOEK_HELD_OUT.get(path.name.partition("_")[0], "train")
        splits[split] += read_conll(path, losses)
    return splits


def _as_partial(document: Document) -> Document:
    """Leave appositives and predicates unlabelled, since OntoNotes does not link them."""

    def is_predicated(mention: Mention, before: Mention) -> bool:
        has_noun = mention[1] - mention[0] > len("their")
        return (
            has_noun and before[1] <= mention[0] and bool(_PREDICATION.fullmatch(document.text, before[1], mention[0]))
        )

    clusters = [
        [mention for i, mention in enumerate(cluster) if not (i and is_predicated(mention, cluster[i - 1]))]
        for cluster in document.clusters
    ]
    return replace(document, clusters=clusters, coverage="partial")


class Recipe(NamedTuple):
    split: Callable[[Path, Losses], Splits]
    language: str = "en"


RECIPES = {
    "gum": Recipe(gum),
    "litbank": Recipe(litbank),
    "tne": Recipe(tne),
    "gap": Recipe(gap),
    "openboek": Recipe(openboek, "nl"),
}
