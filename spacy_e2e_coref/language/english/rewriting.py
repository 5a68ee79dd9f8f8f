"""Put a noun phrase where an English pronoun stood."""

from collections.abc import Iterator

from ...document import Edit
from ...tokens import Tokens
from ...word_classes import WordClass
from ..grammar import Core, Grammar, Surroundings
from . import noun_phrases
from .her import is_possessive_her
from .verbs import (
    ADVERBS,
    AUXILIARIES,
    SINGULAR_AUXILIARIES,
    is_participle,
    looks_like_verb,
    third_person,
)
from .words import AFTER_OBJECT, ENGLISH, in_case_of, word_set

_THIRD_PERSON = word_set("he him his she her hers it its they them their theirs")
_SPEAKERS = word_set("i me my mine you your yours")
_POSSESSIVES = word_set("his hers its their theirs my mine your yours")
_WITH_PLURAL_VERB = word_set("they i you")
_CONTRACTIONS = {"ll": "will", "ve": "have", "re": "are", "m": "am", "d": "would", "s": "is"}
_BEFORE_INVERSION = word_set("what where when why how who which and but or so nor")
_CLAUSE_ENDS = word_set(". ! ? ; : that because if when while although who which he she we they i you")
_VERBS_IN_LY = word_set("apply reply supply rely fly comply imply multiply rally bully")
_OBJECT_OPENERS = (WordClass.DETERMINER, WordClass.POSSESSIVE)
_FURTHEST_VERB = 20


class EnglishGrammar(Grammar):
    lexicon = ENGLISH
    can_rewrite = True

    def core(self, tokens: Tokens, first: int, last: int, *, is_person: bool = False) -> Core | None:
        return noun_phrases.find_core(tokens, first, last, is_person=is_person)

    def opening(self, tokens: Tokens, core: Core) -> Edit | None:
        return noun_phrases.opening(tokens, core)

    def is_replaceable(self, tokens: Tokens, i: int, *, speakers: bool) -> bool:
        form = tokens.form(i)
        if form not in _THIRD_PERSON and not (speakers and form in _SPEAKERS):
            return False
        before, after = tokens.form(i - 1), tokens.form(i + 1)
        is_either = any(  # "he or she", "his/her"
            tokens.form(i + side) in ("or", "/") and tokens.form(i + 2 * side) in _THIRD_PERSON for side in (-1, 1)
        )
        verb = _inverted_verb(tokens, i) if after == "?" else None
        is_question_tag = verb is not None and tokens.form(verb - 1) == ","
        is_formula = form == "you" and (before == "thank" or (after == "know" and not tokens.word(i + 2).isalpha()))
        return not (is_either or is_question_tag or is_formula or (after == "who" and form in ("he", "she", "they")))

    def substitute(
        self, tokens: Tokens, first: int, last: int, phrase: str, core: Core, around: Surroundings
    ) -> list[Edit]:
        word, form, end = tokens.word(first), tokens.form(first), tokens.ends[last]
        is_pronoun = first == last and (form in _THIRD_PERSON or form in _SPEAKERS)
        is_possessive = is_possessive_her(tokens, first, around) if form == "her" else form in _POSSESSIVES
        if tokens.form(last) in ("'s", "'") or (is_pronoun and is_possessive):
            is_name = tokens.word_class(core.last) == WordClass.NAME and tokens.form(core.first) != "the"
            is_plural = core.is_plural and not is_name and (form.startswith("their") or not is_pronoun)
            phrase += tokens.apostrophe + ("" if is_plural and phrase[-1] in "sS" else "s")
        agreement: list[Edit] = []
        if is_pronoun:
            is_singular = form in _WITH_PLURAL_VERB and not core.is_plural
            if verb := _contracted_verb(tokens, first):
                phrase += " " + (SINGULAR_AUXILIARIES.get(verb, verb) if is_singular else verb)
                end = tokens.ends[first + 1]
            elif is_singular:
                agreement = [
                    Edit(tokens.starts[i], tokens.ends[i], in_case_of(tokens.word(i), third_person(tokens.form(i))))
                    for i in _agreeing_verbs(tokens, first)
                ]
        if tokens.is_shouted:
            phrase = phrase.upper()
        elif word[0].isupper() and (form != "i" or tokens.starts_sentence(first)) and phrase.split()[0].islower():
            phrase = phrase[0].upper() + phrase[1:]
        return [Edit(tokens.starts[first], end, phrase), *agreement]


def _contracted_verb(tokens: Tokens, i: int) -> str | None:
    """The verb that is contracted with the pronoun, written out. None too where "'s" could be either verb."""
    ending = "" if tokens.gap_before(i + 1) else tokens.form(i + 1).removeprefix("'")
    if ending not in ("s", "d"):
        return _CONTRACTIONS.get(ending)
    verb = _skip_adverbs(tokens, i + 2)
    form = tokens.form(verb)
    is_past = is_participle(form) or (looks_like_verb(form) and tokens.word_class(verb) == WordClass.PAST_PARTICIPLE)
    if ending == "d":
        is_past |= form in ("come", "run", "become") and tokens.word_class(verb) == WordClass.PAST_PARTICIPLE
        return "had" if is_past or form in ("better", "best") else "would"
    if form in ("been", "got", "had") or (is_past and tokens.word_class(verb + 1) in _OBJECT_OPENERS):
        return "has"
    return None if is_past and tokens.form(i + 1) != "s" else "is"


def _agreeing_verbs(tokens: Tokens, subject: int) -> Iterator[int]:
    if (inverted := _inverted_verb(tokens, subject)) is not None:
        if tokens.form(inverted) in SINGULAR_AUXILIARIES:
            yield inverted
        return
    verb = _skip_adverbs(tokens, subject + 1)
    form = tokens.form(verb)
    # "They" and "I" are always subjects, so what follows them is a verb. "You" may be an object.
    is_verb = tokens.form(subject) != "you" and form.isalpha() and form not in AFTER_OBJECT
    is_verb |= tokens.word_class(verb) == WordClass.PRESENT_VERB
    if form not in SINGULAR_AUXILIARIES and (not is_verb or form in AUXILIARIES or looks_like_verb(form)):
        return
    yield verb
    for i in range(verb + 1, min(verb + _FURTHEST_VERB, len(tokens))):
        if tokens.form(i) in _CLAUSE_ENDS:
            return
        if tokens.form(i) in ("and", "but", "or"):
            other = _skip_adverbs(tokens, i + 1)
            joined = tokens.form(other)
            is_plain = joined not in AUXILIARIES and not joined.endswith("s") and not looks_like_verb(joined)
            is_present = is_plain and tokens.word_class(other) in (WordClass.PRESENT_VERB, WordClass.VERB)
            if joined in SINGULAR_AUXILIARIES or (is_present and form not in SINGULAR_AUXILIARIES):
                yield other
        elif tokens.form(i) == "to" and tokens.word_class(i + 1) == WordClass.VERB:
            return


def _inverted_verb(tokens: Tokens, subject: int) -> int | None:
    """The auxiliary before the subject of a question."""
    verb = subject - 1 - (tokens.form(subject - 1) == "n't")
    if tokens.form(verb) not in AUXILIARIES:
        return None
    if not tokens.word(verb - 1).isalpha() or tokens.form(verb - 1) in _BEFORE_INVERSION:
        return verb
    endings = (tokens.form(i) for i in range(subject, subject + _FURTHEST_VERB))
    return verb if next((form for form in endings if form in (".", "!", "?")), "") == "?" else None


def _skip_adverbs(tokens: Tokens, i: int) -> int:
    while tokens.form(i) in ADVERBS or (tokens.form(i).endswith("ly") and tokens.form(i) not in _VERBS_IN_LY):
        i += 1
    return i
