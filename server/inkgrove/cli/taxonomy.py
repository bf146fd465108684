"""`inkgrove taxonomy`: a tree of the library's tags, or of a file's."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from inkgrove.cli.common import library, say
from inkgrove.cli.output import output_option, write_output
from inkgrove.cli.sources import tagging_file
from inkgrove.formats import source
from inkgrove.formats.taxonomy_files import TREE_FORMATS

if TYPE_CHECKING:
    from inkgrove.taxonomy.corpus import Corpus
    from inkgrove.taxonomy.tree import TagRecord


def _cosine(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:  # Unlike FloatRange, this also refuses "nan".
        raise click.BadParameter("must be from 0 to 1.")
    return value


def _threshold(name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, type=float, callback=_cosine, metavar="X", help=help)


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--format", type=click.Choice(list(TREE_FORMATS)), default="text", show_default=True)
@output_option
@click.option("--method", type=click.Choice(["default", "paper"]), default="default")
@click.option(
    "--min-count",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Leave out tags that are on fewer than N objects.",
)
@click.option("--stats", is_flag=True, help="Also report density and overlap, on standard error.")
@click.option("--encoding", default=source.DEFAULT_ENCODING, help="FILE's, if it is not UTF-8.")
@_threshold("--threshold", "Paper: both thresholds. Default: the drop-off in similarity.")
@_threshold("--graph-threshold", "Paper: the similarity above which two tags are linked.")
@_threshold("--taxonomy-threshold", "Paper: the similarity above which a tag gets a parent.")
@click.option(
    "--centrality",
    type=click.Choice(["auto", "exact", "sampled"]),
    help="Paper: how closeness is computed. Default: exact unless the graph is large.",
)
@click.option("--several-parents", is_flag=True, help="Paper: every similar tag is a parent.")
@click.option("--ancestors", is_flag=True, help="Paper: ancestors must be similar too.")
@click.option("--falling-threshold", is_flag=True, help="Paper: lower the threshold gradually.")
def taxonomy(
    file: Path | None,
    format: str,
    output: Path | None,
    method: str,
    min_count: int,
    stats: bool,
    encoding: str,
    **paper: Any,
) -> None:
    """Build a tree of tags.

    FILE is any bookmark file, or a table (plain or gzipped) with the columns user, object and tag.
    Without it, the tree is of the library's own tags and the community's.
    """
    from inkgrove.taxonomy.corpus import Corpus
    from inkgrove.taxonomy.default import default_tree

    given = [name for name, value in paper.items() if value is not None and value is not False]
    if given and method != "paper":
        raise click.UsageError(f"--{given[0].replace('_', '-')} needs --method paper.")

    choices = None
    if file is None:
        from inkgrove.library.tags.choices import Choices
        from inkgrove.library.tags.learning import library_corpus

        with library() as (_, db):
            corpus, choices, lists_untagged = library_corpus(db), Choices(db), True
    else:
        with tagging_file(file, encoding) as tagging:
            corpus, lists_untagged = Corpus.from_rows(tagging.rows), not tagging.is_table

    if method == "paper":
        records = _paper_records(corpus, min_count, paper)
    elif choices is None:
        records = default_tree(corpus, min_count).records
    else:
        records = choices.applied_to(default_tree(corpus, min_count, choices.key).records)

    write_output([TREE_FORMATS[format].write(records).encode()], output)
    if stats:
        _report_stats(corpus, lists_untagged)
    if not corpus.names:
        say(f"{file or 'The library'} holds no tags, so the tree is empty.")
    elif not records:
        say(f"No tag is on {min_count} objects or more, so the tree is empty. Lower --min-count.")


def _paper_records(corpus: "Corpus", min_count: int, given: dict[str, Any]) -> "list[TagRecord]":
    from inkgrove.taxonomy.paper import PaperOptions, paper_tree

    both = given.pop("threshold")
    for name in ("graph_threshold", "taxonomy_threshold"):
        given[name] = both if given[name] is None else given[name]
    options = PaperOptions(**{name: value for name, value in given.items() if value is not None})
    tree = paper_tree(corpus, min_count, options)
    if tree.records and None in (options.graph_threshold, options.taxonomy_threshold):
        say(f"Thresholds: graph {tree.graph_threshold}, taxonomy {tree.taxonomy_threshold}.")
    return tree.records


def _report_stats(corpus: "Corpus", lists_untagged: bool) -> None:
    from inkgrove.taxonomy.stats import measure

    def share(value: float | None, meaning: str, obstacle: str) -> str:
        return f"unknown ({obstacle})" if value is None else f"{value:.3f} ({meaning})"

    stats = measure(corpus, lists_untagged)
    users = f", by {stats.users:,} users" if stats.users > 1 else ""
    say(f"{stats.tags:,} tags, used {stats.uses:,} times on {stats.objects:,} objects{users}")
    say(
        "density: " + share(stats.density, "of objects have tags", "only tagged objects are listed")
    )
    say("overlap: " + share(stats.overlap, "of these have several users", "needs several users"))
    if stats.thin:
        say(f"The data is too thin for a good tree: {'; '.join(stats.thin)}.")
