"""Search by words: typed text -> query -> plan -> ranked results."""
