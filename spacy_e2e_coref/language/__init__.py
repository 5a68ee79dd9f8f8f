"""Knowledge of particular languages. Nothing outside this package assumes one."""

from .english.rewriting import EnglishGrammar
from .grammar import Grammar
from .lexicon import Lexicon

# A Doc has no language if it was loaded with a bare Vocab, and "xx" is spaCy's multilingual pipeline.
_GRAMMARS: dict[str, Grammar] = dict.fromkeys(("en", "", "xx"), EnglishGrammar())
_NO_KNOWLEDGE = Grammar()

__all__ = ["Grammar", "Lexicon", "grammar_for", "lexicon_for"]


def grammar_for(language: str) -> Grammar:
    return _GRAMMARS.get(language, _NO_KNOWLEDGE)


def lexicon_for(language: str) -> Lexicon:
    return grammar_for(language).lexicon
