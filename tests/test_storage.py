import gc
import pickle
import weakref

import parsed_text
import pytest
import spacy
from conftest import ROOT, TEXT, make_nlp, texts_of
from spacy import displacy
from spacy.tokens import Doc, DocBin

from spacy_e2e_coref import to_json, to_span_group
from spacy_e2e_coref.models.baselines.system import Baseline
from spacy_e2e_coref.models.catalogue import SYSTEMS

CLUSTERS = [["Maria Okoye", "She"], ["a bakery", "it"]]


def through_docbin(doc, **options):
    return next(DocBin().from_bytes(DocBin(docs=[doc], **options).to_bytes()).get_docs(spacy.blank("en").vocab))


@pytest.mark.parametrize(
    "copy",
    [
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: through_docbin(doc, store_user_data=True),
        lambda doc: pickle.loads(pickle.dumps(doc)),
        lambda doc: doc.copy(),
        lambda doc: Doc.from_docs([doc]),
    ],
)
def test_results_survive_copying(nlp, copy):
    doc = nlp(TEXT)
    assert texts_of(copy(doc)) == CLUSTERS
    assert to_json(copy(doc)) == to_json(doc)


def test_joined_docs_keep_their_clusters_apart(nlp):
    joined = Doc.from_docs([nlp.make_doc("Notes."), nlp(TEXT), nlp(TEXT)])
    assert texts_of(joined) == CLUSTERS * 2
    assert joined._.coref_clusters[3][0]._.coref_head.i == 18


def test_a_span_as_a_doc_keeps_the_mentions_inside_it(nlp):
    doc = nlp(f"It rained. {TEXT} John said he was tired.")
    assert texts_of(doc[3:15].as_doc(copy_user_data=True)) == CLUSTERS


def test_results_survive_retokenizing(nlp):
    doc = nlp(TEXT)
    assert texts_of(doc) == CLUSTERS
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
        retokenizer.merge(doc[2:5])
    expected = [CLUSTERS[0], ["runs a bakery", "it"]]
    assert texts_of(doc) == texts_of(Doc(doc.vocab).from_bytes(doc.to_bytes())) == expected
    assert doc[1:2]._.coref_cluster.i == 1


def test_mentions_merged_into_one_token_stay_in_one_cluster(nlp):
    doc = nlp.make_doc("Tom met his sister and she hugged him")
    doc._.coref_clusters = [[doc[0:1], doc[2:3], doc[7:8]], [doc[2:4], doc[5:6]]]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:4])
    assert texts_of(doc) == [["Tom", "him"], ["his sister", "she"]]


def test_a_possessive_does_not_grow_into_its_merged_phrase(nlp):
    doc = nlp("Tom sold his bicycle because he needed money.")
    assert texts_of(doc) == [["Tom", "his", "he"]]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:4])
    assert texts_of(doc) == [["Tom", "he"]]


def test_a_second_run_replaces_the_first(nlp):
    doc = nlp(TEXT)
    doc._.coref_clusters = [[doc[2:3], doc[7:8]]]
    assert texts_of(doc) == [["runs", "opened"]]
    assert texts_of(nlp(doc)) == CLUSTERS


def test_assignment_takes_offsets_and_refuses_bad_clusters(nlp):
    doc = nlp(TEXT)
    doc._.coref_clusters = [[(27, 30), (0, 11)]]
    assert texts_of(doc) == CLUSTERS[:1]
    with pytest.raises(ValueError, match="two clusters"):
        doc._.coref_clusters = [[doc[0:2], doc[6:7]], [doc[6:7], doc[8:9]]]
    with pytest.raises(ValueError, match="this Doc"):
        doc._.coref_clusters = [[nlp(TEXT)[0:1]]]
    assert texts_of(doc) == CLUSTERS[:1]


def test_tokens_know_every_cluster_that_covers_them(nlp):
    doc = nlp.make_doc("Tom met his old aunt and she hugged him")
    doc._.coref_clusters = [[doc[0:1], doc[2:3], doc[8:9]], [doc[2:5], doc[6:7]]]
    assert [[c.i for c in token._.coref_clusters] for token in doc] == [[0], [], [0, 1], [1], [1], [], [1], [], [0]]


def test_span_group_stands_in_for_user_data():
    doc = make_nlp(spans_key="coref")(TEXT)
    assert [span.label_ for span in doc.spans["coref"]] == ["0", "0", "1", "1"]
    assert texts_of(through_docbin(doc)) == CLUSTERS
    doc._.coref_clusters = []
    assert len(doc.spans["coref"]) == 0


def test_displacy_shows_the_span_group(nlp):
    doc = nlp(TEXT)
    assert len(to_span_group(doc)) == 4
    assert "bakery" in displacy.render(doc, style="span", jupyter=False)


def test_reading_clusters_does_not_keep_a_doc_alive(nlp):
    doc = nlp(TEXT)
    assert doc._.coref_clusters[0].main
    reference = weakref.ref(doc)
    del doc
    gc.collect()
    assert reference() is None


def test_format_1_doc_opens(nlp):
    (doc,) = DocBin().from_disk(ROOT / "tests/data/format-1/doc.spacy").get_docs(nlp.vocab)
    assert texts_of(doc) == CLUSTERS
    assert doc._.coref_clusters[0].type == "person"
    assert doc._.coref_resolved == "Maria Okoye runs a bakery. Maria Okoye opened the bakery in May."


def test_format_1_pipeline_opens():
    assert texts_of(spacy.load(ROOT / "tests/data/format-1/pipeline")(TEXT)) == CLUSTERS


def test_format_2_pipeline_opens_with_every_system():
    nlp = spacy.load(ROOT / "tests/data/format-2")
    assert sorted(nlp.pipe_names) == sorted(SYSTEMS)
    for name, pipe in nlp.pipeline:
        if isinstance(pipe.model.system, Baseline):
            assert texts_of(pipe(parsed_text.parsed(nlp.vocab))) == parsed_text.CLUSTERS, name
        else:
            assert texts_of(pipe(nlp.make_doc(TEXT))) == CLUSTERS, name
