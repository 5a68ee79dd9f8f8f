"""Change who a labelled English text is about, and keep its labels true."""

import re
from random import Random

from ...document import Document, Edit, Mention
from ...word_classes import Pronoun
from . import names
from .words import AFTER_OBJECT, ENGLISH, GENDERED_NOUNS, GENDERED_PLURALS, GENDERED_TITLES, PARADIGMS, in_case_of

_WORD = re.compile(r"[^\W\d_]+")
_NEXT_WORD = re.compile(r"\s*(\w+|['’]\w+)?")
_PLAIN_NAME = re.compile(r"((?:[A-Z][a-z]+\.?\s){0,3}[A-Z][a-z]+)(?:\s?['’]s)?(?:,.*)?", re.DOTALL)
_GIVEN_NAMES = {Pronoun.MASCULINE: names.MASCULINE, Pronoun.FEMININE: names.FEMININE}
_OPPOSITE = {Pronoun.MASCULINE: Pronoun.FEMININE, Pronoun.FEMININE: Pronoun.MASCULINE}
_COUNTERPARTS = {
    word: other
    for pair in reversed(GENDERED_NOUNS + GENDERED_TITLES + GENDERED_PLURALS)
    for word, other in (pair, pair[::-1])
}
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}


def swap_names(document: Document, random: Random) -> Document:
    return _replace_words(document, _new_names(document, random, flip=False), flip=False)


def swap_genders(document: Document, random: Random) -> Document:
    """Flip every pronoun, gendered noun and known given name, so that a job implies no gender."""
    return _replace_words(document, _new_names(document, random, flip=True), flip=True)


def use_singular_they(document: Document, random: Random) -> Document:
    """Give one person the pronoun "they". Needs tags, to see that the verbs still agree."""
    tags = {token.start: token.tag for token in document.tokens}
    people = [cluster for cluster in document.clusters if _gender(document, cluster)]
    if not people or not any(tags.values()):
        return document
    edits = []
    for start, end in random.choice(people):
        text = document.text[start:end]
        if any(word.lower() in _COUNTERPARTS for word in _WORD.findall(text)):
            return document
        if ENGLISH.pronouns.get(text.lower()) not in _OPPOSITE:
            continue
        edits.append(Edit(start, end, in_case_of(text, _other_form(document, start, end, tags, Pronoun.PLURAL))))
        if text.lower() in ("he", "she"):
            following = [token for token in document.tokens if token.start >= end][:3]
            if following and (verb := _PLURAL_VERBS.get(document.text[following[0].start : following[0].end])):
                edits.append(Edit(following[0].start, following[0].end, verb))
            elif any(token.tag == "VBZ" for token in following):
                return document
    return document.edited(set(edits))


def _gender(document: Document, cluster: list[Mention]) -> Pronoun | None:
    genders = {ENGLISH.pronouns.get(document.text[start:end].lower()) for start, end in cluster} & _OPPOSITE.keys()
    return genders.pop() if len(genders) == 1 else None


def _new_names(document: Document, random: Random, *, flip: bool) -> dict[str, str]:
    """A replacement for each word of a person's name."""
    given = {name: gender for gender, known in _GIVEN_NAMES.items() for name in known if name in document.text}
    surnames: dict[str, None] = {}
    for cluster in document.clusters:
        if not (gender := _gender(document, cluster)):
            continue
        alone = []
        for start, end in cluster:
            words = _WORD.findall(match[1]) if (match := _PLAIN_NAME.fullmatch(document.text[start:end])) else []
            name = [word for word in words if word.lower() not in ENGLISH.titles]
            if not name or any(word.lower() in document.text.split() or word.lower() in AFTER_OBJECT for word in name):
                continue
            if len(name) > 1:
                given[name[0]] = gender
            if len(words) > 1:
                surnames[name[-1]] = None
            elif name[0].lower() not in ENGLISH.pronouns:
                alone.append(name[0])
        given |= {name: gender for name in alone if name not in surnames}
    unused = {
        gender: iter(random.sample(known, len(known)))
        for gender, known in (_GIVEN_NAMES | {Pronoun.NONE: names.SURNAMES}).items()
    }
    kinds = {name: _OPPOSITE[gender] if flip else gender for name, gender in given.items()}
    kinds |= dict.fromkeys(surnames, Pronoun.NONE)
    return {name: next((new for new in unused[kind] if new not in document.text), name) for name, kind in kinds.items()}


def _replace_words(document: Document, new_names: dict[str, str], *, flip: bool) -> Document:
    tags = {token.start: token.tag for token in document.tokens}
    edits = []
    for match in _WORD.finditer(document.text):
        word, family = match[0], ENGLISH.pronouns.get(match[0].lower())
        if flip and family in _OPPOSITE:
            edits.append(
                Edit(*match.span(), in_case_of(word, _other_form(document, *match.span(), tags, _OPPOSITE[family])))
            )
        elif flip and word.lower() in _COUNTERPARTS and word != "miss":
            edits.append(Edit(*match.span(), in_case_of(word, _COUNTERPARTS[word.lower()])))
        elif word in new_names:
            edits.append(Edit(*match.span(), new_names[word]))
    return document.edited(edits)


def _other_form(document: Document, start: int, end: int, tags: dict[int, str], family: Pronoun) -> str:
    word = document.text[start:end].lower()
    if word not in ("her", "his"):
        return PARADIGMS[family][PARADIGMS[ENGLISH.pronouns[word]].index(word)]
    if tag := tags.get(start):
        is_determiner = tag == "PRP$"
    else:
        following = _NEXT_WORD.match(document.text, end)
        is_determiner = bool(following and following[1] and following[1].lower() not in AFTER_OBJECT)
    return PARADIGMS[family][2 if is_determiner else 1 if word == "her" else 3]
