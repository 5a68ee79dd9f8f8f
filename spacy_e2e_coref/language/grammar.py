"""The rules of a language that choosing a main mention and rewriting need."""

from collections.abc import Callable
from typing import NamedTuple

from ..document import Edit
from ..profiles import Form
from ..tokens import Tokens
from ..word_classes import NAMES, VERBS, WordClass
from .lexicon import Lexicon


class Core(NamedTuple):
    """The short form of a mention, as a range of words with the last included."""

    first: int
    last: int
    form: Form
    is_plural: bool = False


class Surroundings(NamedTuple):
    """What the clusters say about a mention's neighbourhood."""

    starts_longer_mention: bool
    same_entity_ends_at: Callable[[int], bool]


class Grammar:
    """Goes by predicted word classes alone, and can't rewrite. A language overrides what it knows better."""

    lexicon = Lexicon()
    can_rewrite = False

    def core(self, tokens: Tokens, first: int, last: int, *, is_person: bool = False) -> Core | None:
        """Returns None for a mention that can't stand for its entity, such as a verb.

        `is_person` says that the entity is called "he" or "she" somewhere.
        """
        classes = {tokens.word_class(i) for i in range(first, last + 1)}
        if classes <= set(VERBS):
            return None
        if classes <= {WordClass.PRONOUN, WordClass.POSSESSIVE}:
            return Core(first, last, Form.PRONOUN)
        return Core(first, last, Form.NAME if classes <= set(NAMES) else Form.NOUN)

    def is_replaceable(self, tokens: Tokens, i: int, *, speakers: bool) -> bool:
        """Whether word `i` is a pronoun that a noun phrase can stand in for."""
        raise NotImplementedError

    def opening(self, tokens: Tokens, core: Core) -> Edit | None:
        """What changes at the start of a phrase when it is repeated inside a sentence."""
        raise NotImplementedError

    def substitute(
        self, tokens: Tokens, first: int, last: int, phrase: str, core: Core, around: Surroundings
    ) -> list[Edit]:
        """Edits that put `phrase` in place of a mention."""
        raise NotImplementedError
