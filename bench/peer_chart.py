"""Plots quality against time."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from harness import peer_python

# A system's name, its milliseconds and ROUGE-2, and whether it is ours.
Point = tuple[str, float, float, bool]


def write_chart(path: Path, points: Sequence[Point]) -> None:
    """Draws in the peers' environment, so that the benchmarks themselves need no package."""
    subprocess.run([peer_python("matplotlib"), __file__, path, json.dumps(points)], check=True)


def draw(path: str, points: Sequence[Point]) -> None:
    from matplotlib import pyplot

    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "zubda"})
    figure, axes = pyplot.subplots(figsize=(8, 4.5), layout="constrained")
    above, side = (0.0, 0.0), 1
    for name, milliseconds, rouge, is_ours in sorted(points, key=lambda point: -point[2]):
        # The labels of near neighbours take turns on either side.
        is_crowded = above[1] - rouge < 0.3 and 0.7 < above[0] / milliseconds < 1.4
        above, side = (milliseconds, rouge), -side if is_crowded else 1
        colour = "#0b6e4f" if is_ours else "#777777"
        axes.scatter(milliseconds, rouge, color=colour, s=90 if name == "auto" else 28)
        axes.annotate(
            name,
            (milliseconds, rouge),
            (7 * side, -3),
            textcoords="offset points",
            ha="left" if side > 0 else "right",
            color=colour,
            size=9,
        )
    axes.set(xscale="log", xlabel="ms an article, one thread", ylabel="ROUGE-2 F")
    axes.set_title("News articles: Zubda's methods (green) and the peers (grey)", loc="left")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(x=0.15)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    draw(sys.argv[1], json.loads(sys.argv[2]))
