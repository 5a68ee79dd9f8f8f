"""What the rest of the package may know about a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum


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


@dataclass(frozen=True, eq=False)
class Lexicon:
    """All words are in lower case. The empty default serves any language, with less to go on."""

    pronouns: Mapping[str, Pronoun] = field(default_factory=dict)
    # Left out when two mentions' words are compared.
    function_words: frozenset[str] = frozenset()
    # Words before a name, without their full stop, and the pronoun that each implies.
    titles: Mapping[str, Pronoun] = field(default_factory=dict)
    # Nouns whose meaning, not their stereotype, implies a pronoun.
    gendered_nouns: Mapping[str, Pronoun] = field(default_factory=dict)
    # Words that start a line before a colon without naming a speaker.
    field_names: frozenset[str] = frozenset()
