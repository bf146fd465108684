"""Tags that are the initials of another, as "ui" is of "user interface"."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from inkgrove.taxonomy.corpus import Ints, row_sizes
from inkgrove.taxonomy.names import Phrase

# Initials match by chance all the time, so the two must also meet on some of the rarer's objects.
_LEAST_MEETINGS = 2
_LEAST_SHARE = 0.15


def long_forms(phrases: Sequence[Phrase], present: csr_array) -> Ints:
    """For each tag, the one that it abbreviates, or else itself."""
    single = {p.words[0]: tag for tag, p in enumerate(phrases) if len(p.words) == 1}
    pairs = [
        (single[letters], tag)
        for tag, phrase in enumerate(phrases)
        if len(phrase.words) > 1 and (letters := "".join(w[0] for w in phrase.words)) in single
    ]
    short, long = np.array(pairs, np.int32).reshape(-1, 2).T
    counts = row_sizes(present)
    met = present[short].multiply(present[long]).sum(axis=1)
    needed = np.maximum(_LEAST_MEETINGS, _LEAST_SHARE * np.minimum(counts[short], counts[long]))
    meaning = np.arange(len(phrases))
    # Of several long forms, the one met most is written last.
    for pair in sorted(np.flatnonzero(met >= needed), key=met.__getitem__):
        meaning[short[pair]] = long[pair]
    return meaning
