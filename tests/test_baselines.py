import json

import numpy as np
import pytest
import spacy
from conftest import ROOT, texts_of
from parsed_text import CLUSTERS, parsed
from spacy.cli.train import train
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from spacy_e2e_coref import ModelError
from spacy_e2e_coref.decoding import Candidate, Decoder
from spacy_e2e_coref.models.baselines.detection import detect_mentions
from spacy_e2e_coref.profiles import Profile
from spacy_e2e_coref.records import load_pipeline


def pipeline(architecture, **settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("e2e_coref", config={"model": {"@architectures": f"e2e_coref.{architecture}.v1", **settings}})
    return nlp


def test_mentions_are_pronouns_phrases_and_each_part_of_a_coordination():
    nlp = pipeline("Rules")
    doc = parsed(nlp.vocab)
    found = detect_mentions(doc, nlp.get_pipe("e2e_coref").model.read(doc).lexicon)
    expected = "Maria|the old van|Peter|Peter and Hugo|Hugo|They|her|It|the van"
    assert [doc[first : last + 1].text for first, last, _ in found] == expected.split("|")


def test_rules_work_without_training_and_name_the_missing_components():
    nlp = pipeline("Rules")
    doc = nlp(parsed(nlp.vocab))
    assert texts_of(doc) == CLUSTERS
    assert "Peter and Hugo thanked Maria" in doc._.coref_resolved
    assert texts_of(nlp.get_pipe("e2e_coref").cluster_mentions(doc, [doc[0:1], doc[12:13]])) == CLUSTERS[:1]
    with pytest.raises(ModelError, match=r"Add a tagger .* a parser and an entity recogniser"):
        nlp("Maria left.")


@pytest.mark.parametrize("scorer", ["features", "feedforward"])
@pytest.mark.parametrize("architecture", ["MentionPair", "MentionRanking", "EntityClustering"])
def test_each_model_learns_and_reloads(architecture, scorer, tmp_path):
    fix_random_seed(0)
    nlp = pipeline(architecture, scorer=scorer)
    reference = parsed(nlp.vocab)
    for token in reference:
        nlp.vocab.set_vector(token.text, np.random.normal(size=8).astype("f"))
    for number, spans in enumerate([[(0, 1), (12, 13)], [(2, 5), (17, 19)], [(6, 9), (10, 11)]], 1):
        reference.spans[f"coref_clusters_{number}"] = [reference[start:end] for start, end in spans]
    examples = [Example(parsed(nlp.vocab), reference)]
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.01)
    for _ in range(40):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(tmp_path)
    loaded = load_pipeline(str(tmp_path))
    assert texts_of(loaded(parsed(loaded.vocab))) == CLUSTERS
    assert texts_of(loaded(parsed(loaded.vocab)[1:2].as_doc())) == []


def test_one_wrong_pair_joins_two_clusters_but_a_ranker_takes_only_its_best():
    def decode(decoding, probs):
        spans = [Candidate(0, Profile()), Candidate(1, Profile()), Candidate(2, Profile(), [0, 1], probs)]
        return [sorted(cluster) for cluster in Decoder(decoding).decode(spans)]

    assert decode("closure", [0.9, 0.6]) == [[0, 1, 2]]
    assert decode("closure", [0.4, 0.3]) == []
    assert decode("best", [0.4, 0.3]) == [[0, 2]]
    assert decode("best", [0.3, 0.3]) == []


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    """A pipeline with the component names of en_core_web_md that knows one text by heart, and a corpus of it."""
    fix_random_seed(0)
    nlp, folder = spacy.blank("en"), tmp_path_factory.mktemp("pipeline")
    factories = {"tagger": "morphologizer", "parser": "parser", "lemmatizer": "trainable_lemmatizer", "ner": "ner"}
    nlp.add_pipe("tok2vec")
    for name, factory in factories.items():
        nlp.add_pipe(factory, name, config={"min_action_freq": 1} if name == "parser" else {})
    nlp.add_pipe("attribute_ruler")
    doc = parsed(nlp.vocab)
    examples = [Example(nlp.make_doc(doc.text), doc)]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(40):
        nlp.update(examples, sgd=optimizer)
    nlp.get_pipe("attribute_ruler").add([[{"ORTH": "It"}]], {"LEMMA": "it"})
    nlp.to_disk(folder)
    clusters = [[[doc.text.index(text), doc.text.index(text) + len(text)] for text in texts] for texts in CLUSTERS]
    (corpus := folder / "corpus.jsonl").write_text(json.dumps({"text": doc.text, "clusters": clusters}))
    return {"paths.pipeline": str(folder), "paths.train": str(corpus), "paths.dev": str(corpus)}


@pytest.mark.parametrize("config", ["mention_pair", "mention_ranking", "entity_clustering"])
def test_the_configs_train(config, paths, tmp_path):
    steps = {"training.max_steps": 30, "training.eval_frequency": 30}
    train(ROOT / f"configs/{config}.cfg", tmp_path, overrides=paths | steps)
    assert spacy.util.load_meta(tmp_path / "model-last/meta.json")["performance"]["coref_f"] == 1
