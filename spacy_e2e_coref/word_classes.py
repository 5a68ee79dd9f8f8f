"""The coarse word classes that the model predicts, for decoding and rewriting."""

from enum import IntEnum


class WordClass(IntEnum):
    """Saved models and Docs hold these numbers: only append."""

    UNKNOWN = 0
    OTHER = 1
    NAME = 2
    PLURAL_NAME = 3
    NOUN = 4
    PLURAL_NOUN = 5
    PRONOUN = 6
    POSSESSIVE = 7
    RELATIVE = 8
    VERB = 9
    PRESENT_VERB = 10
    PAST_PARTICIPLE = 11
    PRESENT_PARTICIPLE = 12
    ADJECTIVE = 13
    ADVERB = 14
    ADPOSITION = 15
    DETERMINER = 16
    CONJUNCTION = 17
    NUMBER = 18


class Pronoun(IntEnum):
    """Families of pronouns. Saved models hold these numbers."""

    NONE = 0
    FIRST = 1
    FIRST_PLURAL = 2
    SECOND = 3
    MASCULINE = 4
    FEMININE = 5
    NEUTER = 6
    PLURAL = 7
    DEMONSTRATIVE = 8


NAMES = (WordClass.NAME, WordClass.PLURAL_NAME)
VERBS = (WordClass.VERB, WordClass.PRESENT_VERB, WordClass.PAST_PARTICIPLE, WordClass.PRESENT_PARTICIPLE)

# Universal Dependencies parts of speech and features; the first row that fits wins.
_RULES = (
    ("PROPN", "Number=Plur", WordClass.PLURAL_NAME),
    ("PROPN", "", WordClass.NAME),
    ("NOUN", "Number=Plur Number=Ptan", WordClass.PLURAL_NOUN),
    ("NOUN", "", WordClass.NOUN),
    ("PRON DET ADV", "PronType=Rel", WordClass.RELATIVE),
    ("PRON DET", "Poss=Yes", WordClass.POSSESSIVE),
    ("PRON", "", WordClass.PRONOUN),
    ("VERB AUX", "Tense=Past|VerbForm=Part", WordClass.PAST_PARTICIPLE),
    ("VERB AUX", "VerbForm=Part VerbForm=Ger", WordClass.PRESENT_PARTICIPLE),
    ("VERB AUX", "Tense=Pres", WordClass.PRESENT_VERB),
    ("VERB AUX", "", WordClass.VERB),
    ("ADJ", "", WordClass.ADJECTIVE),
    ("ADV", "", WordClass.ADVERB),
    ("ADP SCONJ", "", WordClass.ADPOSITION),
    ("DET", "", WordClass.DETERMINER),
    ("CCONJ", "", WordClass.CONJUNCTION),
    ("NUM", "", WordClass.NUMBER),
)


def classify(pos: str, morph: str) -> WordClass:
    if not pos:
        return WordClass.UNKNOWN
    for tags, features, word_class in _RULES:
        if pos in tags.split() and (not features or any(feature in morph for feature in features.split())):
            return word_class
    return WordClass.OTHER


def example_tags(word_class: WordClass) -> tuple[str, str]:
    """A part of speech and features that `classify` maps back to the class."""
    for tags, features, own_class in _RULES:
        if own_class == word_class:
            return tags.split()[0], features.partition(" ")[0]
    return ("" if word_class == WordClass.UNKNOWN else "X"), ""
