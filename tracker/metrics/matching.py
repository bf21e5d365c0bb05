"""Pairing things up, in time and memory that grow only with the pairs that are possible."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csgraph

from tracker.metrics.resampling import Floats, Ints

PAIRS_AT_ONCE = 1 << 16
EDGES_AT_ONCE = 128
LARGEST_DENSE = 1 << 22


def equal_pairs(first: Ints, second: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Yields, in batches and in order, every (i, j) with first[i] == second[j]. `second` is sorted."""
    start = np.searchsorted(second, first)
    count = np.searchsorted(second, first, side="right") - start
    batches = np.flatnonzero(np.diff(count.cumsum() // PAIRS_AT_ONCE)) + 1
    for rows in np.split(np.arange(len(first)), batches):
        counts = count[rows]
        offsets = np.repeat(start[rows] - counts.cumsum() + counts, counts)
        yield np.repeat(rows, counts), offsets + np.arange(counts.sum())


def uncontested(row: Ints, column: Ints) -> NDArray[np.bool_]:
    """Which edges share neither end with another."""
    return (np.bincount(row)[row] == 1) & (np.bincount(column)[column] == 1)


def components(first: Ints, second: Ints, nodes: int) -> Ints:
    """Labels each node with the connected part that it is in, given the edges."""
    graph = sparse.coo_array((np.ones(len(first), bool), (first, second)), shape=(nodes, nodes))
    return csgraph.connected_components(graph, directed=False)[1].astype(np.int64)


def heaviest_matching(row: Ints, column: Ints, weight: Floats) -> NDArray[np.bool_]:
    """Which edges form the one-to-one matching of greatest weight. Edges are distinct, weights positive."""
    chosen = uncontested(row, column)
    edges = np.flatnonzero(~chosen)
    if len(edges):
        rows = row.max() + 1
        part = components(row[edges], rows + column[edges], int(rows + column.max() + 1))[row[edges]]
        order = part.argsort(kind="stable")
        edges, part = edges[order], part[order]
        # Small parts are solved several at a time, since a call costs more than its arithmetic.
        batch = np.searchsorted(part, part) // EDGES_AT_ONCE
        for start, end in spans(batch):
            some = edges[start:end]
            chosen[some] = _solve(row[some], column[some], weight[some])
    return chosen


def fullest_matching(row: Ints, column: Ints, iou: Floats) -> NDArray[np.bool_]:
    """The matching with the most pairs, and among those the greatest total IoU."""
    return heaviest_matching(row, column, iou + len(row))


def spans(labels: Ints) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of equal labels, which are not negative."""
    return pairwise([*np.flatnonzero(np.diff(labels, prepend=-1)).tolist(), len(labels)])


def _solve(row: Ints, column: Ints, weight: Floats) -> NDArray[np.bool_]:
    row, column = np.unique(row, return_inverse=True)[1], np.unique(column, return_inverse=True)[1]
    rows, columns = row.max() + 1, column.max() + 1
    if rows * columns <= LARGEST_DENSE:
        dense = np.zeros((rows, columns))
        dense[row, column] = weight
        left, right = linear_sum_assignment(dense, maximize=True)
    else:
        # This solver matches every row, so each gets a spare column that stands for no match.
        graph = sparse.hstack([sparse.coo_array((weight + 1, (row, column))), sparse.eye_array(rows)])
        left, right = csgraph.min_weight_full_bipartite_matching(graph.tocsr(), maximize=True)
    partner = np.full(rows, -1)
    partner[left] = right
    return partner[row] == column
