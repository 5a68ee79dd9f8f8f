"""Find the short form of an English noun phrase."""

from ...document import Edit
from ...profiles import Form
from ...tokens import Tokens
from ...word_classes import NAMES, VERBS, WordClass
from ..grammar import Core
from .verbs import SINGULAR_AUXILIARIES, looks_like_verb
from .words import ENGLISH, word_set

LONGEST_CORE = 8  # words; a longer phrase loses what follows its noun

_POSSESSIVE_ENDINGS = ("'s", "'")
_ASIDES = word_set(", ( [ ; : — – -- who whom whose which where")
_PREPOSITIONS = word_set("in on at by for from with without to about over under between during after before near as")
_DETERMINERS = word_set("the a an this that these those my our your his her its their some several another any")
# "Everyone lost their way" does not mean that everyone lost everyone's way.
_QUANTIFIERS = word_set("""
    each every no any neither either nobody none everyone everybody anyone anybody someone somebody nothing everything
    anything something whoever whatever who what which one many most few all both others there here
""")
_NUMBERS = word_set("two three four five six seven eight nine ten eleven twelve twenty")
_DEFINITE = {"a": "the", "an": "the", "some": "the", "several": "the", "another": "the other"}
_NAME_PARTICLES = word_set("the of and & for de la le van von der den da di del al el bin ibn du dos 's")
_UNMARKED_PLURALS = word_set("people children men women police feet teeth mice geese cattle sheep folk data media")
_AFFILIATIONS = word_set("of for from at in with")
_PAIRS = {")": "(", "]": "[", '"': '"'}


def find_core(tokens: Tokens, first: int, last: int, *, is_person: bool) -> Core | None:
    if first == last and tokens.form(first) in ENGLISH.pronouns and tokens.word(first) != "US":
        return Core(first, last, Form.PRONOUN)
    first, last = _trim(tokens, _after_false_start(tokens, first, last), last)
    opener = tokens.form(first)
    if opener in _QUANTIFIERS and not (
        first < last and opener in ("one", "both", "all") and tokens.form(first + 1) != "of"
    ):
        return None
    if not any(map(str.isalnum, tokens.text[tokens.starts[first] : tokens.ends[last]])):
        return None
    if first == last and _is_verb(tokens, first):
        return None
    end = _end_of_core(tokens, first, last)
    if not _is_name(tokens, first, end) and tokens.form(end + 1) == "," and end + 2 <= last:
        name_end = _end_of_core(tokens, end + 2, last)
        if _is_name(tokens, end + 2, name_end) and not _is_name(tokens, end, end):  # "the mayor, Ana Ruiz,"
            first, end = end + 2, name_end
    if is_person:  # "Ana Ruiz of Acme" is Ana Ruiz, but "Joan of Arc" is whole
        affiliations = (i for i in range(first + 2, end) if tokens.form(i) in _AFFILIATIONS)
        end = next((i - 1 for i in affiliations if _is_name(tokens, first, i - 1) and tokens.form(first) != "the"), end)
    first, end = _trim(tokens, first, end)
    # A person who goes by one bare word is named by it, whatever that word looks like.
    is_name = _is_name(tokens, first, end) or (is_person and first == end and tokens.word(first)[0].isupper())
    is_plural = not is_person and _is_plural(tokens, first, end, is_name=is_name)
    return Core(first, end, Form.NAME if is_name else Form.NOUN, is_plural)


def opening(tokens: Tokens, core: Core) -> Edit | None:
    word, form = tokens.word(core.first), tokens.form(core.first)
    if core.form == Form.NAME and not tokens.is_shouted:
        is_article = word == "The" and tokens.starts_sentence(core.first)
        new = "the" if is_article and tokens.word(core.first + 1) != "Hague" else word
    elif core.first < core.last and form in _DEFINITE:
        new = _DEFINITE[form]
    elif core.first < core.last and (form in _NUMBERS or form.isdecimal()) and core.is_plural:
        new = f"the {form}"
    elif (
        word.istitle() and tokens.starts_sentence(core.first) and form != "i" and not _is_name_word(tokens, core.first)
    ):
        new = word.lower()
    else:
        new = word
    return None if new == word else Edit(tokens.starts[core.first], tokens.ends[core.first], new)


def _after_false_start(tokens: Tokens, first: int, last: int) -> int:
    """Transcripts have "the fir- the first bus", where the speaker breaks off and begins again."""
    for i in range(first + 1, last + 1):
        if (
            tokens.word(i - 1).endswith(("-", "–", "—"))
            and tokens.form(i) == tokens.form(first)
            and tokens.gap_before(i)
        ):
            return i
    return first


def _trim(tokens: Tokens, first: int, last: int) -> tuple[int, int]:
    """Drop a final 's, and punctuation at either end that has no partner inside."""
    while first < last and not any(map(str.isalnum, tokens.word(first))) and tokens.word(first) not in "$£€#@":
        first += 1
    while first < last:
        form = tokens.form(last)
        is_paired = form in _PAIRS and any(tokens.form(i) == _PAIRS[form] for i in range(first, last))
        if form not in _POSSESSIVE_ENDINGS and (is_paired or form in "%+" or any(map(str.isalnum, form))):
            break
        last -= 1
    return first, last


def _end_of_core(tokens: Tokens, first: int, last: int) -> int:
    forms = [tokens.form(i) for i in range(first, last + 1)]
    has_noun = False
    modifiers = []  # where each part after the noun starts
    for i, form in enumerate(forms, first):
        word_class = tokens.word_class(i)
        is_aside = form in _ASIDES or (form == "-" and tokens.gap_before(i))
        if i > first and (is_aside or form == "that") and not (form == "," and _continues(tokens, i, last)):
            last = i - 1
            break
        if has_noun and (form in _PREPOSITIONS or word_class in (*VERBS, WordClass.PRONOUN)) and tokens.gap_before(i):
            modifiers.append(i)
        has_noun |= form not in _DETERMINERS and word_class not in (WordClass.ADJECTIVE, WordClass.ADVERB, *VERBS)
    return modifiers[0] - 1 if modifiers and last - first >= LONGEST_CORE else last


def _continues(tokens: Tokens, comma: int, last: int) -> bool:
    """Whether a comma lies between adjectives, or in a list like "Ann, Bo and Cy"."""
    if comma < last and tokens.word_class(comma - 1) == WordClass.ADJECTIVE:
        return True
    rest = [tokens.form(i) for i in range(comma + 1, last + 1)]
    if "and" not in rest or rest[-1] == "," or (_ASIDES | _PREPOSITIONS | {"of"}) & set(rest) - {","}:
        return False
    return _is_name_word(tokens, comma - 1) == _is_name_word(tokens, last)


def _is_verb(tokens: Tokens, i: int) -> bool:
    word_class = tokens.word_class(i)
    if tokens.word(i).istitle() or word_class in NAMES:
        return False
    return (
        tokens.form(i) in SINGULAR_AUXILIARIES
        or looks_like_verb(tokens.form(i))
        or (word_class in VERBS and tokens.word_class(i + 1) not in VERBS)
    )


def _is_name(tokens: Tokens, first: int, last: int) -> bool:
    words = [i for i in range(first, last + 1) if tokens.form(i) not in _NAME_PARTICLES and tokens.word(i)[0].isalpha()]
    return bool(words) and all(_is_name_word(tokens, i) for i in words)


def _is_name_word(tokens: Tokens, i: int) -> bool:
    word, word_class = tokens.word(i), tokens.word_class(i)
    if tokens.form(i) in _DETERMINERS or tokens.form(i) in _NUMBERS:
        return False
    if word.islower() or tokens.is_shouted:
        return word_class in NAMES
    if not tokens.starts_sentence(i) or tokens.word(i + 1).istitle() or not word.istitle():
        return True
    if tokens.form(i + 1) in ("and", "&") and tokens.word(i + 2).istitle():
        return True
    if word_class == WordClass.UNKNOWN:
        return not _looks_plural(tokens.form(i)) or tokens.form(i + 1) == "and"
    return word_class in NAMES


def _is_plural(tokens: Tokens, first: int, last: int, *, is_name: bool) -> bool:
    forms = [tokens.form(i) for i in range(first, last + 1)]
    before_modifier = next((i for i, form in enumerate(forms) if i and form in (*_PREPOSITIONS, "of")), len(forms))
    if "and" in forms[:before_modifier]:
        return True
    noun, word_class = forms[before_modifier - 1], tokens.word_class(first + before_modifier - 1)
    if is_name:
        return noun.endswith("s") and (forms[0] == "the" or word_class == WordClass.PLURAL_NAME)
    return _looks_plural(noun) or (word_class == WordClass.PLURAL_NOUN and noun.endswith(("s", "a", "i", "men")))


def _looks_plural(noun: str) -> bool:
    return noun in _UNMARKED_PLURALS or (noun.endswith("s") and not noun.endswith(("ss", "us", "is")))
