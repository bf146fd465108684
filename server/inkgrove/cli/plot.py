"""Draws the quality curves of `inkgrove evaluate`, after the annotation paper's Figure 1."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib.figure import Figure

from inkgrove.organize.evaluation import HIGHLIGHTS, Curve

COLORS = {"average": "#1f2a24", "single": "#b7791f", "complete": "#3b6ea5"}
DEFAULT_COLOR = "#1f7a4d"


def draw(curves: Sequence[Curve], default: tuple[int, int], format: str) -> bytes:
    """`default` is the default method's number of merges and its quality."""
    figure = Figure(figsize=(8, 4.8), layout="constrained")
    axes = figure.subplots()
    axes.axhline(0, color="0.8", linewidth=0.8)
    for curve in curves:
        style = "-" if curve.source == HIGHLIGHTS else "--"
        label = f"{curve.linkage} link, {curve.source}"
        axes.plot(curve.quality, style, color=COLORS[curve.linkage], linewidth=1.4, label=label)
    axes.plot(*default, "*", color=DEFAULT_COLOR, markersize=13, label="default method")
    # The last merges put everything together, and fall so far that they would flatten the rest.
    top = max(abs(default[1]), *(max(curve.quality) for curve in curves), 1)
    axes.set_ylim(min(-0.5 * top, 1.15 * default[1]), 1.15 * top)
    axes.set_xlabel("Merges")
    axes.set_ylabel("Pairs rightly together − pairs wrongly together")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    picture = BytesIO()
    figure.savefig(picture, format=format, dpi=130)
    return picture.getvalue()
