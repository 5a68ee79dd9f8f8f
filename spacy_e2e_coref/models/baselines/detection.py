"""Mentions by pipeline: pronouns from the tagger, noun phrases from the parser, names from the entity recogniser."""

from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ...language import Lexicon
from ...nn.checkpoint import ModelError

# Dependency labels are those of spaCy's English pipelines and of Universal Dependencies.
_PARTS_OF_PHRASES = frozenset({"compound", "flat", "flat:name", "amod", "nummod", "det", "fixed"})
_NOT_AT_START = frozenset({"ADP", "CCONJ", "SCONJ", "SPACE", "INTJ"})
_NAMED_MODIFIERS = frozenset({"PERSON", "PER", "ORG", "GPE", "LOC", "FAC", "EVENT", "PRODUCT", "WORK_OF_ART"})
_NEEDED = {"POS": "a tagger or morphologizer", "DEP": "a parser", "ENT_IOB": "an entity recogniser (ner)"}


class Found(NamedTuple):
    """Token numbers, with the last included."""

    first: int
    last: int
    head: int


def require_annotations(doc: Doc) -> None:
    if missing := [component for attribute, component in _NEEDED.items() if not doc.has_annotation(attribute)]:
        raise ModelError(
            f"This e2e_coref model takes its mentions from other components. Add {' and '.join(missing)} before it, "
            "as in en_core_web_md. In training, list them under [training] annotating_components."
        )


def detect_mentions(doc: Doc, lexicon: Lexicon) -> list[Found]:
    """Everything that may be a mention, in text order; those that find no link are dropped at the end."""
    found = {mention[:2]: mention for token in doc for mention in _phrases(token, lexicon)}
    heads = {mention.head for mention in found.values()}
    for entity in doc.ents:
        if entity.label_ in _NAMED_MODIFIERS and heads.isdisjoint(range(entity.start, entity.end)):
            name = _trimmed(entity.root, entity.start, entity.end - 1)
            found.setdefault(name[:2], name)
    return sorted(mention for mention in found.values() if not doc[mention.head].is_space)


def _phrases(token: Token, lexicon: Lexicon) -> Iterator[Found]:
    if token.pos_ == "PRON" or "Yes" in token.morph.get("Poss", []):
        is_known = token.lower_ in lexicon.pronouns if lexicon.pronouns else "Prs" in token.morph.get("PronType", [])
        if is_known and "Rel" not in token.morph.get("PronType", []):
            yield Found(token.i, token.i, token.i)
    elif token.pos_ in ("NOUN", "PROPN", "NUM") and token.dep_ not in _PARTS_OF_PHRASES and not _is_inside_name(token):
        yield _trimmed(token, token.left_edge.i, token.right_edge.i)
        if joined := [child for child in token.rights if child.dep_ in ("conj", "cc")]:
            own_last = joined[0].left_edge.i - 1  # the whole coordination is a mention, and so is each part
            yield _trimmed(token, token.left_edge.i, own_last)


def _is_inside_name(token: Token) -> bool:
    governor = token.head
    between = token.doc[min(token.i, governor.i) + 1 : max(token.i, governor.i) + 1]
    return token.dep_ == "nmod" and all(word.ent_iob_ == "I" for word in between)


def _trimmed(head: Token, first: int, last: int) -> Found:
    doc = head.doc

    def is_loose(i: int) -> bool:
        """Brackets and quotation marks stay if they enclose something inside the phrase."""
        token, others = doc[i], doc[first + 1 : last]
        is_paired = (token.is_bracket or token.is_quote) and sum(t.is_bracket or t.is_quote for t in others) % 2 == 1
        return token.is_space or (token.is_punct and token.pos_ != "PART" and not is_paired)

    while last > head.i and (is_loose(last) or doc[last].pos_ == "CCONJ"):
        last -= 1
    while first < head.i and (is_loose(first) or doc[first].pos_ in _NOT_AT_START):
        first += 1
    return Found(first, last, head.i)
