"""English verb forms, as far as rewriting needs them."""

from .words import word_set

SINGULAR_AUXILIARIES = {"are": "is", "am": "is", "were": "was", "have": "has", "do": "does"}
MODALS = word_set("will would shall should can could may might must ca wo sha ought cannot")
AUXILIARIES = MODALS | SINGULAR_AUXILIARIES.keys() | word_set("is was has had does did")
ADVERBS = word_set("not n't never always often also just still already even ever all both sometimes now then once too")

_PARTICIPLES = word_set("""
    been begun bitten blown broken chosen done drawn driven drunk eaten fallen flown forbidden forgiven forgotten frozen
    given gone gotten grown hidden known ridden risen rung seen shaken shown spoken stolen sung sunk sworn swum taken
    thrown torn withdrawn woken worn written
""")
_PAST_OR_PARTICIPLE = word_set("""
    bent bought brought built caught dealt dug fed felt fled fought found got had heard held hung kept laid led left
    lent lost made meant met paid said sat sent shot slept sold sought spent stood struck stuck taught thought told
    understood wept won
""")
_PAST = word_set("""
    ate became began blew broke came chose did drank drew drove fell flew forgave forgot froze gave grew hid knew ran
    rang rode rose sang sank saw shook spoke stole swam swore threw took tore was went were withdrew woke wore wrote
""")
# The same in the past and the present.
UNCHANGING = word_set("bet burst cast cost cut hit hurt let put quit read set shut split spread")
_PRESENT_IN_ED = word_set("need feed bleed breed speed proceed succeed exceed heed seed shed embed bed")


def is_participle(form: str) -> bool:
    return form in _PARTICIPLES or form in _PAST_OR_PARTICIPLE or (form.endswith("ed") and form not in _PRESENT_IN_ED)


def looks_like_verb(form: str) -> bool:
    return is_participle(form) or form in _PAST or form in UNCHANGING


def third_person(verb: str) -> str:
    if verb in SINGULAR_AUXILIARIES:
        return SINGULAR_AUXILIARIES[verb]
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


_REGULAR_WITH_COMPLEMENT = """
    hand show offer call ask help watch owe promise pass award grant allow wish serve cook bake name consider pour
    charge email mail text save cause earn assign fetch order loan toss guarantee refuse fine spare elect appoint notice
"""
_IRREGULAR_WITH_COMPLEMENT = """
    give gave given giving send sent tell told bring brought buy bought teach taught let letting make made making see
    saw seen hear heard find found keep kept leave left leaving lend lent pay paid read write wrote written writing get
    got getting feed fed cost throw threw sing sang deny denied denies have has had having bid bade feel felt win won
"""
# Verbs whose object can have a noun or a bare verb after it: "gave her flowers", "let her pack".
TAKE_COMPLEMENT = frozenset(
    form
    for verb in (_REGULAR_WITH_COMPLEMENT + _IRREGULAR_WITH_COMPLEMENT).split()
    for form in (verb, third_person(verb), verb.removesuffix("e") + "ed", verb.removesuffix("e") + "ing", verb + "ing")
)
