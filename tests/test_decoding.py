import pytest

from spacy_e2e_coref.calibration import calibrated, calibration_error, fit_line
from spacy_e2e_coref.decoding import Candidate, Decoder
from spacy_e2e_coref.profiles import Form, Profile
from spacy_e2e_coref.word_classes import Pronoun

HE, SHE = (Profile(Form.PRONOUN, frozenset({pronoun})) for pronoun in (Pronoun.MASCULINE, Pronoun.FEMININE))
NOUN = Profile()


def name(words):
    return Profile(Form.NAME, name=frozenset(words.split()))


def decode(*spans, **options):
    """Each span is a profile and its antecedents' probabilities, best first."""
    decoder = Decoder(**options)
    candidates = [
        Candidate(i, p, list(links), list(links.values()), p.name or None) for i, (p, links) in enumerate(spans)
    ]
    return sorted(map(sorted, decoder.decode(candidates))), decoder


def test_antecedents_of_one_entity_vote_together():
    clusters, decoder = decode((NOUN, {}), (NOUN, {0: 0.9}), (NOUN, {}), (HE, {2: 0.4, 0: 0.3, 1: 0.3}))
    assert clusters == [[0, 1, 3]]
    assert decoder.scores[3] == pytest.approx(0.6)


def test_he_and_she_are_never_one_entity():
    clusters, _ = decode((NOUN, {}), (NOUN, {}), (HE, {0: 0.9}), (SHE, {0: 0.7, 1: 0.2}))
    assert clusters == [[0, 2], [1, 3]]


def test_i_and_you_of_one_quotation_are_two_people():
    def said(pronoun, quotation):
        return Profile(Form.PRONOUN, frozenset({pronoun}), quotation=quotation)

    spans = (said(Pronoun.FIRST, 1), {}), (said(Pronoun.SECOND, -1), {0: 0.9}), (said(Pronoun.SECOND, -2), {0: 0.9})
    assert decode(*spans)[0] == [[0, 2]]


def test_different_names_stay_apart_and_a_name_returns():
    spans = (name("jane"), {}), (SHE, {0: 0.9}), (name("mary"), {1: 0.9}), (name("mary"), {}), (name("jane"), {})
    assert decode(*spans)[0] == [[0, 1, 4], [2, 3]]


def test_a_surname_follows_its_context():
    spans = (name("al lee"), {}), (name("lee"), {0: 0.9}), (name("jo lee"), {}), (name("lee"), {2: 0.9})
    assert decode(*spans)[0] == [[0, 1], [2, 3]]


def test_one_link_does_not_merge_two_well_known_entities():
    well_known = [(name("lee"), {})] * 5 + [(name("al lee"), {})] * 5
    assert len(decode(*well_known, (name("lee"), {9: 0.9}))[0]) == 2
    assert len(decode(*well_known, *[(name("lee"), {9: 0.9})] * 3)[0]) == 1


def test_mentions_that_keep_wavering_merge_two_entities():
    halves, wavering = [(NOUN, {}), (HE, {0: 0.9}), (HE, {}), (HE, {2: 0.9})], (HE, {3: 0.55, 1: 0.45})
    assert decode(*halves, wavering)[0] == [[0, 1], [2, 3, 4]]
    clusters, decoder = decode(*halves, wavering, wavering)
    assert clusters == [[0, 1, 2, 3, 4, 5]]
    assert decoder.anchors[3] == pytest.approx(0.593, abs=0.001)
    assert len(decode(*halves, wavering, wavering, threshold=0.7)[0]) == 2


def test_wavering_does_not_merge_two_people():
    spans = (name("al"), {}), (name("bo"), {}), *[(HE, {1: 0.55, 0: 0.45})] * 5
    assert decode(*spans)[0] == [[1, 2, 3, 4, 5, 6]]


def test_a_pronoun_inherits_the_doubt_of_its_antecedent():
    _, decoder = decode((name("al"), {}), (HE, {0: 0.6}), (HE, {1: 0.99}))
    assert (decoder.scores[2], decoder.anchors[2]) == pytest.approx((0.99, 0.99 * 0.6**0.8))


def test_threshold_applies_to_calibrated_probabilities():
    spans = (NOUN, {}), (NOUN, {0: 0.8})
    assert decode(*spans, threshold=0.7)[0] == [[0, 1]]
    assert decode(*spans, threshold=0.7, calibration={"noun": [0.5, 0]})[0] == []


def test_calibration_mends_overconfidence():
    scores, verdicts = [0.99] * 400 + [0.6] * 400, [True, True, True, False] * 100 + [True, False, False, False] * 100
    line = fit_line(scores, verdicts)
    assert calibration_error(scores, verdicts) == pytest.approx(0.295)
    assert calibration_error([calibrated(score, line) for score in scores], verdicts) < 0.02
