import math

import numpy as np
import pytest
import torch
from conftest import make_nlp, offsets_of
from hypothesis import given
from hypothesis import strategies as st

from spacy_e2e_coref import metrics
from spacy_e2e_coref.nn import int8
from spacy_e2e_coref.nn.building import empty_network
from spacy_e2e_coref.nn.inference import likeliest
from spacy_e2e_coref.nn.losses import marginal_log_likelihood
from spacy_e2e_coref.nn.mentions import MentionScorer
from spacy_e2e_coref.nn.pruning import SPARE_SPANS, allowed_spans, prune
from spacy_e2e_coref.nn.settings import EncoderSettings, HeadSettings
from spacy_e2e_coref.nn.windows import cut_window, window_bounds


@given(st.integers(1, 40), st.integers(0, 999))
def test_pruning_is_the_papers_greedy_choice(words, seed):
    scores = np.random.default_rng(seed).normal(size=(words, 6)).astype(np.float32)
    spans = [(start, end) for start in range(words) for end in range(start, min(start + 6, words))]
    kept = []
    for i, j in sorted(spans, key=lambda span: -scores[span[0], span[1] - span[0]]):
        crosses = any(i < a <= j < b or a < i <= b < j for a, b in kept)
        if not crosses and len(kept) < math.ceil(0.4 * words) + SPARE_SPANS:
            kept.append((i, j))
    found = prune(scores, allowed_spans(np.zeros(words, int), words, 6), 0.4)
    assert [(flat // 6, flat // 6 + flat % 6) for flat in found] == sorted(kept)


def test_loss_is_the_marginal_likelihood():
    scores = torch.tensor([[1.0, 2.0, 0.5], [1.0, -1.0, 0.0]])
    is_gold = torch.tensor([[True, False, True], [False, False, False]])
    e = math.exp
    expected = math.log((e(1) + e(0.5)) / (1 + e(1) + e(2) + e(0.5))) + math.log(1 / (2 + e(1) + e(-1)))
    assert marginal_log_likelihood(scores, is_gold).item() == pytest.approx(expected)


def test_many_good_antecedents_leave_the_dummy_unlikely():
    _, probs = likeliest(np.arange(32)[None], np.full((1, 32), 3.0, np.float32))
    assert probs.sum() > 0.99


def test_running_sums_score_a_span_by_its_own_words():
    torch.manual_seed(0)
    scorer, words = MentionScorer(8, HeadSettings(max_span_width=4, mention_size=5)).eval(), torch.randn(7, 8)
    first, last, inside = scorer.project(words).chunk(3, dim=1)
    expected = scorer.score((first[2] + last[4] + inside[2:5].sum(0) / 4 + scorer.widths[2]).relu())
    assert scorer(words)[0][2, 2].item() == pytest.approx(expected.item(), abs=1e-5)


@given(
    st.lists(st.sampled_from(["a", ".", "unpronounceabilities", "x9" * 30]), min_size=1, max_size=300),
    st.integers(32, 90),
)
def test_windows_cover_each_word_once_and_fit(nlp, tokens, size):
    words = nlp.get_pipe("e2e_coref").model.read(nlp.make_doc(" ".join(tokens))).words
    settings = EncoderSettings(name="", window=size, context=size // 4)
    windows = [cut_window(words, *bounds, settings.context) for bounds in window_bounds(words, settings)]
    assert max(len(window.pieces) for window in windows) <= size
    own = [window.pieces[window.word_offsets[0] : window.word_offsets[-1]] for window in windows]
    assert np.concatenate(own).tolist() == words.pieces.tolist()


def test_int8_agrees_with_torch(nlp, long_text):
    floats = make_nlp()
    floats.get_pipe("e2e_coref").model.system.use_floats()
    agreement = metrics.score([metrics.count(offsets_of(nlp(long_text)), offsets_of(floats(long_text)))])
    assert agreement["conll"]["f"] > 0.9


def test_weights_cannot_overflow_avx2_and_survive_widening(nlp):
    system = nlp.get_pipe("e2e_coref").model.system
    levels = {key: value for key, value in system.tensors().items() if key.endswith("dense.levels")}
    assert max(int(np.abs(value).max()) for value in levels.values()) * 255 * 2 < 2**15
    network = empty_network(system.settings)
    int8.widen(system.tensors(), network, system.settings, dither=False)
    again = int8.quantize(network, system.settings)
    assert all(np.array_equal(again[key], value) for key, value in levels.items())


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_gpu_agrees_with_cpu(nlp, long_text):
    on_gpu = make_nlp()
    on_gpu.get_pipe("e2e_coref").model.shim.to_device("gpu", 0)
    assert metrics.score([metrics.count(offsets_of(nlp(long_text)), offsets_of(on_gpu(long_text)))])["conll"]["f"] > 0.9


def test_padding_to_a_round_length_changes_no_vector(nlp):
    model = nlp.get_pipe("e2e_coref").model
    words, encoder = model.read(nlp.make_doc("Ann lost her keys. " * 3)).words, model.system.network().encoder
    windows = [cut_window(words, 0, end, 0) for end in (5, 14, 15)]
    for plain, padded in zip(encoder.encode_words(windows), encoder.encode_words(windows, 32), strict=True):
        assert torch.allclose(plain, padded, atol=1e-4)
