"""Grows a folder tree that people can rely on: it takes in new pages, and changes little else."""
