from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_e2e_coref import metrics


def scores(key, response):
    return metrics.score([metrics.count(key, response)])


def test_worked_example_of_pradhan_et_al_2014():
    found = scores(["abc", "defg"], ["ab", "cd", "fghi"])
    expected = {
        "muc": (2 / 5, 2 / 5),
        "bcub": (1 / 2, 35 / 84),
        "ceafm": (1 / 2, 4 / 7),
        "ceafe": (1.3 / 3, 0.65),
        "blanc": ((2 / 8 + 8 / 20) / 2, (2 / 9 + 8 / 12) / 2),
        "lea": (1 / 3, 5 / 21),
    }
    for name, precision_and_recall in expected.items():
        assert (found[name]["p"], found[name]["r"]) == pytest.approx(precision_and_recall), name
    assert found["conll"]["f"] == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


def test_counts_add_up_over_documents():
    joint = scores(["ab", "cde"], ["ab", "cd"])["conll"]
    assert metrics.score([metrics.count(["ab"], ["ab"]), metrics.count(["cde"], ["cd"])])["conll"] == joint


def test_a_repeated_mention_counts_once_in_its_first_cluster():
    assert scores(["abc", "de"], ["abbc", "dea"]) == scores(["abc", "de"], ["abc", "de"])


def test_nothing_scores_zero():
    assert scores([], [])["conll"]["f"] == scores(["ab"], [])["conll"]["f"] == 0


CLUSTERINGS = st.dictionaries(st.integers(0, 9), st.integers(0, 3)).map(
    lambda labels: [{m for m in labels if labels[m] == label} for label in set(labels.values())]
)


@given(CLUSTERINGS, CLUSTERINGS)
def test_shortcuts_agree_with_brute_force(key, response):
    def apart(clusters):
        return {frozenset((a, b)) for one, other in combinations(clusters, 2) for a in one for b in other}

    tally = metrics.count(key, response)
    assert tally["non_coreference_links"].recalled == len(apart(key) & apart(response))
    matches = [list(zip(key, order, strict=False)) for order in permutations(response + [set()] * (4 - len(response)))]
    assert tally["ceafm"].recalled == max(sum(len(k & r) for k, r in match) for match in matches)
    best = max(sum(2 * len(k & r) / (len(k) + len(r)) for k, r in match) for match in matches)
    assert tally["ceafe"].recalled == pytest.approx(best)
