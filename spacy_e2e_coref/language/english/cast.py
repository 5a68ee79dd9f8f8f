"""The people and things of one generated text."""

from dataclasses import dataclass
from random import Random

from ...word_classes import Pronoun
from . import names
from .words import GENDERED_NOUNS

_HE, _SHE, _IT, _THEY = Pronoun.MASCULINE, Pronoun.FEMININE, Pronoun.NEUTER, Pronoun.PLURAL
_KIN = GENDERED_NOUNS[2:17]


@dataclass(frozen=True)
class Entity:
    pronoun: Pronoun
    first: str  # may hold slots of its own
    later: tuple[str, ...]
    label: str = ""


class Cast(dict[str, Entity]):
    """Makes up each entity when it is first asked for. `stories.yml` says what the keys stand for."""

    def __init__(self, template: str, grammar: dict[str, list[str]], random: Random) -> None:
        super().__init__()
        self.grammar, self.random = grammar, random
        self.used: set[str] = set()
        first, second = random.sample((_HE, _SHE), 2)
        shared = random.choice((_HE, _SHE))
        self.pronouns = {"P": first, "Q": second, "M": shared, "N": shared, "A": shared, "B": shared, "Y": first}
        if not any(f"[{key}" in template for key in "GCS") and random.random() < 0.12:
            self.pronouns["P"] = _THEY
        # Two people are told apart only if the text shows at least one's gender, and both are as a rule.
        self.needs_gender = "[Q" in template or "[C" in template
        self.names_roles = random.random() < 0.2
        self.has_speech = '"' in template or ".label" in template
        self.has_writer = "[I" in template
        # Things may belong to someone who is mentioned before them.
        first_thing = min((template.find(f"[{key}") for key in "TSX" if f"[{key}" in template), default=0)
        self.owners = tuple(
            f"[{key}.p]" for key in "PGOI" if f"[{key}]" in template[:first_thing] and not self.has_speech
        )
        # Members of a pair share their noun, and differ in an adjective.
        self.twins = {"T": "[U" in template, "X": "[Z" in template}
        self.nouns = {kind: self._pick(kind) for kind in ("things", "abstracts", "organisations", "institutions")}

    def __missing__(self, key: str) -> Entity:
        self[key] = self._make(key)
        return self[key]

    def _make(self, key: str) -> Entity:
        random = self.random
        match key:
            case "P" | "Q" | "M" | "N":
                return self._person(self.pronouns[key], hide_gender=key == "P" or not self.needs_gender)
            case "P2":
                pronoun = self.pronouns["P"] if self.pronouns["P"] != _THEY else random.choice((_HE, _SHE))
                given = self._choose(names.MASCULINE if pronoun == _HE else names.FEMININE)
                return Entity(pronoun, f"{given} {(surname := self._choose(names.SURNAMES))}", (surname,))
            case "A" | "B" if self.names_roles:
                return self._person(self.pronouns[key], hide_gender=False)
            case "A" | "B":
                noun = self._pick("jobs")
                return Entity(self.pronouns[key], f"the {noun}", (f"the {noun}",))
            case "C":
                return Entity(_THEY, "[P] and [Q]", ("the pair", "the two"))
            case "G":
                noun = self._pick("groups") if random.random() < 0.4 else _plural(self._pick("jobs"))
                return self._common(_THEY, noun, "person_adjectives", ("the", "the", "two", "several", "some"))
            case "S":
                noun = _plural(self._pick("things"))
                return self._common(
                    _THEY,
                    noun,
                    "thing_adjectives",
                    ("the", "the", "three", "400", "some", "these", "", *self.owners * 2),
                )
            case "T" | "U":
                return self._thing("things", "thing_adjectives", has_twin=self.twins["T"])
            case "X" | "Z":
                return self._thing("abstracts", "abstract_adjectives", has_twin=self.twins["X"])
            case "F":
                pronoun = self.pronouns["Q"]
                phrase = f"[P.p] {random.choice(_KIN)[pronoun == _SHE]}"
                return Entity(pronoun, phrase, (phrase,))
            case "E":
                return self._common(_IT, self._pick("events"), "", ("the", "the", "a"))
            case "H" | "J":
                term = f"the {self._pick('parties' if key == 'H' else 'terms')}"
                return Entity(_IT if key == "H" else _THEY, term, (term,))
            case "V" | "V2":
                name = f"the {self.nouns['institutions']} of {self._pick('cities')}"
                return Entity(_IT, name, (name,))
            case "B2":
                noun = random.choice(("court", "court", "council", "board", "committee", "tribunal", "commission"))
                return Entity(_IT, f"the {noun}", (f"the {noun}",), noun.capitalize())
            case "D":
                pronoun = random.choice((_IT, _IT, self.pronouns["Q"]))
                return self._common(pronoun, self._pick("animals"), "", ("a", "the"))
            case "O" | "R":
                name, noun = self._pick("name_starts") + self._pick("name_ends"), self.nouns["organisations"]
                if key == "O" and random.random() < 0.25:
                    return Entity(_IT, f"the {noun}", (f"the {noun}",))
                full = f"{name} {self._pick('name_suffixes')}" if random.random() < 0.5 else name
                noun = random.choice((noun, "company", "company", "firm"))
                return Entity(_IT, full, (name, f"the {noun}", f"the {noun}"))
            case "L" | "K":
                return Entity(_IT, city := self._pick("cities"), (city, "the city", "the city"))
            case "I":
                return Entity(Pronoun.FIRST, "I", ("I",))
            case "W":
                return Entity(Pronoun.FIRST_PLURAL, "we", ("we",))
        return Entity(Pronoun.SECOND, "you", ("you",), self._choose(names.MASCULINE + names.FEMININE))

    def _person(self, pronoun: Pronoun, *, hide_gender: bool) -> Entity:
        random = self.random
        known = {_HE: names.MASCULINE, _SHE: names.FEMININE}.get(pronoun, names.EITHER)
        given = self._choose(names.EITHER if hide_gender and random.random() < 0.1 else known)
        surname, job, side = self._choose(names.SURNAMES), self._pick("jobs"), int(pronoun == _SHE)
        titled = random.choice((("Mr", "Mr."), ("Ms", "Ms.", "Mrs", "Mrs.", "Miss"))[side]) + f" {surname}"
        owner = "the" if self.has_speech else "[I.p]" if self.has_writer else random.choice(("[I.p]", "[W.p]"))
        kin, noun = random.choice(_KIN)[side], random.choice(GENDERED_NOUNS[:2] * 3 + GENDERED_NOUNS[17:25])[side]
        forms = [(given, (given,))] * 4 + [(f"{given} {surname}", (surname, given))] * 3
        forms.append((f"{given} {surname}, {_indefinite(job)} from {self._pick('cities')}", (surname,)))
        forms.append(
            (f"{random.choice(('Dr', 'Professor', 'Judge', 'Senator', 'Captain'))} {given} {surname}", (surname,))
        )
        if pronoun != _THEY:
            forms += [(titled, (titled,)), (random.choice((_indefinite(noun), f"the {noun}")), (f"the {noun}",))]
            forms += [(f"{owner} {kin}", (f"{owner} {kin}",))] * (owner != "the")
        if hide_gender:
            relation = f"{owner} {self._pick('relations')}"
            forms += [(f"the {job}", (f"the {job}",)), (_indefinite(job), (f"the {job}",))] * (
                6 if pronoun == _THEY else 2
            )
            forms += [(relation, (relation,)), (f"Dr {surname}", (f"Dr {surname}",))]
        first, later = random.choice(forms)
        return Entity(pronoun, first, later, random.choice((given, given, given.upper(), job.capitalize())))

    def _thing(self, nouns: str, adjectives: str, *, has_twin: bool) -> Entity:
        if not has_twin:
            return self._common(_IT, self.nouns[nouns], adjectives, ("a", "a", "the", "the", "this", *self.owners * 2))
        phrase = f"the {self._pick(adjectives)} {self.nouns[nouns]}"
        return Entity(_IT, phrase, (phrase,))

    def _common(self, pronoun: Pronoun, noun: str, adjectives: str, articles: tuple[str, ...]) -> Entity:
        words = f"{self._pick(adjectives)} {noun}" if adjectives and self.random.random() < 0.3 else noun
        article = self.random.choice(articles)
        return Entity(pronoun, _indefinite(words) if article == "a" else f"{article} {words}".strip(), (f"the {noun}",))

    def _pick(self, kind: str) -> str:
        return self._choose(self.grammar[kind])

    def _choose(self, options: list[str]) -> str:
        choice = self.random.choice([option for option in options if option not in self.used])
        self.used.add(choice)
        return choice


def _indefinite(words: str) -> str:
    return f"an {words}" if words[0] in "aeio" else f"a {words}"


def _plural(noun: str) -> str:
    irregular = {"child": "children", "knife": "knives", "midwife": "midwives", "salesperson": "salespeople"}
    if noun.endswith(("ry", "cy", "dy", "gy")):
        return noun[:-1] + "ies"
    return irregular.get(noun, noun + ("es" if noun.endswith(("s", "x", "ch")) else "s"))
