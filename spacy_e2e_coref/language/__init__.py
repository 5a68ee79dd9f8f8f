"""Knowledge of particular languages. Nothing outside this package assumes one."""

from .english import ENGLISH
from .lexicon import Lexicon, Pronoun

_LEXICONS = {"en": ENGLISH}
_NO_KNOWLEDGE = Lexicon()

__all__ = ["Lexicon", "Pronoun", "lexicon_for"]


def lexicon_for(language: str) -> Lexicon:
    return _LEXICONS.get(language, _NO_KNOWLEDGE)
