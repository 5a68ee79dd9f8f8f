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


def _forms(verbs: str) -> frozenset[str]:
    """Regular endings on each verb. Irregular forms are listed as verbs of their own, and gain harmless extras."""
    stems = [(verb, verb.removesuffix("e")) for verb in verbs.split()]
    return frozenset(form for verb, stem in stems for form in (verb, third_person(verb), stem + "ed", stem + "ing"))


# Verbs whose object can have more after it: "gave her hope", "helped her pack", "drove her home".
GIVING = _forms("give gave given hand offer owe lend lent wish promise award grant cost teach taught deny denied")
TAKE_BARE_VERB = _forms(
    "let letting make made help watch see saw seen seeing hear heard have has had bid bade feel felt"
)
TAKE_COMPLEMENT = (
    GIVING
    | TAKE_BARE_VERB
    | _forms("""
    show shown call ask pass allow serve cook bake name consider pour charge email mail text save cause earn assign
    fetch order loan toss guarantee refuse fine spare elect appoint notice send sent tell told bring brought buy bought
    find found keep kept leave left pay paid read write wrote written get got getting feed fed throw threw sing sang
    win won
""")
)
MOVING = _forms("""
    take took taken drive drove driven walk bring brought send sent call ring rang phone text show shown want get got
    pay paid welcome follow carry carried lead led invite pull push hold held help escort fly flew win won
""")
