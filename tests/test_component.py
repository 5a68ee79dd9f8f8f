import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace

import pytest
import spacy
from conftest import ROOT, TEXT, make_nlp, offsets_of, read_cases, run_python, texts_of
from hypothesis import given
from hypothesis import strategies as st

from spacy_e2e_coref import ModelError, component, resolve
from spacy_e2e_coref.models.clusters import decode
from spacy_e2e_coref.nn.inference import Ranking
from spacy_e2e_coref.nn.words import Trait

CLUSTERS = [["Maria Okoye", "She"], ["a bakery", "it"]]


def test_bundled_model_resolves_plain_text(nlp):
    doc = nlp(TEXT)
    assert texts_of(doc) == CLUSTERS
    assert [(cluster.i, cluster.main.text) for cluster in doc._.coref_clusters] == [(0, "Maria Okoye"), (1, "a bakery")]
    assert doc._.coref_clusters[0].type == doc[0:2]._.coref_type == "person"
    assert doc[4:5]._.coref_cluster is None
    assert doc[3:5]._.coref_head.text == "bakery"
    assert 0.5 < doc[6:7]._.coref_score <= 1


def test_everyday_texts_are_mostly_right(nlp):
    def cluster_of(doc, word):
        holders = [(len(m), c.i) for c in doc._.coref_clusters for m in c if m.start_char <= word[0] < m.end_char]
        return min(holders)[1] if holders else None

    def is_right(case):
        doc = nlp(case["text"])
        together = [
            cluster_of(doc, a) is not None and cluster_of(doc, a) == cluster_of(doc, b)
            for a, b in case["same"] + case["different"]
        ]
        return together == [True] * len(case["same"]) + [False] * len(case["different"])

    cases = read_cases("links.jsonl")
    assert sum(map(is_right, cases)) >= 0.8 * len(cases)


@pytest.mark.parametrize(
    "text", ["", " ", "\n\n\t", "Hello", "🎉", "\u200b", "他说他累了。", "Он устал.", "[SEP] [CLS]"]
)
def test_texts_with_nothing_to_link(nlp, text):
    doc = nlp(text)
    assert doc._.coref_clusters == []
    assert not doc._.has_coref
    assert doc._.coref_resolved == text


def test_clusters_are_none_until_the_component_runs(nlp):
    doc = nlp.make_doc(TEXT)
    assert doc._.coref_clusters is None
    with pytest.raises(ValueError, match="no clusters yet"):
        resolve(doc)


WORDS = st.sampled_from(
    ["Anna", "she", "her", "Bob:", "he's", "they", "it", "the dog", "and", ".", ",", '"', "'s", "I", "\n"]
)


@given(st.lists(WORDS | st.text(max_size=4), max_size=40).map(" ".join))
def test_any_text_gives_sound_clusters_and_edits(nlp, text):
    doc = nlp(text)
    mentions = [mention for cluster in offsets_of(doc) for mention in cluster]
    assert len(mentions) == len(set(mentions))
    assert all(0 <= start < end <= len(text) for start, end in mentions)
    assert not any(a < c < b < d for (a, b), (c, d) in itertools.product(mentions, repeat=2))
    result = resolve(doc, threshold=0, noun_phrases=True, speakers=True)
    for edit in reversed(result.edits):
        assert result.text[edit.resolved_start : edit.resolved_end] == edit.text
        text = text[: edit.start] + edit.text + text[edit.end :]
    assert text == result.text


def test_result_does_not_depend_on_batch_or_thread(nlp, long_text):
    def scored(doc):
        return [[(m.start, m.end, m._.coref_score) for m in cluster] for cluster in doc._.coref_clusters]

    texts = [TEXT, long_text, "", "John said he was tired."] * 2
    alone = [scored(nlp(text)) for text in texts]
    assert list(map(scored, nlp.pipe(texts))) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(map(scored, pool.map(make_nlp(), texts))) == alone


def test_pipe_is_lazy(nlp):
    taken = itertools.count()
    docs = nlp.pipe(TEXT for _ in taken)
    assert texts_of(next(docs)) == CLUSTERS
    assert next(taken) < 1000


def test_error_handler_skips_only_the_bad_doc(monkeypatch):
    monkeypatch.setattr(component, "MAX_CHARACTERS", 100)
    nlp, errors = make_nlp(), []
    with pytest.raises(ValueError, match="at most 100 characters"):
        nlp(TEXT * 3)
    nlp.set_error_handler(lambda name, pipe, docs, error: errors.append(error))
    assert [texts_of(doc) for doc in nlp.pipe([TEXT, TEXT * 3, TEXT])] == [CLUSTERS] * 2
    assert len(errors) == 1


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_after_a_warm_call(method):
    code = f"""
import multiprocessing, spacy, torch
multiprocessing.set_start_method({method!r})
torch.set_num_threads(2)
nlp = spacy.blank("en")
nlp.add_pipe("e2e_coref")
nlp({TEXT!r} * 300)
print([len(doc._.coref_clusters) for doc in nlp.pipe([{TEXT!r}] * 4, n_process=2, batch_size=1)])
"""
    assert run_python(code).stdout == "[2, 2, 2, 2]\n"


def test_a_window_that_the_encoder_cannot_read_is_refused_every_time():
    nlp = make_nlp(model={"source": "fast", "encoder": {"window": 600}})
    for _ in range(2):
        with pytest.raises(ValueError, match="at most 512 word pieces"):
            nlp(TEXT)


@pytest.mark.parametrize("start", ["fork", "forkserver"])
def test_a_model_that_was_just_trained_runs_in_other_processes(start):
    code = f"""
import multiprocessing, spacy, torch
from spacy_e2e_coref.training.corpus import WholeDocuments
multiprocessing.set_start_method({start!r})
torch.set_num_threads(2)
nlp = spacy.blank("en")
nlp.add_pipe("e2e_coref")
nlp.update([next(WholeDocuments("assets/dev.jsonl", speakers=False)(nlp))], sgd=nlp.create_optimizer())
print([doc._.has_coref for doc in nlp.pipe([{TEXT!r}] * 2, n_process=2, batch_size=1)])
"""
    assert run_python(code, cwd=ROOT).stdout == "[True, True]\n"


def test_prints_nothing_sends_nothing_and_leaves_global_state_alone(tmp_path):
    code = f"""
import logging, os, random, sys, warnings
import numpy, spacy, torch
nlp = spacy.blank("en")
assert not spacy.tokens.Doc.has_extension("coref_clusters")
assert not {{"onnxruntime", "scipy.optimize", "spacy_e2e_coref.component"}} & sys.modules.keys()
def state():
    return (random.getstate(), numpy.random.get_state()[1].tolist(), torch.get_rng_state().tolist(), dict(os.environ),
            torch.get_num_threads(), torch.is_grad_enabled(), logging.root.level, list(logging.root.handlers))
before = state()
nlp.add_pipe("e2e_coref")
assert nlp({TEXT!r})._.has_coref
assert os.environ.pop("ORT_DISABLE_TELEMETRY") == "1"
assert state() == before
assert "transformers.modeling_utils" not in sys.modules
"""
    result = run_python(code, env={"HOME": str(tmp_path)}, cwd=ROOT)
    assert (result.stdout, result.stderr) == ("", "")
    assert list(tmp_path.iterdir()) == []  # where ONNX Runtime's telemetry would queue its events


def test_merged_tokens_are_read_as_their_words(nlp):
    doc = nlp.make_doc("Maria Okoye's bakery is in New York. She loves the city.")
    expected = offsets_of(nlp(doc.text))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:3])
        retokenizer.merge(doc[6:8])
    assert offsets_of(nlp(doc)) == expected == [[(0, 13), (37, 40)], [(27, 35), (47, 55)]]


def test_pipeline_survives_saving_and_initializing(tmp_path):
    nlp = make_nlp(threshold=0.1)
    nlp.initialize()
    nlp.to_disk(tmp_path)
    (tmp_path / "config.cfg").write_text((tmp_path / "config.cfg").read_text().replace('"fast"', '"long gone"'))
    loaded = spacy.load(tmp_path, config={"components": {"e2e_coref": {"threshold": 0.2}}})
    loaded.initialize()
    assert loaded.get_pipe("e2e_coref").threshold == 0.2
    copies = [loaded, pickle.loads(pickle.dumps(loaded)), make_nlp(model={"source": "gone"}).from_bytes(nlp.to_bytes())]
    copies.append(make_nlp(model={"source": str(tmp_path)}))
    assert [texts_of(copy(TEXT)) for copy in copies] == [CLUSTERS] * 4


@pytest.mark.parametrize("name", ["settings.json", "tokenizer.json", "weights.safetensors", "encoder.onnx"])
def test_damaged_model_is_named(nlp, tmp_path, name):
    nlp.get_pipe("e2e_coref").to_disk(tmp_path)
    content = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(content[: len(content) // 2])
    with pytest.raises(ModelError, match=name):
        make_nlp(model={"source": str(tmp_path)})(TEXT)


def test_another_models_weights_are_refused(nlp, tmp_path):
    nlp.get_pipe("e2e_coref").to_disk(tmp_path)
    (tmp_path / "weights.safetensors").write_bytes(
        (ROOT / "tests/data/format-1/pipeline/e2e_coref/weights.safetensors").read_bytes()
    )
    with pytest.raises(ModelError, match="can't be used"):
        make_nlp(model={"source": str(tmp_path)})(TEXT)


def test_newer_model_format_asks_for_an_upgrade(nlp, tmp_path):
    nlp.get_pipe("e2e_coref").to_disk(tmp_path)
    (tmp_path / "settings.json").write_text('{"format_version": 99}')
    with pytest.raises(ModelError, match="Upgrade"):
        make_nlp(model={"source": str(tmp_path)})(TEXT)


def test_wrong_model_says_what_to_do():
    with pytest.raises(ModelError, match="'fast'"):
        make_nlp(model={"source": "quick"})(TEXT)
    untrained = make_nlp(model={"@architectures": "e2e_coref.SpanRanker.v1", "encoder": {"name": "unused"}})
    with pytest.raises(ModelError, match=r"untrained.*spacy train"):
        untrained(TEXT)
    german = spacy.blank("de")
    german.add_pipe("e2e_coref")
    with pytest.raises(ModelError, match=r"trained on 'en'.*spacy train"):
        german("Sie lacht.")


def test_threshold_and_singletons(long_text):
    strict = make_nlp(threshold=0.8)(long_text)
    scores = [mention._.coref_score for cluster in strict._.coref_clusters for mention in cluster[1:]]
    assert len(scores) > 20
    assert min(scores) >= 0.8
    assert texts_of(make_nlp(singletons=True)(TEXT)) == [*CLUSTERS, ["May"]]
    with pytest.raises(ValueError, match="from 0 to 1"):
        make_nlp(threshold=50.0)


def test_given_mentions_are_the_only_ones(nlp):
    doc = nlp.make_doc(TEXT)
    pipe = nlp.get_pipe("e2e_coref")
    assert texts_of(pipe.cluster_mentions(doc, [doc[6:7], doc[0:2], doc[10:11]])) == CLUSTERS[:1]
    assert texts_of(pipe.cluster_mentions(doc, [])) == []


def test_no_mention_crosses_a_sentence_mark(nlp):
    doc = nlp.make_doc(TEXT)
    doc[1].is_sent_start = True
    assert "Maria Okoye" not in itertools.chain(*texts_of(nlp(doc)))


def test_speakers_keep_their_own_first_person(nlp):
    turns = ["I lost my keys.", "I found my bag.", "I am glad."]
    labelled = nlp("\n".join(f"{name}: {turn}" for name, turn in zip(["Ana", "Ben", "Ana"], turns, strict=True)))
    assert texts_of(labelled) == [["Ana", "I", "my", "Ana", "I"], ["Ben", "I", "my"]]
    doc = nlp.make_doc(" ".join(turns))
    doc.spans["coref_speakers"] = [spacy.tokens.Span(doc, *turn) for turn in [(0, 5, "A"), (5, 10, "B"), (10, 14, "A")]]
    assert [[m.start for m in cluster] for cluster in nlp(doc)._.coref_clusters] == [[0, 2, 10], [5, 7]]


def test_a_name_finds_its_entity_pages_later(nlp, long_text):
    doc = nlp(f"Ottilie Vance sold her boat.\n\n{long_text}\n\nOttilie Vance smiled, and she left.")
    cluster = texts_of(doc)[0]
    assert cluster[:2] + cluster[-2:] == ["Ottilie Vance", "her", "Ottilie Vance", "she"]


def test_no_window_edge_shows(nlp):
    """The passage slides over the edges of several windows and of a block."""
    for count in range(0, 75, 2):
        filler = " ".join(f"Round {i} ended early." for i in range(count))
        doc = nlp(f"{filler} Then the tall old guard sat down. He lit his pipe. {filler}")
        assert ["the tall old guard", "He", "his"] in texts_of(doc)


def test_one_thing_is_not_they(nlp):
    doc = nlp("Fetch the script and start it. If any errors show up, paste them into your report.")
    assert ["the script", "it"] in texts_of(doc)


def test_no_cluster_holds_two_guesses_at_one_mention(nlp):
    doc = nlp("The court held that the law was void. The state appealed. The Supreme Court affirmed the decision.")
    (prediction,) = nlp.get_pipe("e2e_coref").predict([doc])
    ranking, spans = prediction.ranking, prediction.offsets()
    first, whole = spans.index((0, 9)), spans.index((58, 75))
    # Give the whole name a shorter twin, and link both to the first mention.
    rows = [first, whole, whole]
    twins = Ranking(*(column[rows] for column in astuple(ranking)[:-1]), ranking.word_classes)
    twins.traits[2, Trait.START] += 1
    twins.mention_probs[1:], twins.antecedents[:], twins.link_probs[:] = (0.9, 0.4), 0, 0
    twins.link_probs[1:, 0] = 0.9
    assert decode(replace(prediction, ranking=twins))[0] == [[0, 1]]
