"""When the tree may change, and by how much."""

from typing import NamedTuple

from inkgrove.library.organizer.state import State

# A library this small is rebuilt with each page: there is little to remember, and much to gain.
TINY = 30
# The tree is tended each time that the library has grown by this share.
TENDING_STEP = 0.01
# Each new bookmark earns this many changes to the paths of the others.
PATHS_PER_PAGE = 1.65
# The promise is two. Small steps need the margin, since rounding adds to them.
PATHS_PER_PAGE_IN_BULK = 2
# Up to this size the folders are still broad, and what is not mended now only gets dearer.
YOUNG = 100
PATHS_PER_PAGE_WHILE_YOUNG = 4
# The share of paths that 1% more pages may change, whatever has been saved.
MOST_CHANGED = 0.02
MOST_SAVED = 0.2
# A new parent changes all paths below it at once, which one step can seldom pay for.
BULK_STEPS_SAVED = 2
# Bookmarks that are filed together by the folders' profiles.
BATCH = 50
# Of many missing profiles, a page waits for this many: those of the folders most like it.
SHORTLIST = 20
# From this size on, a long job takes much longer than starting a process for it.
APART = 2_000


class Savings(NamedTuple):
    """The fields of `State` by the same names."""

    credit: float
    bulk_credit: float


def few(waiting: int, total: int) -> bool:
    """Whether filing by profiles is quicker than reading the whole library, as tending must."""
    return waiting <= max(BATCH, TENDING_STEP * total)


def many_unprofiled(folders: int) -> bool:
    return folders > 2 * SHORTLIST


def rebuilding_due(total: int, homeless: int) -> bool:
    """Whether what has arrived would pay for changing every path."""
    return total <= TINY or homeless * PATHS_PER_PAGE >= total - homeless


def tending_due(state: State, total: int) -> bool:
    return state.added > 0 and state.added >= TENDING_STEP * total


def fresh_savings(total: int) -> Savings:
    """A tree that was just built has nothing to mend, so it starts one step in debt."""
    return Savings(-PATHS_PER_PAGE * (TENDING_STEP * total + 1), 0)


def allowance(savings: Savings, added: int, total: int) -> tuple[float, float]:
    """How many paths may change now, and the credit from which that is paid."""
    saved = min(savings.credit, MOST_SAVED * total)
    if total < YOUNG:
        credit = saved + PATHS_PER_PAGE_WHILE_YOUNG * added
        return credit, credit
    if _is_small(added, total):
        credit = saved + PATHS_PER_PAGE * added
        # One page less, since tending falls due only after a whole number of them.
        most = max(MOST_CHANGED * (total - added), PATHS_PER_PAGE * (added - 1))
        return min(credit, most), credit
    earned = PATHS_PER_PAGE_IN_BULK * added
    credit = min(sum(savings), MOST_SAVED * total, BULK_STEPS_SAVED * earned) + earned
    return credit, credit


def carried_over(savings: Savings, unspent: float, added: int, total: int) -> Savings:
    """What a large step leaves is for large steps only, or it would upset a later small one."""
    if _is_small(added, total):
        return savings._replace(credit=unspent)
    return Savings(min(unspent, 0), max(unspent, 0))


def _is_small(added: int, total: int) -> bool:
    return added <= 2 * TENDING_STEP * total + 1
