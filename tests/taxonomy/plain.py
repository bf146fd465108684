"""Algorithm 1 as the paper prints it, with networkx's closeness: the reference for the fast one."""

import math
from collections import Counter, defaultdict
from itertools import combinations

import networkx


def plain_parents(rows, graph_threshold, tax_threshold, min_count=1):
    """Each tag's parent, from (user, object, tag) rows."""
    uses = defaultdict(Counter)
    for _, item, tag in rows:
        uses[tag][item] += 1
    vectors = {tag: vector for tag, vector in uses.items() if len(vector) >= min_count}
    lengths = {tag: math.hypot(*vector.values()) for tag, vector in vectors.items()}

    def s(a, b):
        shared = vectors[a].keys() & vectors[b].keys()
        product = sum(vectors[a][item] * vectors[b][item] for item in shared)
        return round(product / (lengths[a] * lengths[b]), 12)

    graph = networkx.Graph()
    graph.add_nodes_from(vectors)
    graph.add_edges_from(pair for pair in combinations(vectors, 2) if s(*pair) > graph_threshold)
    counts = {tag: len(vector) for tag, vector in vectors.items()}
    return algorithm_1(graph, s, counts, tax_threshold)


def algorithm_1(graph, s, counts, tax_threshold):
    centrality = networkx.closeness_centrality(graph)
    generality = sorted(graph, key=lambda t: (-round(centrality[t], 12), -counts[t], t))
    taxonomy = {}
    for t_i in generality:
        max_candidate_val = 0
        for t_j in taxonomy:
            if (similarity := s(t_i, t_j)) > max_candidate_val:
                max_candidate_val = similarity
                max_candidate = t_j
        taxonomy[t_i] = max_candidate if max_candidate_val > tax_threshold else None
    return taxonomy
