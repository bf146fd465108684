"""The library: everything that is stored, in one SQLite file."""
