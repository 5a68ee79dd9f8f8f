"""Generate short English texts whose coreference is known. The grammar is in the YAML files beside this."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import srsly

from ...document import Document, Mention, Token
from ...word_classes import Pronoun
from .cast import Cast
from .words import PARADIGMS

_FILES = ("stories.yml", "roles.yml", "descriptions.yml")
_CHOICE, _LIST = re.compile(r"\{([^{}]*)\}"), re.compile(r"<(\w+)>")
_SLOT = re.compile(r"\[(\w+)(?:\.(\w+)|:([^]]+))?\]")
_CASES = {"s": 0, "o": 1, "p": 2, "r": 4}
_FIXED_PRONOUNS = ("I", "me", "my", "myself", "you", "your", "they")
_PLURAL_VERBS = {"was": "were", "is": "are", "has": "have"}
_LINKS = (". ", ". ", ". ", ". ", ", and ", ", but ", ", so ", " because ", " and ", "; ", ". Then ", ". However, ")
_SHARES = {"openings": 0.36, "texts": 0.18, "roles": 0.32, "descriptions": 0.14}
_ALWAYS_PRESENT = set("IWY")
_SENTENCE_START = re.compile(r"""(?:^|(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)(?<!Inc)[.?] |\n|: |, (?="))(?:- )?"?([a-z])""")


@cache
def _grammar() -> dict[str, list[str]]:
    files: list[Any] = [srsly.read_yaml(Path(__file__).with_name(name)) for name in _FILES]
    data = {name: value for file in files for name, value in file.items()}
    return {name: value.split(", ") if isinstance(value, str) else list(value) for name, value in data.items()}


def generate_story(random: Random) -> Document:
    grammar = _grammar()
    (kind,) = random.choices(list(_SHARES), list(_SHARES.values()))
    if kind != "openings":
        template = _expand(random.choice(grammar[kind]), random)
    else:
        template = _expand(random.choice(grammar["openings"]), random)
        present = {slot[1] for slot in _SLOT.finditer(template)} | _ALWAYS_PRESENT
        present |= set("PQ") if "C" in present else set()
        link = ""
        for _ in range(random.choice((1, 1, 2, 2, 3))):
            clause = _expand(random.choice(grammar["clauses"]), random)
            while not _follows(clause, present, random):
                clause = _expand(random.choice(grammar["clauses"]), random)
            link = " " if template.endswith("?") else random.choice(_LINKS) if link in ("", ". ") else ". "
            template += (". " if clause.endswith("?") and link != " " else link) + clause
        template += "" if template.endswith("?") else "."
    return _Writer(Cast(template, grammar, random), random).write(template.strip())


def _follows(clause: str, present: set[str], random: Random) -> bool:
    used = {slot[1] for slot in _SLOT.finditer(clause)}
    return used <= present and (bool(used - _ALWAYS_PRESENT) or random.random() < 0.3)


def _expand(template: str, random: Random) -> str:
    count = 1
    while count:
        template, count = _CHOICE.subn(lambda match: random.choice(match[1].split("|")), template)
        if not count:
            template, count = _LIST.subn(lambda match: random.choice(_grammar()[match[1]]), template)
    return template


@dataclass
class _Writer:
    cast: Cast
    random: Random
    text: str = ""
    clusters: dict[str, list[Mention]] = field(default_factory=dict)
    tokens: list[Token] = field(default_factory=list)  # only pronouns, for their word classes
    introduced: set[str] = field(default_factory=set)

    def write(self, template: str) -> Document:
        self._fill(template)
        text = _SENTENCE_START.sub(lambda match: match[0][:-1] + match[1].upper(), self.text)
        clusters = [sorted(cluster) for cluster in self.clusters.values()]
        return Document("story", text, clusters, self.tokens, coverage="links")

    def _fill(self, template: str) -> None:
        position = 0
        for slot in _SLOT.finditer(template):
            self.text += template[position : slot.start()]
            start = len(self.text)
            self._refer(slot[1], slot[2] or "", slot[3])
            if "," in self.text[start:] and slot[1] != "C" and template.startswith(" ", slot.end()):
                self.text += ","  # closes an appositive
            position = slot.end()
        self.text += template[position:]

    def _refer(self, key: str, form: str, words: str | None) -> None:
        entity, start = self.cast[key], len(self.text)
        if form in _PLURAL_VERBS:
            self.text += _PLURAL_VERBS[form] if entity.pronoun == Pronoun.PLURAL else form
            return
        if form in _CASES or form in _FIXED_PRONOUNS:
            self.text += form if form in _FIXED_PRONOUNS else PARADIGMS[entity.pronoun][_CASES[form]]
            self.tokens.append(Token(start, len(self.text), "PRON", "", "Poss=Yes" * (form in ("p", "my", "your"))))
        elif words:
            self.text += words
        elif form in ("label", "name"):
            self.text += entity.label
        else:
            self._fill(self.random.choice(entity.later) if key in self.introduced else entity.first)
            self.text += "'s" * (form == "g")
            self.introduced.add(key)
        self.clusters.setdefault(key, []).append((start, len(self.text)))
