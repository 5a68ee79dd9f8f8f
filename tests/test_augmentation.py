from collections import defaultdict
from random import Random

import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from spacy_e2e_coref.document import Document, Edit, Token, Turn
from spacy_e2e_coref.language.english import names
from spacy_e2e_coref.language.english.stories import generate_story
from spacy_e2e_coref.training.augmentation import AUGMENTERS, augment
from spacy_e2e_coref.training.corpus import load_documents
from spacy_e2e_coref.training.excerpts import excerpts

SAMPLE = load_documents(ROOT / "assets/train.jsonl")


def mentions(document):
    return [[document.text[start:end] for start, end in cluster] for cluster in document.clusters]


def test_labels_follow_edits():
    document = Document("", "Al saw his dog", [[(0, 2), (7, 10)], [(7, 14)]])
    edited = document.edited([Edit(0, 0, "So "), Edit(0, 2, "Maria"), Edit(7, 10, "her"), Edit(14, 14, "!")])
    assert (edited.text, mentions(edited)) == ("So Maria saw her dog!", [["Maria", "her"], ["her dog"]])


def test_genders_swap_throughout():
    document = Document(
        "", "Mr Obi said John Obi hid his hat. It is his. I told him.", [[(12, 20), (25, 28), (52, 55)]]
    )
    swapped = AUGMENTERS["swap_genders"](document, Random(0))
    given_name, surname = mentions(swapped)[0][0].split()
    assert given_name in names.FEMININE
    assert swapped.text == f"Mrs {surname} said {given_name} {surname} hid her hat. It is hers. I told her."


def test_singular_they_keeps_agreement():
    tokens = [Token(0, 2, tag="NNP"), Token(3, 7, tag="VBD"), Token(8, 10, tag="PRP"), Token(11, 14, tag="VBD")]
    document = Document("", "Al said he was", [[(0, 2), (8, 10)]], tokens)
    assert AUGMENTERS["singular_they"](document, Random(0)).text == "Al said they were"


def test_turn_labels_join_their_speakers():
    document = Document("", "I ran. So did I.", [[(0, 1)], [(14, 15)]], turns=[Turn(0, 6, "Al"), Turn(7, 16, "BoLee")])
    assert mentions(AUGMENTERS["named_turns"](document, Random(0))) == [["Al", "I"], ["Bo Lee", "I"]]


@given(st.sampled_from(SAMPLE), st.integers(0, 999))
def test_augmentation_loses_no_mention(document, seed):
    varied = augment(document, dict.fromkeys(AUGMENTERS, 0.5), Random(seed))
    assert [[len(m.split()) for m in c] for c in mentions(varied)] == [
        [len(m.split()) for m in c] for c in mentions(document)
    ]


def test_unknown_augmentation_is_named():
    with pytest.raises(ValueError, match="'lowercase'"):
        augment(SAMPLE[0], {"lowercase": 1}, Random(0))


@given(st.sampled_from(SAMPLE), st.integers(1, 60), st.integers(0, 999))
def test_excerpts_hold_all_the_text(document, words, seed):
    assert [
        word for part in excerpts(document, words, Random(seed)) for word in part.text.split()
    ] == document.text.split()


def test_the_excerpts_of_a_long_document_keep_its_labels():
    sentences = [f"Al{number} hid his hat." for number in range(1000, 1400)]
    starts = range(0, 400 * 20, 20)
    document = Document("", " ".join(sentences), [[(i, i + 6), (i + 11, i + 14)] for i in starts])
    parts = excerpts(document, 12, Random(0))
    assert len(parts) > 100
    assert [cluster for part in parts for cluster in mentions(part)] == [[text[:6], "his"] for text in sentences]


def test_generated_texts_are_consistent_and_give_jobs_no_gender():
    random, genders = Random(0), defaultdict(list)
    for _ in range(6000):
        story = generate_story(random)
        assert not set(story.text) & set("[]{}<>|")
        for cluster in mentions(story):
            forms = {mention.lower() for mention in cluster}
            is_he, is_she = bool(forms & {"he", "him", "his"}), bool(forms & {"she", "her"})
            assert not (is_he and is_she)
            for job in ("nurse", "secretary", "mechanic", "engineer"):
                genders[job] += [is_she] * (f"the {job}" in forms and is_he != is_she)
    assert all(0.2 < sum(seen) / len(seen) < 0.8 for seen in genders.values())


def test_generated_descriptions_take_up_a_name_or_stay_apart():
    random = Random(0)
    clusters = [cluster for _ in range(3000) for cluster in mentions(generate_story(random))]
    lakes = [cluster for cluster in clusters if "The lake" in cluster]
    magistrates = [cluster for cluster in clusters if "The magistrate" in cluster]
    assert {cluster[0].split()[0] for cluster in lakes} == {"Lake"}
    assert {cluster[0] for cluster in magistrates} == {"The magistrate"}
