"""The wait from a PDF's bytes to its brief, against plain pdftotext.

pdf.py FILE.pdf...
"""

import sys
from pathlib import Path

from harness import ZUBDA, Cost, measure, print_table

ROUNDS = 7


def least(costs: list[Cost]) -> tuple[float, float]:
    return min(cost.wall for cost in costs), min(cost.cpu for cost in costs)


def against_pdftotext(pdf: Path) -> list[object]:
    theirs, ours = [], []
    # In turns, so that other work on the machine slows both alike.
    for _ in range(ROUNDS):
        theirs.append(measure(["pdftotext", pdf, "-"], runs=1))
        ours.append(measure([ZUBDA, pdf, "--words", "400"], runs=1))
    (their_wall, their_cpu), (our_wall, our_cpu) = least(theirs), least(ours)
    return [
        pdf.name,
        f"{their_wall * 1000:.0f}",
        f"{our_wall * 1000:.0f}",
        f"{our_wall / their_wall:.2f}x",
        f"{our_cpu / their_cpu:.2f}x",
    ]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print_table(
        ["file", "pdftotext ms", "Zubda ms", "wait", "CPU time"],
        (against_pdftotext(Path(name)) for name in sys.argv[1:]),
    )
