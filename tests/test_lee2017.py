import json
import math

import numpy as np
import pytest
import spacy
import torch
from conftest import ROOT, TEXT, make_nlp, texts_of
from spacy.cli.train import train
from thinc.api import Adam, fix_random_seed
from tiny_model import CLUSTERS, DOCUMENT

from spacy_e2e_coref import ModelError
from spacy_e2e_coref.document import Document, Phrase, Turn
from spacy_e2e_coref.formats import Losses, write_corpus
from spacy_e2e_coref.models.alignment import align
from spacy_e2e_coref.nn.bilstm import CoupledBiLstm
from spacy_e2e_coref.nn.pruning import SPARE_SPANS
from spacy_e2e_coref.training.corpus import make_example

SMALL = {"lstm_size": 6, "hidden_size": 16, "max_span_width": 3, "lexical_dropout": 0.0}


def with_vectors():
    nlp, random = spacy.blank("en"), np.random.default_rng(0)
    for token in nlp(TEXT):
        nlp.vocab.set_vector(token.text, random.normal(size=5).astype("f"))
    return nlp


def new_pipeline(seed=0, steps=0, **settings):
    fix_random_seed(seed)
    nlp = with_vectors()
    nlp.add_pipe(
        "e2e_coref", config={"model": {"@architectures": "e2e_coref.Lee2017.v1", "settings": SMALL | settings}}
    )
    examples = [make_example(DOCUMENT, nlp, speakers=False)]
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.01)
    for _ in range(steps):
        nlp.update(examples, sgd=optimizer)
    return nlp


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folders = [tmp_path_factory.mktemp("lee") for _ in range(2)]
    for seed, folder in enumerate(folders):
        new_pipeline(seed, 80, mention_loss=1.0).to_disk(folder)
    return folders


class Paper:
    """The equations of sections 4 to 6, one span and one pair at a time, with a network's weights."""

    def __init__(self, system, reading):
        self.network, self.words = system.network(), reading.words
        vectors = torch.tensor(np.concatenate(list(system.word_vectors(reading))))
        self.outputs, self.inputs = vectors.split(self.network.word_parts, dim=1)

    def g(self, start, end):
        alpha = self.network.headedness(self.outputs[start : end + 1]).softmax(0)
        head = (alpha * self.inputs[start : end + 1]).sum(0)
        return torch.cat([self.outputs[start], self.outputs[end], head, self.network.widths[end - start]])

    def s_m(self, span):
        return self.network.mention_score(self.network.mention_input(self.g(*span))).item()

    def s_a(self, i, j, distance):
        pair = self.network.antecedents
        bucket = sum(distance >= least for least in (2, 3, 4, 5, 8, 16, 32, 64))
        same_speaker = int(self.words.speaker[i[0]] == self.words.speaker[j[0]])
        g_i, g_j = self.g(*i), self.g(*j)
        inputs = torch.cat([g_i, g_j, g_i * g_j, pair.distances[bucket], pair.same_speaker[same_speaker]])
        weights = torch.cat([part.weight for part in (pair.own, pair.other, pair.product, pair.features)], dim=1)
        return pair.score(weights @ inputs + pair.own.bias).item()

    def kept(self, max_width, spans_per_word):
        count, sentence, kept = len(self.words), self.words.sentence, []
        spans = [
            (i, j) for i in range(count) for j in range(i, min(i + max_width, count)) if sentence[i] == sentence[j]
        ]
        for i, j in sorted(spans, key=self.s_m, reverse=True):
            crosses = any(i < a <= j < b or a < i <= b < j for a, b in kept)
            if not crosses and len(kept) < math.ceil(spans_per_word * count) + SPARE_SPANS:
                kept.append((i, j))
        return sorted(kept)

    def probabilities(self, kept, limit):
        """For each span, of its nearest antecedents and of the dummy, None."""
        for i, span in enumerate(kept):
            scores = {
                j: self.s_m(span) + self.s_m(kept[j]) + self.s_a(span, kept[j], i - j)
                for j in range(max(i - limit, 0), i)
            }
            total = 1 + sum(map(math.exp, scores.values()))
            yield {j: math.exp(score) / total for j, score in scores.items()} | {None: 1 / total}


def test_scores_pruning_and_loss_follow_the_papers_equations():
    nlp = new_pipeline(antecedents=6)
    text = f"{TEXT} It sells bread. She bakes it at night, and Maria Okoye sells it by day. Her son helps her."
    words = [(token.idx, token.idx + len(token)) for token in nlp.make_doc(text)]
    turns = [Turn(0, len(TEXT), "a"), Turn(len(TEXT) + 1, len(text), "b")]
    model = nlp.get_pipe("e2e_coref").model
    reading = model.read(make_example(Document("", text, turns=turns), nlp, speakers=True).predicted)
    paper = Paper(model.system, reading)
    kept = paper.kept(3, 0.4)
    expected = list(paper.probabilities(kept, 6))
    assert len(kept) > 16  # more than one batch of rows

    ranking = model.system.rank(reading)
    assert list(map(tuple, ranking.traits[:, :2].tolist())) == kept
    assert ranking.mention_probs == pytest.approx([1 / (1 + math.exp(-paper.s_m(span))) for span in kept], abs=1e-5)
    for antecedents, probs, wanted in zip(ranking.antecedents.tolist(), ranking.link_probs, expected, strict=True):
        found = {j: prob for j, prob in zip(antecedents, probs, strict=True) if prob}
        assert found | {None: 1 - probs.sum()} == pytest.approx(wanted, abs=1e-5)

    # Span 15's only gold antecedents are more than K away, and the last mention is one that pruning dropped.
    dropped = next((i, i) for i in range(len(words)) if (i, i) not in kept)
    clusters = [[0, 2, 5, 15], [3, 4]]
    mentions = [[kept[i] for i in clusters[0]], [*(kept[i] for i in clusters[1]), dropped]]
    gold = Document("", text, [[(words[i][0], words[j][1]) for i, j in cluster] for cluster in mentions])
    likelihood = 0.0
    for i, probs in enumerate(expected):
        correct = [j for cluster in clusters if i in cluster for j in cluster if j in probs]
        likelihood += math.log(sum(probs[j] for j in correct or [None]))
    assert model.system.loss([(reading, align(gold, reading, 3)[0])]).item() == pytest.approx(-likelihood, rel=1e-4)


def test_the_lstm_is_torchs_with_tied_gates_on_each_sentence_alone():
    torch.manual_seed(0)
    coupled, words = CoupledBiLstm(4, 3).eval(), torch.randn(7, 4)
    plain = torch.nn.LSTM(4, 3, bidirectional=True)

    def four_gates(three):
        return torch.cat([three[:3], -three[:3], three[3:]])

    for direction, suffix in enumerate(("l0", "l0_reverse")):
        own = slice(9 * direction, 9 * direction + 9)
        getattr(plain, f"weight_ih_{suffix}").data = four_gates(coupled.project.weight[own])
        getattr(plain, f"bias_ih_{suffix}").data = four_gates(coupled.project.bias[own])
        getattr(plain, f"weight_hh_{suffix}").data = four_gates(coupled.recurrent[direction].T)
        getattr(plain, f"bias_hh_{suffix}").data.zero_()
    expected = torch.cat([plain(sentence)[0] for sentence in words.split([2, 5])])
    assert torch.allclose(coupled(words, [2, 5]), expected, atol=1e-6)


def test_it_learns_and_reloads_only_with_its_vectors(trained):
    assert texts_of(spacy.load(trained[0])(TEXT)) == CLUSTERS
    with pytest.raises(ModelError, match="vectors that it was trained with"):
        make_nlp(model={"source": str(trained[0])})(TEXT)


@pytest.mark.parametrize(
    ("setting", "weights"),
    [
        ("head_attention", "headedness.weight"),
        ("distance_and_width", "widths"),
        ("speakers", "antecedents.same_speaker"),
    ],
)
def test_an_ablated_part_gets_no_gradient(setting, weights):
    def gradient(is_on):
        nlp = new_pipeline(**{setting: is_on})
        nlp.update([make_example(DOCUMENT, nlp, speakers=False)], sgd=False)
        return nlp.get_pipe("e2e_coref").model.system.network().get_parameter(weights).grad.abs().sum()

    assert gradient(False) == 0 < gradient(True)


def test_the_config_trains_on_characters_alone(tmp_path):
    write_corpus([DOCUMENT], corpus := tmp_path / "corpus.spacy", "en", Losses())
    overrides = {"paths.train": str(corpus), "paths.dev": str(corpus), "paths.vectors": None, "training.max_steps": 2}
    with pytest.raises(ModelError, match="word vectors"):
        train(ROOT / "configs/lee2017.cfg", tmp_path, overrides=overrides)
    overrides["components.e2e_coref.model.settings.word_vectors"] = False
    train(ROOT / "configs/lee2017.cfg", tmp_path, overrides=overrides)
    assert spacy.load(tmp_path / "model-last").get_pipe("e2e_coref").model.system.network().encoder.input_size == 150


def ensemble(nlp, members):
    nlp.add_pipe("e2e_coref", config={"model": {"@architectures": "e2e_coref.Ensemble.v1", "members": members}})
    nlp.initialize()
    return nlp


def test_an_ensemble_averages_its_members_scores_and_keeps_copies(trained, tmp_path):
    def log_odds(nlp):
        model = nlp.get_pipe("e2e_coref").model
        probs = model.rank(model.read(nlp.make_doc(TEXT)), given=[(0, 5), (45, 48)]).ranking.link_probs[1, 0]
        return math.log(probs / (1 - probs))

    ensemble(with_vectors(), list(map(str, trained))).to_disk(tmp_path)
    loaded = spacy.load(tmp_path, config={"components.e2e_coref.model.members": ["gone", "gone"]})
    assert texts_of(loaded(TEXT)) == CLUSTERS
    first, second = (log_odds(spacy.load(folder)) for folder in trained)
    assert first != pytest.approx(second, abs=0.01)
    assert log_odds(loaded) == pytest.approx((first + second) / 2, abs=0.001)
    with pytest.raises(ModelError, match="one architecture"):
        ensemble(with_vectors(), ["fast", str(trained[0])])


def test_an_ensemble_of_transformers_reads_a_long_text(nlp, long_text):
    found = texts_of(ensemble(spacy.blank("en"), ["fast", "fast"])(long_text))
    assert len(found) == pytest.approx(len(texts_of(nlp(long_text))), rel=0.1)


def test_the_analyses_count_recall_phrases_and_heads(cli, tmp_path):
    text = "The old mill <b> closed in May. The mill had stood by the river for a century."
    phrases = [Phrase(0, 12, "", 8), Phrase(32, 40, "", 32)]
    write_corpus([Document("", text, [[(32, 40), (54, 57)]], phrases=phrases)], tmp_path / "dev.jsonl", "en", Losses())
    code, out, _ = cli("analyse", tmp_path / "dev.jsonl", "--output", tmp_path / "page.html")
    figures = json.loads(out)
    assert (code, figures["mention_recall"]["0.2"], figures["head_agreement"]["2"]) == (0, 0.5, 0)
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "rgba(255,140,0" in page, "<b>" in page) == (2, True, False)
