"""Fails if the default method's summaries of real text have become worse. `.ci/run` calls it.

quality_floor.py DATA    (a folder with corpora/ and judge/)
"""

import sys
from pathlib import Path
from statistics import geometric_mean

from harness import ZUBDA
from quality import Scorer

# A little under the figures in docs/quality.md, by what another seed would move them.
LEAST_MEAN = 1.24
LEAST_RATIO = 0.85
LEAST_PERCENT_WHOLE = 98


def main() -> None:
    table = Scorer(Path(sys.argv[1]).resolve()).scores([ZUBDA, "batch"])
    failures = []
    for corpus, row in table.items():
        if row["fault"]:
            failures.append(f"{corpus}: {row['fault']} summaries are empty, too long or altered")
        if row["ratio"] < LEAST_RATIO:
            failures.append(f"{corpus}: {row['ratio']:.2f}x the best peer, under {LEAST_RATIO}x")
        if row["whole"] < LEAST_PERCENT_WHOLE:
            failures.append(f"{corpus}: only {row['whole']}% of the sentences are whole")
    mean = geometric_mean(max(row["ratio"], 0.01) for row in table.values())
    print(f"ROUGE-2 on {len(table)} corpora is {mean:.3f}x the best peer's")
    if mean < LEAST_MEAN:
        failures.append(f"the mean is under {LEAST_MEAN}x")
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
