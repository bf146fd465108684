"""How many paths may still change."""

from collections.abc import Collection, Iterable


class Allowance:
    """Counts the bookmarks whose paths change. One that is new, or counted already, is free."""

    def __init__(self, limit: float, free: Collection[int]) -> None:
        self.limit = limit
        self.spent = 0
        self._free = set(free)

    def cost(self, bookmarks: Iterable[int]) -> int:
        return len(set(bookmarks) - self._free)

    def affordable(self, bookmarks: list[int]) -> list[int]:
        """The free ones, and as many of the others, from the first on, as can be paid for."""
        dear = [id for id in bookmarks if id not in self._free]
        beyond = set(dear[max(int(self.limit - self.spent), 0) :])
        return [id for id in bookmarks if id not in beyond]

    def pay(self, bookmarks: Collection[int]) -> bool:
        cost = self.cost(bookmarks)
        if cost and self.spent + cost > self.limit:
            return False
        self.spent += cost
        self._free.update(bookmarks)
        return True
