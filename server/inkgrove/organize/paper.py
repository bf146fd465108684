"""The method of the paper on annotation-based classification of Web pages.

Highlighted words are stop-listed and Porter-stemmed, and the documents clustered by the cosine of
their stem counts. A class is named by the words that all its documents share, and stops growing
when a merge would leave none.
"""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.cluster import hierarchy

from inkgrove.errors import TooLargeError
from inkgrove.organize.arrays import Floats
from inkgrove.organize.features import fixed_order, marked_texts
from inkgrove.organize.linkage import average_linkage
from inkgrove.organize.rows import Rows
from inkgrove.organize.space import term_matrix
from inkgrove.organize.text import paper_stems
from inkgrove.organize.tree import MAX_DEPTH, Node
from inkgrove.records import Bookmark

# Single and complete link need every distance at once: 0.8 GB at this size.
MOST_FOR_ALL_DISTANCES = 10_000
MOST_FOR_AVERAGE = 20_000
NAME_STEMS = 10


def annotated_text(bookmark: Bookmark) -> str:
    """What the user marked. For a page with no marks, its title stands in."""
    return " ".join(marked_texts(bookmark)) or bookmark.title


def stem_counts(text: str) -> Counter[str]:
    return Counter(paper_stems(text))


def cluster(documents: Sequence[Counter[str]], linkage: str) -> Floats:
    """SciPy's linkage matrix for "average", "single" or "complete" link."""
    most = MOST_FOR_AVERAGE if linkage == "average" else MOST_FOR_ALL_DISTANCES
    if len(documents) > most:
        raise TooLargeError(
            f"The paper's method takes at most {most:,} bookmarks with {linkage} link,"
            f" and this file has {len(documents):,}. The default method has no such limit."
        )
    rows = Rows.of(term_matrix(documents, {}).astype(float)).unit()
    if linkage == "average" or len(rows) < 2:
        return average_linkage(rows)
    distances = np.empty(len(rows) * (len(rows) - 1) // 2)
    filled = 0
    for block, similarities in rows.similarity_blocks(rows):
        later = np.triu(np.ones(similarities.shape, bool), block.start + 1)
        found = np.maximum(1 - similarities[later], 0)
        distances[filled : filled + len(found)] = found
        filled += len(found)
    merges: Floats = hierarchy.linkage(distances, linkage)
    return merges


def paper_tree(bookmarks: Sequence[Bookmark], linkage: str = "average") -> Node:
    """The named tree. A bookmark that joined no class is one of the root's own members."""
    order = fixed_order(bookmarks)
    texts = [annotated_text(bookmarks[index]) for index in order]
    documents = [stem_counts(text) for text in texts]
    root = _classes(documents, cluster(documents, linkage))
    spelling = _spellings(texts)
    for folder in root.walk():
        folder.name = " ".join(spelling.get(stem, stem) for stem in folder.name.split())
    return root.renumbered(order)


def _spellings(texts: Sequence[str]) -> dict[str, str]:
    """The commonest word for each stem."""
    words = Counter(re.findall(r"[^\W_]+", " ".join(texts).lower()))
    return {stem: word for word, _ in reversed(words.most_common()) for stem in paper_stems(word)}


def _classes(documents: Sequence[Counter[str]], merges: Floats) -> Node:
    """A folder for each merge that leaves shared stems, unless its parent shares the same ones."""
    parts = [[]] * len(documents) + merges[:, :2].astype(int).tolist()
    shared = [set(document) for document in documents]
    for first, second in parts[len(documents) :]:
        shared.append(shared[first] & shared[second])

    root = Node()
    folders: dict[tuple[Node, str], Node] = {}
    waiting = [(len(parts) - 1, root, 0, 0)] if documents else []
    while waiting:
        part, folder, depth, stems_above = waiting.pop()
        if not parts[part]:
            folder.members.append(part)
            continue
        if len(shared[part]) > stems_above and depth < MAX_DEPTH:
            name = " ".join(sorted(shared[part])[:NAME_STEMS])
            # Two classes that never met can share the same stems, and are then one folder.
            if (folder, name) not in folders:
                folders[folder, name] = Node(name)
                folder.children.append(folders[folder, name])
            folder, depth = folders[folder, name], depth + 1
        waiting += [(inner, folder, depth, len(shared[part])) for inner in parts[part]]
    return root
