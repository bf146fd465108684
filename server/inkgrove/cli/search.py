"""`inkgrove search`."""

import re
from typing import Any

import click
import msgspec

from inkgrove.cli.common import library, printable
from inkgrove.library.search import results


# Unknown options are let through so that `-word` excludes a word; `-h` would swallow `-horse`.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", nargs=-1, required=True)
@click.option("--format", "form", type=click.Choice(["text", "jsonl"]), default="text")
@click.option("--limit", type=click.IntRange(1, 10**6), default=50, show_default=True)
@click.option(
    "--meaning",
    type=click.Choice(["auto", "on", "off"]),
    default="auto",
    show_default=True,
    help="Search by meaning too; auto does so when the words find nothing.",
)
def search(words: tuple[str, ...], form: str, limit: int, meaning: results.Meaning) -> None:
    """Search highlights, notes, titles, tags, addresses and kept text.

    Takes "phrases", -exclusion, tag:, folder:, site:, color:, before: and after:.
    """
    typed = " ".join(words).encode(errors="replace").decode()
    with library() as (_, db):

        def by_meaning(gist: str, most: int) -> list[tuple[int, float]]:
            from inkgrove.library.meaning import search_once

            return search_once(db, gist, most)

        found = results.search(db, typed, 0, limit, meaning, by_meaning)
    for hit in found["bookmarks"]:
        click.echo(msgspec.json.encode(hit) if form == "jsonl" else _described(hit))
    if not found["total"]:
        click.echo("Nothing found.", err=True)
    elif found["total"] > limit:
        total = f"{found['total']:,}{'+' if found['more'] else ''}"
        click.echo(f"Showing {limit:,} of {total}; --limit shows more.", err=True)


def _described(hit: dict[str, Any]) -> str:
    marks = sorted(hit["highlights"], key=lambda mark: mark.id != hit["highlight"])
    quote = hit["snippet"] or (marks[0].exact if marks else "")
    lines = [_marked(hit["title"] or hit["url"], hit["matches"])]
    if quote:
        lines.append(f"“{_marked(quote, hit['matches'])}”")
    place = " / ".join(hit["folder"]) or "Unfiled"
    how = ", similar in meaning" if hit["by"] == "meaning" else ""
    lines.append(click.style(printable(f"{hit['url']} ({place}{how})"), dim=True))
    return "\n  ".join(lines) + "\n"


def _marked(text: str, matches: list[str]) -> str:
    text = printable(text, 300)
    pattern = "|".join(map(re.escape, sorted(matches, key=len, reverse=True)))
    return re.sub(pattern, lambda word: click.style(word[0], bold=True), text) if matches else text
