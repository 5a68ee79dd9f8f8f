import hashlib
import itertools
import json
import shutil
from dataclasses import replace

import pytest
import spacy
import torch
from conftest import ROOT, TEXT, make_nlp, texts_of
from spacy.cli.train import train
from spacy.training import Example
from thinc.api import Adam
from tiny_model import CLUSTERS, DOCUMENT, tiny_overrides, tiny_pipeline

from spacy_e2e_coref import ModelError
from spacy_e2e_coref.formats import Losses, write_corpus
from spacy_e2e_coref.formats.output import write_files
from spacy_e2e_coref.models import adapters
from spacy_e2e_coref.models.alignment import align
from spacy_e2e_coref.nn.linear import EncoderLinear
from spacy_e2e_coref.training.corpus import TrainingStream, make_example
from spacy_e2e_coref.training.resume import trained_weights


@pytest.fixture(scope="module")
def overfitted(encoder):
    nlp = tiny_pipeline(encoder, adapter_rank=2)
    examples = [make_example(DOCUMENT, nlp, speakers=False)]
    nlp.initialize(lambda: examples)
    with pytest.raises(ModelError, match="untrained"):
        nlp(TEXT)
    optimizer = Adam(0.01)
    losses = [nlp.update(examples, sgd=optimizer)["e2e_coref"] for _ in range(80)]
    assert losses[-1] < losses[0] / 20
    return nlp


def test_a_new_model_learns_and_reloads_without_its_encoder(overfitted, tmp_path):
    assert texts_of(overfitted(TEXT)) == CLUSTERS
    overfitted.to_disk(tmp_path)
    loaded = spacy.load(tmp_path, config={"components.e2e_coref.model.encoder.name": "gone"})
    assert texts_of(loaded(TEXT)) == CLUSTERS
    assert loaded(TEXT)._.coref_clusters[0].type is None  # it was taught no types
    assert not any(str(ROOT).encode() in graph.read_bytes() for graph in tmp_path.rglob("*.onnx"))


def test_adapters_ship_without_their_base(overfitted, encoder, tmp_path, monkeypatch):
    base = shutil.copytree(encoder, tmp_path / "base")
    monkeypatch.setattr(adapters, "_download", lambda name, revision: base)
    system = overfitted.get_pipe("e2e_coref").model.system
    files = system.to_files() | adapters.adapter_files(str(encoder), trained_weights(system.network()))
    write_files(files, tmp_path / "model")
    recorded = json.loads((tmp_path / "model/base.json").read_text())["sha256"]
    assert recorded == hashlib.sha256((base / "model.safetensors").read_bytes()).hexdigest()
    nlp = make_nlp(model={"source": str(tmp_path / "model")})
    assert texts_of(nlp(TEXT)) == CLUSTERS
    nlp.to_disk(tmp_path / "pipeline")
    (base / "model.safetensors").write_bytes(b"something else")
    assert texts_of(spacy.load(tmp_path / "pipeline")(TEXT)) == CLUSTERS
    with pytest.raises(ModelError, match="not the file"):
        make_nlp(model={"source": str(tmp_path / "model")})(TEXT)


def test_training_goes_on_from_shipped_adapters(overfitted, encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(adapters, "_download", lambda name, revision: encoder)
    system = overfitted.get_pipe("e2e_coref").model.system
    trained = trained_weights(system.network())
    write_files(system.to_files() | adapters.adapter_files(str(encoder), trained), tmp_path)

    def start(source, **settings):
        nlp = tiny_pipeline(encoder, **settings)
        pipe = nlp.get_pipe("e2e_coref")
        pipe.initialize(lambda: [make_example(DOCUMENT, nlp, speakers=False)], adapters=source)
        return trained_weights(pipe.model.system.network())

    deeper = start(str(tmp_path), adapter_rank=2, layers=2)
    assert deeper.keys() > trained.keys()
    assert all(torch.equal(deeper[name].half(), tensor.half()) for name, tensor in trained.items())
    with pytest.raises(ModelError, match="does not fit"):
        start(str(tmp_path), adapter_rank=3)
    with pytest.raises(ModelError, match="no adapters"):
        start("fast", adapter_rank=2)


def test_a_frozen_weight_is_cast_anew_after_loading():
    layer, inputs = EncoderLinear(torch.nn.Linear(2, 1, bias=False).requires_grad_(False), 1), torch.ones(1, 2)
    with torch.autocast("cpu", torch.bfloat16):
        for value in (1.0, 3.0):
            layer.load_state_dict(layer.state_dict() | {"weight": torch.full((1, 2), value)})
            assert layer(inputs).item() == 2 * value


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    overrides = {
        "paths.train": str(ROOT / "assets/train.jsonl"),
        "paths.dev": str(ROOT / "assets/dev.jsonl"),
        "training.max_steps": 5,
        "training.eval_frequency": 5,
        "training.before_update.every": 2,
        "training.batcher.size": 60,
    }

    def run(name):
        train(
            ROOT / "configs/finetune.cfg",
            tmp_path / name,
            overrides=overrides | {"paths.resume": str(tmp_path / f"{name}.state")},
        )
        return torch.load(tmp_path / f"{name}.state")

    whole = run("whole")
    updates, update = itertools.count(), spacy.Language.update
    with monkeypatch.context() as patch:
        patch.setattr(spacy.Language, "update", lambda *a, **k: update(*a, **k) if next(updates) < 3 else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            run("stopped")
    assert torch.load(tmp_path / "stopped.state")["step"] == 2
    resumed = run("stopped")
    assert all(torch.allclose(resumed["weights"][name], tensor, atol=1e-6) for name, tensor in whole["weights"].items())
    performance = spacy.load(tmp_path / "stopped/model-best").meta["performance"]
    assert performance["coref_f"] > 0.5
    assert spacy.load(tmp_path / "stopped/model-best").resume_training().b2 == 0.99


def test_the_best_checkpoint_outlives_a_stop(tmp_path):
    write_corpus([DOCUMENT], corpus := tmp_path / "corpus.spacy", "en", Losses())
    overrides = {
        "paths.train": str(corpus),
        "paths.dev": str(corpus),
        "paths.resume": str(tmp_path / "state"),
        "training.eval_frequency": 1,
        "training.before_update.every": 1,
        "training.batcher.size": 12,
        # So fast that every step after the first, which warms up at 0, ruins the model.
        "training.optimizer.learn_rate.initial_rate": 0.5,
        "training.optimizer.learn_rate.warmup_steps": 1,
        "training.optimizer.learn_rate.total_steps": 10,
    }
    for steps in (3, 4):
        train(ROOT / "configs/finetune.cfg", tmp_path, overrides=overrides | {"training.max_steps": steps})
        assert texts_of(spacy.load(tmp_path / "model-best")(TEXT)) == CLUSTERS
        assert texts_of(spacy.load(tmp_path / "model-last")(TEXT)) != CLUSTERS
    with pytest.raises(ValueError, match="past max_steps"):
        train(ROOT / "configs/finetune.cfg", tmp_path, overrides=overrides | {"training.max_steps": 2})


def test_spacy_train_narrows_a_new_encoder_for_another_language(encoder, tmp_path):
    write_corpus([DOCUMENT], corpus := tmp_path / "corpus.spacy", "nl", Losses())
    overrides = tiny_overrides(encoder, feedforward=8) | {"paths.train": str(corpus), "paths.dev": str(corpus)}
    train(ROOT / "configs/fast.cfg", tmp_path, overrides=overrides | {"nlp.lang": "nl", "training.max_steps": 2})
    settings = spacy.load(tmp_path / "model-last").get_pipe("e2e_coref").model.system.settings
    assert (settings.language, settings.encoder.architecture["intermediate_size"]) == ("nl", 8)


def test_partial_labels_teach_nothing_about_mentions():
    def mention_gradient(coverage):
        nlp = make_nlp()
        pipe = nlp.get_pipe("e2e_coref")
        pipe.update([make_example(replace(DOCUMENT, coverage=coverage), nlp, speakers=False)])
        return pipe.model.system.network().mentions.score.weight.grad

    assert mention_gradient("partial") is None
    assert mention_gradient("full").abs().sum() > 0


def test_gold_is_aligned_by_characters_and_misfits_are_counted(nlp):
    gold = replace(DOCUMENT, clusters=[[(0, 11), (0, 5), (27, 29)], [(12, 48), (38, 40)]])
    targets, missed = align(gold, nlp.get_pipe("e2e_coref").model.read(nlp.make_doc(TEXT)), max_width=5)
    assert (list(zip(targets.starts, targets.ends, strict=True)), missed) == ([(0, 0), (0, 1), (8, 8)], 2)


def test_scorer_reads_one_group_per_cluster_and_skips_unlabelled_docs(nlp):
    reference = nlp.make_doc(TEXT)
    reference.spans["coref_clusters_1"] = [reference[0:2], reference[6:7]]
    unlabelled = Example(nlp.make_doc(TEXT), nlp.make_doc(TEXT))
    scores = nlp.evaluate([Example(nlp.make_doc(TEXT), reference), unlabelled])
    assert (scores["coref_r"], scores["coref_p"]) == (1, 0.5)
    assert nlp.evaluate([unlabelled])["coref_f"] is None
    with pytest.warns(UserWarning, match="learns nothing"):
        make_nlp().update([unlabelled])


def test_stream_mixes_sources_by_their_share_of_words(nlp):
    stream = TrainingStream({str(ROOT / "assets/train.jsonl"): 1, "generated": 0.5}, [20, 100])
    words = {"full": 0, "links": 0}
    for example in itertools.islice(stream(nlp), 200):
        words[example.reference.spans["coref"].attrs["coverage"]] += len(example)
    assert words["links"] / words["full"] == pytest.approx(0.5, abs=0.03)
