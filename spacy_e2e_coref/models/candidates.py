"""Describe the ranked spans for the decoder."""

from collections.abc import Hashable, Iterator

import numpy as np

from ..decoding import LEAST_VOTE, Candidate
from ..document import ENTITY_TYPES
from ..nn.words import Trait
from ..profiles import ONE_THING, PLURAL_NOUN, SINGULAR_NOUN, Form, Profile
from ..word_classes import NAMES, Pronoun, WordClass
from .model import Prediction

LEAST_KEY_PROB = 0.5
LEAST_LINK_PROB = 0.3  # below this, the dummy beats every entity
_CHUNK = 4096  # spans turned into Python objects at once
_PERSON = ENTITY_TYPES.index("person")
_THINGS = frozenset(map(ENTITY_TYPES.index, ("object", "abstract", "event", "time", "substance")))
_THING_PROFILE = Profile(pronouns=frozenset({SINGULAR_NOUN, ONE_THING}))
_PRONOUN_PROFILES = [Profile(Form.PRONOUN, frozenset({pronoun})) for pronoun in Pronoun]
_QUOTATION_SIGNS: dict[int, int] = {Pronoun.FIRST: 1, Pronoun.SECOND: -1}
_NOUN_PROFILE = Profile()
_NOUN_PROFILES: dict[int, Profile] = {
    WordClass.NOUN: Profile(pronouns=frozenset({SINGULAR_NOUN})),
    WordClass.PLURAL_NOUN: Profile(pronouns=frozenset({PLURAL_NOUN})),
}


def candidates(prediction: Prediction) -> Iterator[Candidate]:
    """Leaves out the many spans that neither have a likely antecedent nor are one."""
    ranking, describer = prediction.ranking, _Describer(prediction)
    traits, link_probs = ranking.traits, ranking.link_probs
    may_link = link_probs.sum(1) > LEAST_LINK_PROB
    may_have_key = (describer.is_name[traits[:, Trait.HEAD]] | (traits[:, Trait.SPEAKER] > 0)) & (
        ranking.mention_probs >= LEAST_KEY_PROB
    )
    is_needed = may_link | may_have_key
    is_needed[ranking.antecedents[may_link[:, None] & (link_probs >= LEAST_VOTE)]] = True
    needed = np.flatnonzero(is_needed)
    for spans in (needed[i : i + _CHUNK] for i in range(0, len(needed), _CHUNK)):
        columns = (traits, ranking.types, ranking.mention_probs, may_link, ranking.antecedents, link_probs)
        for span, span_traits, kind, mention_prob, links, antecedents, probs in zip(
            spans.tolist(), *(column[spans].tolist() for column in columns), strict=True
        ):
            profile, key = describer.describe(span_traits, kind)
            key = key if mention_prob >= LEAST_KEY_PROB else None
            yield Candidate(span, profile, antecedents if links else (), probs if links else (), key, mention_prob)


class _Describer:
    def __init__(self, prediction: Prediction) -> None:
        self.forms, self.lexicon = prediction.reading.forms, prediction.reading.lexicon
        tasks, words = prediction.settings.side_tasks, prediction.reading.words
        self.knows_types = "types" in tasks
        classes = prediction.ranking.word_classes * ("word_classes" in tasks)
        self.classes = classes.astype(np.uint8).tobytes()  # far quicker than an array to index one by one
        self.is_name = (classes == NAMES[0]) | (classes == NAMES[1])
        if "word_classes" not in tasks:  # then go by capitals inside sentences
            self.is_name = (words.shape % 4 == 1) & (np.diff(words.sentence, prepend=-1) == 0)
        self.content, self.labels = words.content, words.label
        self.speaker_count = int(words.speaker.max())

    def describe(self, traits: list[int], kind: int) -> tuple[Profile, Hashable]:
        """A span's profile, and its key if it has one."""
        start, end, head = traits[Trait.START], traits[Trait.END], traits[Trait.HEAD]
        if pronoun := traits[Trait.PRONOUN]:
            profile = _PRONOUN_PROFILES[pronoun]
            if quotation := traits[Trait.QUOTATION]:
                return profile._replace(quotation=quotation * _QUOTATION_SIGNS.get(pronoun, 0)), None
            speaker = self._speaker_meant(pronoun, traits[Trait.SPEAKER])
            if not speaker:
                return profile, None
            return profile._replace(speaker=speaker), speaker if pronoun == Pronoun.FIRST else None
        speaker = traits[Trait.LABEL]
        if speaker and self._is_whole_label(start, end):
            return Profile(Form.NAME, speaker=speaker), speaker
        if WordClass.CONJUNCTION in self.classes[head : end + 1]:
            return _NOUN_PROFILE, None
        if self.is_name[head]:
            return self._describe_name(start, end, head, is_person=self.knows_types and kind == _PERSON)
        gender = self.lexicon.gendered_nouns.get(self.forms[head]) if kind == _PERSON else None
        if gender:
            return Profile(pronouns=frozenset({gender})), None
        if kind in _THINGS and self.classes[head] == WordClass.NOUN:
            return _THING_PROFILE, None
        return _NOUN_PROFILES.get(self.classes[head], _NOUN_PROFILE), None

    def _speaker_meant(self, pronoun: int, speaker: int) -> int:
        if pronoun == Pronoun.SECOND and speaker and self.speaker_count == 2:
            return 3 - speaker
        return speaker if pronoun == Pronoun.FIRST else 0

    def _is_whole_label(self, start: int, end: int) -> bool:
        return bool(
            self.labels[end] and not self.labels[end + 1 : end + 2].any() and not (start and self.labels[start - 1])
        )

    def _describe_name(self, start: int, end: int, head: int, *, is_person: bool) -> tuple[Profile, Hashable]:
        first = last = head
        while first > start and (self.is_name[first - 1] or self.forms[first - 1].rstrip(".") in self.lexicon.titles):
            first -= 1
        while last < end and (self.is_name[last + 1] or self.forms[last + 1] in (".", "-")):
            last += 1
        if not is_person or self.classes[last] == WordClass.PLURAL_NAME:
            words = tuple(self.forms[i] for i in range(start, end + 1) if self.content[i])
            return Profile(Form.NAME), words or None
        words = tuple(self.forms[i].rstrip(".") for i in range(first, last + 1) if self.content[i])
        titles = [word for word in words[:-1] if word in self.lexicon.titles]
        name = frozenset(word for word in words if len(word) > 1 and word not in self.lexicon.titles)
        if not name:  # "the President" is not the same person everywhere
            return _NOUN_PROFILE, None
        genders = frozenset([gender for title in titles if (gender := self.lexicon.titles[title])][:1])
        title = next((title for title in titles if title in self.lexicon.exclusive_titles), "")
        return Profile(Form.NAME, genders, name, title), words
