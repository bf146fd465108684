"""A parent's name from its children's: "Sports" for "Running" and "Cycling"."""

from collections import defaultdict
from functools import cache

from inkgrove.organize.naming.candidates import Candidate
from inkgrove.organize.naming.topics import vocabulary
from inkgrove.organize.text import stems

# The share of a parent's pages that must be in subfolders that the topic covers.
LEAST_COVERED = 0.75
# More than any word of the pages has: a parent that only joins its children's names says nothing.
APPEAL = 0.9


def covering_topics(
    children: list[tuple[Candidate, int]], size: int, language: str
) -> list[Candidate]:
    """Topics broader than the best candidates of several children, each given with its size."""
    covered: dict[str, list[tuple[Candidate, int]]] = defaultdict(list)
    for child in children:
        for topic in _broader(language).get(child[0].text, []):
            covered[topic].append(child)
    return [
        Candidate(
            topic,
            frozenset(stems(topic, language)),
            APPEAL,
            sorted({evidence for best, _ in found for evidence in best.evidence}),
        )
        for topic, found in covered.items()
        if len({best.text for best, _ in found}) > 1
        and sum(pages for _, pages in found) >= LEAST_COVERED * size
    ]


@cache
def _broader(language: str) -> dict[str, list[str]]:
    broader: dict[str, list[str]] = {}
    for topic in vocabulary(language):
        for text in dict.fromkeys(topic.narrower):
            broader.setdefault(text, []).append(topic.text)
    return broader
