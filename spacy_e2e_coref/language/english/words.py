"""English closed word classes."""

from ...word_classes import Pronoun
from ..lexicon import Lexicon
from . import names

# Subject, object, possessive, standalone possessive, reflexive.
PARADIGMS = {
    Pronoun.FIRST: ("I", "me", "my", "mine", "myself"),
    Pronoun.FIRST_PLURAL: ("we", "us", "our", "ours", "ourselves"),
    Pronoun.SECOND: ("you", "you", "your", "yours", "yourself"),
    Pronoun.MASCULINE: ("he", "him", "his", "his", "himself"),
    Pronoun.FEMININE: ("she", "her", "her", "hers", "herself"),
    Pronoun.NEUTER: ("it", "it", "its", "its", "itself"),
    Pronoun.PLURAL: ("they", "them", "their", "theirs", "themselves"),
}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def in_case_of(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model[0].isupper() else word


def _pairs(text: str) -> list[tuple[str, str]]:
    return [(pair.partition("/")[0], pair.partition("/")[2]) for pair in text.split()]


# Masculine, then feminine.
GENDERED_NOUNS = _pairs("""
    man/woman boy/girl father/mother dad/mom dad/mum daddy/mommy papa/mama son/daughter brother/sister husband/wife
    uncle/aunt nephew/niece grandfather/grandmother grandpa/grandma grandson/granddaughter boyfriend/girlfriend
    king/queen prince/princess emperor/empress duke/duchess baron/baroness gentleman/lady widower/widow lad/lass
    stepfather/stepmother stepson/stepdaughter monk/nun spokesman/spokeswoman businessman/businesswoman
    policeman/policewoman congressman/congresswoman bridegroom/bride
""")
GENDERED_TITLES = _pairs("mr/mrs mr/ms mr/miss mister/miss sir/madam lord/lady monsieur/madame sir/dame")
GENDERED_PLURALS = _pairs("men/women boys/girls sons/daughters brothers/sisters gentlemen/ladies husbands/wives")
_NEUTRAL_TITLES = """
    mx dr doctor prof professor president senator governor mayor minister judge justice captain colonel major general
    sergeant lieutenant inspector detective officer reverend rev saint st chancellor secretary coach nurse
"""
_PEOPLE = """
    person people child kid baby friend guy student teacher author writer artist leader member parent patient player
    worker user customer owner driver neighbour neighbor stranger someone somebody
"""

# Words that no possessive "her" comes before.
AFTER_OBJECT = word_set("""
    a an the this that these those some any no another to of in on at by for from with without about into onto over
    under up down out off away as and or but nor so if because when while than until after before since though
    although again too now here there yesterday today tomorrow tonight is was are were has had have would will could
    should can might must be i you he she it we they me him her us them my your his its our their what how why who
    where which whether not through toward towards around across against behind between like something anything
    nothing everything
""")


def _genders(pairs: list[tuple[str, str]]) -> dict[str, Pronoun]:
    return {he: Pronoun.MASCULINE for he, _ in pairs} | {she: Pronoun.FEMININE for _, she in pairs}


ENGLISH = Lexicon(
    pronouns={form.lower(): family for family, forms in PARADIGMS.items() for form in forms}
    | dict.fromkeys(("yourselves", "thou", "thee", "thy", "ya"), Pronoun.SECOND)
    | dict.fromkeys(("themself", "'em"), Pronoun.PLURAL)
    | dict.fromkeys(("this", "that", "these", "those"), Pronoun.DEMONSTRATIVE),
    function_words=word_set("the a an this that these those 's of and in"),
    titles=dict.fromkeys(_NEUTRAL_TITLES.split(), Pronoun.NONE) | _genders(GENDERED_TITLES + GENDERED_NOUNS),
    gendered_nouns=_genders(GENDERED_NOUNS),
    field_names=word_set("to cc bcc from subject re date note warning error example summary update source step tip ps"),
    exclusive_titles=word_set("mrs miss"),
    given_names={name.lower(): Pronoun.MASCULINE for name in names.MASCULINE}
    | {name.lower(): Pronoun.FEMININE for name in names.FEMININE},
    person_nouns=word_set(_NEUTRAL_TITLES + _PEOPLE),
    speech_verbs=word_set("say ask reply answer tell add explain whisper shout cry write state"),
    impersonal_verbs=word_set("seem appear rain snow happen turn matter"),
)
