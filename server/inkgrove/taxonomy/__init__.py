"""Flat tags to a tree: tag vectors, generality, then parents. No I/O, no Flask, no SQL.

`spelling`, `filing` and `tree` need only the standard library and msgspec, so requests use them.
"""
