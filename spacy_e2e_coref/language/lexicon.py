"""What the rest of the package may know about a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..word_classes import Pronoun


@dataclass(frozen=True, eq=False)
class Lexicon:
    """All words are in lower case. The empty default serves any language, with less to go on."""

    pronouns: Mapping[str, Pronoun] = field(default_factory=dict)
    # Left out when two mentions' words are compared.
    function_words: frozenset[str] = frozenset()
    # Words before a name, without their full stop, and the pronoun that each implies.
    titles: Mapping[str, Pronoun] = field(default_factory=dict)
    # Titles that one person does not have both of.
    exclusive_titles: frozenset[str] = frozenset()
    # Nouns whose meaning, not their stereotype, implies a pronoun.
    gendered_nouns: Mapping[str, Pronoun] = field(default_factory=dict)
    # Words that start a line before a colon without naming a speaker.
    field_names: frozenset[str] = frozenset()

    # The rest is for the models that take their mentions from a parser.
    given_names: Mapping[str, Pronoun] = field(default_factory=dict)
    person_nouns: frozenset[str] = frozenset()
    # Lemmas of verbs that report speech, and of those whose subject pronoun often refers to nothing.
    speech_verbs: frozenset[str] = frozenset()
    impersonal_verbs: frozenset[str] = frozenset()
