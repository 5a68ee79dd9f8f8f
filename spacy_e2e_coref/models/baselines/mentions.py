"""What the pipeline's annotations say about each mention."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from spacy.tokens import Doc, Token

from ...language import Lexicon
from ...nn.words import Ints, Trait, span_traits
from ...word_classes import Pronoun
from ..features import Reading
from .detection import Found, detect_mentions, require_annotations


class Fact(IntEnum):
    """Columns of `Mentions.facts`. In each, 0 is unknown."""

    KIND = 0
    NUMBER = 1
    GENDER = 2  # a Pronoun
    IS_PERSON = 3  # 1 for yes, 2 for no
    ROLE = 4
    GOVERNOR = 5  # the token that its head depends on
    ENTITY_LABEL = 6
    LEMMA = 7
    IS_REFLEXIVE = 8
    IS_IMPERSONAL = 9  # as the "it" of "it seems"
    REPORTS_SPEECH = 10  # as the subject of "said"
    GOVERNOR_LEMMA = 11
    HEAD_TOKEN = 12


class Kind(IntEnum):
    PRONOUN = 0
    NAME = 1
    DEFINITE = 2
    DEMONSTRATIVE = 3
    POSSESSED = 4
    INDEFINITE = 5
    BARE = 6
    COORDINATION = 7


class Role(IntEnum):
    OTHER = 0
    SUBJECT = 1
    OBJECT = 2
    POSSESSOR = 3
    OBLIQUE = 4
    PREDICATE = 5
    APPOSITIVE = 6
    MODIFIER = 7


SINGULAR, PLURAL = YES, NO = 1, 2
_ROLES = {
    **dict.fromkeys(("nsubj", "nsubjpass", "nsubj:pass"), Role.SUBJECT),
    **dict.fromkeys(("dobj", "obj", "iobj", "dative"), Role.OBJECT),
    **dict.fromkeys(("poss", "nmod:poss"), Role.POSSESSOR),
    **dict.fromkeys(("pobj", "obl"), Role.OBLIQUE),
    **dict.fromkeys(("attr", "oprd"), Role.PREDICATE),
    "appos": Role.APPOSITIVE,
    "compound": Role.MODIFIER,
}
_PRONOUN_FACTS: dict[int, tuple[int, int, int]] = {  # number, gender, is a person
    Pronoun.FIRST: (SINGULAR, 0, YES),
    Pronoun.FIRST_PLURAL: (PLURAL, 0, YES),
    Pronoun.SECOND: (0, 0, YES),
    Pronoun.MASCULINE: (SINGULAR, Pronoun.MASCULINE, YES),
    Pronoun.FEMININE: (SINGULAR, Pronoun.FEMININE, YES),
    Pronoun.NEUTER: (SINGULAR, Pronoun.NEUTER, NO),
    Pronoun.PLURAL: (PLURAL, 0, 0),
}
_NUMBERS = {"Sing": SINGULAR, "Plur": PLURAL}
_HASH_RANGE = 2**31


@dataclass(frozen=True)
class Mentions:
    """In text order."""

    traits: Ints  # [mentions, traits]
    facts: Ints  # [mentions, facts]

    def __len__(self) -> int:
        return len(self.traits)


def read_mentions(reading: Reading, given: Ints | None = None) -> Mentions:
    """`given` spans, as words [spans, 2], take the place of detected ones."""
    doc, lexicon = reading.doc, reading.lexicon
    require_annotations(doc)
    if given is None:
        found = detect_mentions(doc, lexicon)
    else:
        found = [Found(first, last, doc[first : last + 1].root.i) for first, last in reading.tokens[given].tolist()]
    if not found:
        return Mentions(np.zeros((0, len(Trait)), np.int64), np.zeros((0, len(Fact)), np.int64))
    tokens = np.array(found)  # [mentions, 3]
    starts = np.asarray(reading.tokens.searchsorted(tokens[:, 0]))
    ends, heads = (reading.tokens.searchsorted(tokens[:, 1:], "right") - 1).T
    traits = span_traits(reading.words, starts, ends, np.clip(heads, starts, ends))
    pronouns = traits[:, Trait.PRONOUN].tolist()
    return Mentions(traits, np.array([_facts(doc, *pair, lexicon) for pair in zip(found, pronouns, strict=True)]))


def _facts(doc: Doc, mention: Found, pronoun: int, lexicon: Lexicon) -> tuple[int, ...]:
    head = doc[mention.head]
    kind, role = _kind(head, mention), _ROLES.get(head.dep_, Role.OTHER)
    governor = head.head.head if head.dep_ == "pobj" else head.head
    verb = governor.lemma_.lower() if role == Role.SUBJECT else ""
    has_clause = governor.pos_ == "AUX" and any(t.dep_ in ("ccomp", "xcomp", "csubj") for t in governor.rights)
    return (
        kind,
        *(_PRONOUN_FACTS.get(pronoun) or _agreement(head, mention, kind, lexicon)),
        role,
        governor.i,
        head.ent_type % _HASH_RANGE,
        head.lemma % _HASH_RANGE if kind != Kind.PRONOUN else head.lower % _HASH_RANGE,
        "Yes" in head.morph.get("Reflex", []),
        pronoun == Pronoun.NEUTER and role == Role.SUBJECT and (has_clause or verb in lexicon.impersonal_verbs),
        verb in lexicon.speech_verbs,
        governor.lemma % _HASH_RANGE,
        head.i,
    )


def _kind(head: Token, mention: Found) -> Kind:
    if head.pos_ in ("PRON", "DET") and mention.first == mention.last:
        return Kind.PRONOUN
    if any(child.dep_ == "conj" and child.i <= mention.last for child in head.rights):
        return Kind.COORDINATION
    if head.pos_ == "PROPN":
        return Kind.NAME
    for child in head.lefts:
        if _ROLES.get(child.dep_) == Role.POSSESSOR:
            return Kind.POSSESSED
        if child.dep_ in ("det", "nummod"):
            if "Def" in child.morph.get("Definite", []):
                return Kind.DEFINITE
            return Kind.DEMONSTRATIVE if "Dem" in child.morph.get("PronType", []) else Kind.INDEFINITE
    return Kind.BARE


def _agreement(head: Token, mention: Found, kind: Kind, lexicon: Lexicon) -> tuple[int, int, int]:
    """Number, gender, and whether it is a person."""
    if kind == Kind.COORDINATION:
        return PLURAL, 0, 0
    number = _NUMBERS.get("".join(head.morph.get("Number", [])), 0)
    gender: int = lexicon.gendered_nouns.get(head.lower_, 0)
    is_named_person = head.ent_type_ in ("PERSON", "PER")
    if kind == Kind.NAME and (is_named_person or not head.ent_type_):
        words = (token.lower_.rstrip(".") for token in head.doc[max(mention.first, head.i - 3) : head.i + 1])
        gender = next(filter(None, (lexicon.titles.get(word) or lexicon.given_names.get(word) for word in words)), 0)
    if gender or is_named_person or head.lemma_.lower() in lexicon.person_nouns:
        return number, gender, YES
    return (number, Pronoun.NEUTER, NO) if head.ent_type_ else (number, 0, 0)
