"""Runs the command line as `python -m inkgrove`."""

from inkgrove.cli import main

main()
