"""CEAF (Luo 2005): the best one-to-one match of key and response clusters."""

from .counts import Counts, Overlap


def ceaf_m(overlap: Overlap) -> Counts:
    best = _best_match(dict(overlap.shared))
    return Counts(best, sum(overlap.key_sizes), best, sum(overlap.response_sizes))


def ceaf_e(overlap: Overlap) -> Counts:
    key, response = overlap.key_sizes, overlap.response_sizes
    best = _best_match({(i, j): 2 * n / (key[i] + response[j]) for (i, j), n in overlap.shared.items()})
    return Counts(best, len(key), best, len(response))


def _best_match(similarity: dict[tuple[int, int], float]) -> float:
    """Sparse, since a novel has thousands of clusters and each overlaps only a few."""
    from scipy.sparse import coo_array, eye_array, hstack  # slow to import
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    if not similarity:
        return 0.0
    # Each key cluster may also go unmatched, to a column of its own. Weights are 1 higher, as 0 means no edge.
    graph = coo_array(([1.0 + value for value in similarity.values()], tuple(zip(*similarity, strict=True))))
    rows, columns = min_weight_full_bipartite_matching(hstack([graph, eye_array(graph.shape[0])]), maximize=True)
    return sum(similarity.get(pair, 0) for pair in zip(rows.tolist(), columns.tolist(), strict=True))
