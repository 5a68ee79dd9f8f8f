"""Choose the mention that names an entity best."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .annotations import StoredMention
from .language.grammar import Core, Grammar
from .profiles import Form
from .tokens import Tokens
from .word_classes import Pronoun, WordClass

LEAST_ANCHOR = 0.5  # a mention that may not belong must not name the rest
LONGEST_NAME = 5  # words that count towards the fullest name
RAREST_NAME = 0.2
_PERSONAL = (Pronoun.MASCULINE, Pronoun.FEMININE)


class Main(NamedTuple):
    mention: StoredMention
    core: Core | None  # None if the entity has only pronouns and verbs


def word_range(tokens: Tokens, mention: StoredMention) -> tuple[int, int]:
    """The mention's first and last word. The last comes before the first if it is all whitespace."""
    return bisect_left(tokens.starts, mention.start), bisect_right(tokens.ends, mention.end) - 1


def main_mention(cluster: Sequence[StoredMention], tokens: Tokens, grammar: Grammar) -> Main:
    """The fullest form of the commonest name, or else the first noun phrase, or else the first mention."""
    phrases: dict[str, tuple[StoredMention, Core | None]] = {}
    counts = Counter(tokens.text[mention.start : mention.end] for mention in cluster)
    is_person = any(grammar.lexicon.pronouns.get(text.lower()) in _PERSONAL for text in counts)
    for mention in sorted(cluster, key=lambda mention: mention.anchor < LEAST_ANCHOR):
        text = tokens.text[mention.start : mention.end]
        if text not in phrases:
            first, last = word_range(tokens, mention)
            phrases[text] = mention, grammar.core(tokens, first, last, is_person=is_person) if first <= last else None
    usable = [(text, mention, core) for text, (mention, core) in phrases.items() if core and core.form != Form.PRONOUN]
    usable = [entry for entry in usable if entry[1].anchor >= LEAST_ANCHOR] or usable
    if not usable:
        return Main(cluster[0], None)
    names = [
        (text, Main(mention, core), _words(tokens, core, grammar))
        for text, mention, core in usable
        if core.form == Form.NAME
    ]
    if not names:
        return Main(*usable[0][1:])
    word_counts: Counter[str] = Counter()
    for text, _, words in names:
        word_counts.update(dict.fromkeys(words, counts[text]))
    commonest = max(word_counts.values(), default=0)

    def merit(name: tuple[str, Main, set[str]]) -> tuple[bool, bool, bool, int, int]:
        text, _, words = name
        is_usual = any(word_counts[word] == commonest for word in words)
        # A fuller name that turns up late and seldom is as likely another's: "the White House" among "the House".
        is_attested = name is names[0] or all(word_counts[word] >= RAREST_NAME * commonest for word in words)
        return is_usual, is_attested, len(words) <= LONGEST_NAME, len(words), counts[text]

    return max(names, key=merit)[1]


def _words(tokens: Tokens, core: Core, grammar: Grammar) -> set[str]:
    """Those that make a name fuller: not articles, nor the "Poor" of "Poor Jane"."""
    is_epithet = tokens.word_class(core.first) == WordClass.ADJECTIVE and tokens.starts_sentence(core.first)
    forms = (tokens.form(i) for i in range(core.first + (is_epithet and core.first < core.last), core.last + 1))
    return {form for form in forms if form[0].isalnum()} - grammar.lexicon.function_words
