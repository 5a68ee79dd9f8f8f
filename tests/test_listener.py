from dataclasses import replace

import pytest
import spacy
import torch
from conftest import ROOT, TEXT, make_nlp, texts_of
from spacy.cli.train import train
from spacy.tokens import DocBin, Span
from tiny_model import CLUSTERS, DOCUMENT

from spacy_e2e_coref import ModelError
from spacy_e2e_coref.document import Token
from spacy_e2e_coref.formats import Losses, write_corpus
from spacy_e2e_coref.gold import to_doc

TAGS = "NNP NNP VBZ DT NN . PRP VBD PRP IN NNP .".split()


def quick(encoder, steps):
    return {
        "components.transformer.model.name": str(encoder),
        "training.max_steps": steps,
        "training.eval_frequency": steps,
        "training.batcher.size": 12,
        "training.optimizer.learn_rate.initial_rate": 0.004,
        "training.optimizer.learn_rate.warmup_steps": 1,
    }


def run(document, encoder, folder, steps, **more):
    write_corpus([document], corpus := folder / "corpus.spacy", "en", Losses())
    paths = {"paths.train": str(corpus), "paths.dev": str(corpus)}
    train(ROOT / "configs/listener.cfg", folder, overrides=paths | quick(encoder, steps) | more)
    return spacy.load(folder / "model-last")


def first_weights(nlp):
    return nlp.get_pipe("transformer").model.transformer.encoder.layer[0].output.dense.weight


def test_one_transformer_serves_a_tagger_and_coreference_through_a_stop(encoder, tmp_path):
    words = spacy.blank("en")(TEXT)
    tokens = [Token(word.idx, word.idx + len(word), tag=tag) for word, tag in zip(words, TAGS, strict=True)]
    for _ in range(2):  # the second run only replays the first
        nlp = run(replace(DOCUMENT, tokens=tokens), encoder, tmp_path, 90, **{"paths.resume": str(tmp_path / "state")})
        doc, empty = nlp.pipe([TEXT, ""])
        assert (texts_of(doc), [token.tag_ for token in doc], texts_of(empty)) == (CLUSTERS, TAGS, [])
    with pytest.raises(ModelError, match="has not run"):
        nlp(TEXT, disable=["transformer"])
    with pytest.raises(ModelError, match="whole pipeline"):
        make_nlp(model={"source": str(tmp_path / "model-last")})(TEXT)


def test_coreference_alone_trains_the_transformer(encoder, tmp_path):
    def weights(grad_factor):
        overrides = {"components.e2e_coref.model.tok2vec.grad_factor": grad_factor}
        with pytest.warns(UserWarning, match="has no tags"):
            return first_weights(run(DOCUMENT, encoder, tmp_path, 3, **overrides))

    assert not torch.allclose(weights(1.0), weights(0.0), atol=1e-3)


def test_an_entity_recogniser_shares_it_through_spacys_own_reader(encoder, tmp_path):
    doc = to_doc(DOCUMENT, spacy.blank("en"))
    doc.ents = [Span(doc, 0, 2, "PERSON")]
    DocBin(docs=[doc]).to_disk(tmp_path / "corpus.spacy")
    config = spacy.util.load_config(ROOT / "configs/listener.cfg")
    parser = {"@architectures": "spacy.TransitionBasedParser.v2", "state_type": "ner", "extra_state_tokens": False}
    parser |= {"hidden_width": 16, "maxout_pieces": 2, "use_upper": False}
    config["components"]["ner"] = {
        "factory": "ner",
        "model": parser | {"tok2vec": config["components"].pop("tagger")["model"]["tok2vec"]},
    }
    config["nlp"]["pipeline"] = ["transformer", "ner", "e2e_coref"]
    config["corpora"] = {
        split: {"@readers": "spacy.Corpus.v1", "path": str(tmp_path / "corpus.spacy")} for split in ("train", "dev")
    }
    config["initialize"] = {}
    config.to_disk(tmp_path / "ner.cfg")
    train(tmp_path / "ner.cfg", tmp_path, overrides=quick(encoder, 90) | {"training.max_epochs": 0})
    doc = spacy.load(tmp_path / "model-last")(TEXT)
    assert (texts_of(doc), [entity.text for entity in doc.ents]) == (CLUSTERS, ["Maria Okoye"])
