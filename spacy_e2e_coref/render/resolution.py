"""Rewrite a text with its pronouns replaced by what they refer to."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import partial

from spacy.tokens import Doc, Span

from ..annotations import StoredMention
from ..calibration import check_threshold
from ..document import Edit, apply_edits
from ..language.grammar import Core, Surroundings
from ..main_mention import word_range
from ..mention_index import MentionIndex, require_index
from ..profiles import Form
from ..word_classes import Pronoun

DEFAULT_THRESHOLD = 0.7  # on OntoGUM dev, nine in ten of either bundled model's replacements are then right
DEEPEST_NESTING = 4  # "Ann's brother's parrot's cage"
LONGEST_SUBJECT = 6  # words
LONGEST_PHRASE = 200  # characters


@dataclass(frozen=True)
class Replacement:
    """Offsets count characters, in the original text and in the resolved one."""

    start: int
    end: int
    resolved_start: int
    resolved_end: int
    original: str
    text: str
    probability: float
    cluster: int


@dataclass(frozen=True)
class Resolution:
    text: str
    edits: list[Replacement]


def resolve(
    doclike: Doc | Span, *, threshold: float = DEFAULT_THRESHOLD, noun_phrases: bool = False, speakers: bool = False
) -> Resolution:
    """Replace third-person pronouns with their entity's main mention, and leave every other character as it is.

    A mention stays as it is unless the probability that the main mention names it rightly is at least
    `threshold`. With `noun_phrases`, descriptions like "the company" give way to a name too; with `speakers`,
    so do "I" and "you". Given a Span, only its text is returned, resolved with what the whole Doc knows,
    and `start` and `end` count from the start of the Span.
    """
    check_threshold(threshold)
    doc = doclike.doc
    index = require_index(doc)
    text = index.tokens.text
    start, end = (doclike.start_char, doclike.end_char) if isinstance(doclike, Span) else (0, len(text))
    if index.clusters and not index.grammar.can_rewrite:
        raise ValueError(f"There are no rules for rewriting {doc.lang_!r} text. Use doc._.coref_clusters instead.")
    edits = _Resolver(doc, index, threshold, noun_phrases, speakers).edits(start, end)
    replacements, shift = [], -start
    for edit, probability, cluster in edits:
        place = (edit.start - start, edit.end - start, edit.start + shift, edit.start + shift + len(edit.text))
        replacements.append(Replacement(*place, text[edit.start : edit.end], edit.text, probability, cluster))
        shift += len(edit.text) - (edit.end - edit.start)
    return Resolution(apply_edits(text[start:end], (Edit(r.start, r.end, r.text) for r in replacements)), replacements)


class _Resolver:
    def __init__(self, doc: Doc, index: MentionIndex, threshold: float, noun_phrases: bool, speakers: bool) -> None:
        self.doc, self.index, self.tokens, self.grammar = doc, index, index.tokens, index.grammar
        self.threshold, self.noun_phrases, self.speakers = threshold, noun_phrases, speakers
        self._phrases: dict[tuple[int, bool], str | None] = {}

    def edits(
        self, start: int, end: int, within: tuple[int, ...] = (), *, speakers: bool = False
    ) -> list[tuple[Edit, float, int]]:
        """Edits to a stretch, which is part of the main mentions of the clusters `within`."""
        spans = self.index.spans
        edits: dict[int, tuple[Edit, float, int]] = {}
        covered = start
        for position in range(bisect_left(spans, start, key=lambda span: span[0]), len(spans)):
            if spans[position][0] >= end:
                break
            cluster, mention = self.index.by_span[spans[position]]
            if mention.start < covered or mention.end > end or cluster in within:
                continue
            owns = position > 0 and spans[position - 1][0] == mention.start
            if new := self._replace(mention, cluster, within, owns=owns, speakers=speakers or self.speakers):
                edits |= {e.start: (e, mention.anchor, cluster) for e in new if start <= e.start and e.end <= end}
                covered = new[0].end
        in_order: list[tuple[Edit, float, int]] = []
        for _, entry in sorted(edits.items()):
            if not in_order or in_order[-1][0].end <= entry[0].start:  # a verb may lie in a replaced phrase
                in_order.append(entry)
        return in_order

    def _replace(
        self, mention: StoredMention, cluster: int, within: tuple[int, ...], *, owns: bool, speakers: bool
    ) -> list[Edit]:
        first, last = word_range(self.tokens, mention)
        is_pronoun = first == last and self.grammar.is_replaceable(self.tokens, first, speakers=speakers)
        if mention.anchor < self.threshold or not (is_pronoun or (self.noun_phrases and first <= last and not within)):
            return []
        core = self.index.main(cluster).core
        if core is None or (core.first <= last and first <= core.last):
            return []
        if not is_pronoun:
            own = self.grammar.core(self.tokens, first, last)
            if not own or own.form != Form.NOUN or core.form != Form.NAME:
                return []
            if own.last < last - 1:  # keep what is said about it: "the firm, which makes glass,"
                last = own.last
        # "My uncle" means someone else in another's mouth.
        changes_voice = self._has_speaker_pronoun(core) and not self.index.in_one_voice(self.doc, core.first, first)
        phrase = self._phrase(cluster, core, within, changes_voice=changes_voice)
        around = Surroundings(owns, partial(self._mention_ends_at, cluster))
        return self.grammar.substitute(self.tokens, first, last, phrase, core, around) if phrase else []

    def _mention_ends_at(self, cluster: int, word: int) -> bool:
        firsts = range(max(word - LONGEST_SUBJECT, 0), word + 1)
        found = (self.index.by_span.get((self.tokens.starts[first], self.tokens.ends[word])) for first in firsts)
        return next((entry[0] for entry in found if entry), None) == cluster

    def _phrase(self, cluster: int, core: Core, within: tuple[int, ...], *, changes_voice: bool) -> str | None:
        if (cluster, changes_voice) in self._phrases and not within:
            return self._phrases[cluster, changes_voice]
        start, end = self.tokens.starts[core.first], self.tokens.ends[core.last]
        if len(within) >= DEEPEST_NESTING or end - start > LONGEST_PHRASE:
            return None
        inner = {e.start: e for e, *_ in self.edits(start, end, (*within, cluster), speakers=changes_voice)}
        phrase = None
        if not changes_voice or all(self.tokens.starts[i] in inner for i in self._speaker_pronouns(core)):
            if start in inner:
                inner[start] = self._in_mid_sentence(inner[start], core.first, (*within, cluster))
            elif opening := self.grammar.opening(self.tokens, core):
                inner[start] = opening
            moved = (Edit(e.start - start, e.end - start, e.text) for e in sorted(inner.values()))
            phrase = " ".join(apply_edits(self.tokens.text[start:end], moved).split())
        if phrase and len(phrase) > LONGEST_PHRASE:
            phrase = None
        if not within:
            self._phrases[cluster, changes_voice] = phrase
        return phrase

    def _in_mid_sentence(self, edit: Edit, word: int, within: tuple[int, ...]) -> Edit:
        """Undo the capital that a phrase got from the pronoun that it replaced."""
        owner = self.index.by_span.get((edit.start, self.tokens.ends[word]))
        core = self.index.main(owner[0]).core if owner else None
        plain = self._phrase(owner[0], core, within, changes_voice=False) if owner and core else None
        return edit._replace(text=plain[0] + edit.text[1:]) if plain and plain[0].upper() == edit.text[0] else edit

    def _has_speaker_pronoun(self, core: Core) -> bool:
        return core.form != Form.NAME and bool(self._speaker_pronouns(core))

    def _speaker_pronouns(self, core: Core) -> list[int]:
        pronouns, speakers = self.grammar.lexicon.pronouns, (Pronoun.FIRST, Pronoun.FIRST_PLURAL, Pronoun.SECOND)
        return [i for i in range(core.first, core.last + 1) if pronouns.get(self.tokens.form(i)) in speakers]
