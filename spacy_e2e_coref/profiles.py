"""What the words of a mention, or of a whole entity, say for certain about it."""

from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from .word_classes import Pronoun

_SINGULAR_PERSONS = (Pronoun.MASCULINE, Pronoun.FEMININE, Pronoun.FIRST)
PLURAL_NOUN = -1  # stands among the pronouns; unlike "they", it rules out "it" and singular nouns
SINGULAR_NOUN = -2
ONE_THING = -3  # a singular noun for what is no person or group, and so is not "they"
_CLASHES = {
    *product((*_SINGULAR_PERSONS, Pronoun.NEUTER, SINGULAR_NOUN), [PLURAL_NOUN]),
    (Pronoun.MASCULINE, Pronoun.FEMININE),
    *product(_SINGULAR_PERSONS, (Pronoun.NEUTER, Pronoun.FIRST_PLURAL)),
    *product((*_SINGULAR_PERSONS[:2], ONE_THING), [Pronoun.PLURAL]),
}
_PRONOUN_KINDS: dict[int, str] = {
    Pronoun.MASCULINE: "personal pronoun",
    Pronoun.FEMININE: "personal pronoun",
    Pronoun.NEUTER: "neuter pronoun",
    Pronoun.PLURAL: "plural pronoun",
}


class Form(IntEnum):
    """How well a mention identifies its entity."""

    PRONOUN = 0
    NOUN = 1
    NAME = 2


class Profile(NamedTuple):
    form: Form = Form.NOUN
    pronouns: frozenset[int] = frozenset()  # used for it, or implied by a title or noun
    name: frozenset[str] = frozenset()  # the words of a person's name
    title: str = ""  # one that rules out others, as "Mrs" does "Miss"
    speaker: int = 0
    quotation: int = 0  # the latest in which it is "I", or minus the latest in which it is "you"

    @property
    def kind(self) -> str:
        """Mentions of one kind are about equally reliable."""
        if self.form != Form.PRONOUN:
            return "name" if self.form == Form.NAME else "noun"
        if self.speaker:  # far surer than an "I" or "you" in running text
            return "speaker's pronoun"
        return _PRONOUN_KINDS.get(min(self.pronouns), "other pronoun")

    def fits(self, other: "Profile") -> bool:
        return (
            _agree(self.pronouns, other.pronouns)
            and (self.name <= other.name or other.name <= self.name)
            and (self.title == other.title or not (self.title and other.title))
            and (self.speaker == other.speaker or not (self.speaker and other.speaker))
            and not (self.quotation and self.quotation == -other.quotation)
        )

    def merged(self, other: "Profile") -> "Profile":
        if self == other:
            return self
        # What was known first stands, so that one bad link can't make an entity clash with everything.
        pronouns = self.pronouns | other.pronouns if _agree(self.pronouns, other.pronouns) else self.pronouns
        title, speaker = self.title or other.title, self.speaker or other.speaker
        quotation = max(self.quotation, other.quotation, key=abs)
        return Profile(max(self.form, other.form), pronouns, self.name | other.name, title, speaker, quotation)


@cache
def _agree(pronouns: frozenset[int], others: frozenset[int]) -> bool:
    return not any((a, b) in _CLASHES or (b, a) in _CLASHES for a, b in product(pronouns, others))
