"""Tell possessive "her" from object "her". The model decides wherever grammar leaves a choice."""

from ...tokens import Tokens
from ...word_classes import WordClass
from ..grammar import Surroundings
from .verbs import ADVERBS, AUXILIARIES, GIVING, MOVING, TAKE_BARE_VERB, TAKE_COMPLEMENT
from .words import AFTER_OBJECT, ENGLISH, word_set

_ALSO_NOUNS = word_set("will might can like then down")
_DIRECTIONS = word_set("back home round inside outside upstairs downstairs aside along forward")
_PARTICLES = word_set("down off out up")
_OBJECT_OPENERS = word_set("the a an some my your his her its our their it them")
_TIMES = word_set("""
    second minute hour day night morning afternoon evening week weekend month year time spring summer autumn winter
    today yesterday tomorrow
""")
_PEOPLE = word_set("""
    friend parent child children kid baby family cousin boss colleague neighbour neighbor partner doctor teacher lawyer
    manager team staff student client customer guest dog cat
""")
_MODIFIERS = (WordClass.ADVERB, WordClass.ADJECTIVE, WordClass.NUMBER)
_NOUNS = (WordClass.NOUN, WordClass.PLURAL_NOUN)


def is_possessive_her(tokens: Tokens, i: int, around: Surroundings) -> bool:
    following = i + 1
    while (
        tokens.form(following) in ('"', "'", "*") and tokens.gap_before(i + 1) and not tokens.gap_before(following + 1)
    ):
        following += 1  # her "friend"
    verb, word, after = tokens.form(i - 1), tokens.form(following), tokens.form(following + 1)
    if word in AFTER_OBJECT - _ALSO_NOUNS or not (word[:1].isalnum() or word in ("$", "£", "€")):
        return False
    ends_phrase = not after.isalpha() or (after in AFTER_OBJECT and after not in _PARTICLES)
    if around.starts_longer_mention or word == "own" or tokens.word(i) == "Her":
        return True
    if verb in ("let", "lets", "letting") and ends_phrase:  # which needs a verb or particle after its object
        return False
    if verb in TAKE_COMPLEMENT or verb in MOVING:
        subject = i - 2
        while tokens.form(subject) in AUXILIARIES or tokens.form(subject) in ADVERBS:
            subject -= 1
        is_person = any(noun in _PEOPLE or noun in ENGLISH.gendered_nouns for noun in (word, word.removesuffix("s")))
        if is_person or around.same_entity_ends_at(subject):  # as an object, she would be "herself"
            return True
        if verb in MOVING and word in _DIRECTIONS and tokens.word_class(following + 1) not in _NOUNS:
            return False
        if (verb in TAKE_BARE_VERB and after in _OBJECT_OPENERS) or (verb in GIVING and not after.isalpha()):
            return False
    if tokens.word_class(i) == WordClass.UNKNOWN:
        return word not in AFTER_OBJECT and not word.endswith("ly")
    # Only some verbs can have a second noun phrase after their object, unless it tells a time.
    while tokens.word_class(following) in _MODIFIERS:
        following += 1
    has_noun = tokens.word_class(following) in _NOUNS and tokens.form(following).removesuffix("s") not in _TIMES
    return tokens.word_class(i) == WordClass.POSSESSIVE or (has_noun and verb not in TAKE_COMPLEMENT)
