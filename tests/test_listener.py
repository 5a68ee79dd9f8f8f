from dataclasses import replace

import pytest
import spacy
import torch
from conftest import ROOT, TEXT, make_nlp, texts_of
from spacy.cli.train import train
from tiny_model import CLUSTERS, DOCUMENT

from spacy_e2e_coref import ModelError
from spacy_e2e_coref.document import Token
from spacy_e2e_coref.formats import Losses, write_corpus

TAGS = "NNP NNP VBZ DT NN . PRP VBD PRP IN NNP .".split()


def run(document, encoder, folder, steps, **more):
    write_corpus([document], corpus := folder / "corpus.spacy", "en", Losses())
    overrides = {
        "paths.train": str(corpus),
        "paths.dev": str(corpus),
        "components.transformer.model.name": str(encoder),
        "training.max_steps": steps,
        "training.eval_frequency": steps,
        "training.batcher.size": 12,
        "training.optimizer.learn_rate.initial_rate": 0.004,
        "training.optimizer.learn_rate.warmup_steps": 1,
    }
    train(ROOT / "configs/listener.cfg", folder, overrides=overrides | more)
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
