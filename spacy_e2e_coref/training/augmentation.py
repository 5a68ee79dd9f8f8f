"""Vary a labelled text in ways that leave its coreference as it is."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from ..document import Document, Edit
from ..language import lexicon_for
from ..language.english import swaps
from ..word_classes import Pronoun

Augmenter = Callable[[Document, Random], Document]


def lower_case(document: Document, random: Random) -> Document:
    """Text in capitals is read as lower case, so this serves both."""
    lowered = document.text.lower()
    return replace(document, text=lowered) if len(lowered) == len(document.text) else document


def lost_punctuation(document: Document, random: Random) -> Document:
    share = random.choice((0.5, 1.0))
    marks = re.finditer(r"[.,;!?]+(?=\s|$)", document.text)
    return document.edited(Edit(*mark.span(), "") for mark in marks if random.random() < share)


def hard_wraps(document: Document, random: Random) -> Document:
    width = random.randint(25, 90)
    text = re.sub(rf"(?m)(?=.{{{width + 1}}})(.{{1,{width}}}) ", "\\1\n", document.text)
    return replace(document, text=text)


def other_paragraph_breaks(document: Document, random: Random) -> Document:
    gap = random.choice((" ", " ", "\n"))
    return document.edited(Edit(*match.span(), gap) for match in re.finditer(r"\s*\n\s*", document.text))


def named_turns(document: Document, random: Random) -> Document:
    """Write the speakers into the text as `Name:` lines, each name in the cluster of its speaker's "I"."""
    if len({turn.speaker for turn in document.turns}) < 2 or document.coverage == "partial":
        return document
    labels = {turn.speaker: re.sub(r"(?<=[a-z])(?=[A-Z])", " ", turn.speaker) for turn in document.turns}
    gap = random.choice(("\n", "\n\n"))
    edits = [
        Edit(len(document.text[: turn.start].rstrip()), turn.start, f"{gap * bool(turn.start)}{labels[turn.speaker]}: ")
        for turn in document.turns
    ]
    edited = document.edited(edits)
    pronouns = lexicon_for("en").pronouns
    clusters = [list(cluster) for cluster in edited.clusters]
    for speaker, label in labels.items():
        turns = [turn for turn in edited.turns if turn.speaker == speaker]
        votes = [
            sum(
                edited.text[start:end] == label
                or (
                    pronouns.get(edited.text[start:end].lower()) == Pronoun.FIRST
                    and any(turn.start <= start < turn.end for turn in turns)
                )
                for start, end in cluster
            )
            for cluster in clusters
        ]
        names = [(turn.start - len(label) - 2, turn.start - 2) for turn in turns]
        if any(votes):
            clusters[votes.index(max(votes))] += names
        else:
            clusters.append(names)
    return replace(edited, clusters=[sorted(cluster) for cluster in clusters], turns=[])


def unknown_speakers(document: Document, random: Random) -> Document:
    return replace(document, turns=[])


# In the order in which they apply. The first three know English.
AUGMENTERS: dict[str, Augmenter] = {
    "swap_genders": swaps.swap_genders,
    "swap_names": swaps.swap_names,
    "singular_they": swaps.use_singular_they,
    "other_paragraph_breaks": other_paragraph_breaks,
    "named_turns": named_turns,
    "unknown_speakers": unknown_speakers,
    "lost_punctuation": lost_punctuation,
    "lower_case": lower_case,
    "hard_wraps": hard_wraps,
}


def augment(document: Document, rates: Mapping[str, float], random: Random) -> Document:
    if unknown := rates.keys() - AUGMENTERS.keys():
        raise ValueError(f"There is no augmentation {min(unknown)!r}. Choose from: {', '.join(AUGMENTERS)}.")
    for name, augmenter in AUGMENTERS.items():
        if random.random() < rates.get(name, 0.0):
            document = augmenter(document, random)
    return document
