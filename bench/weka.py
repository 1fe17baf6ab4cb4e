"""Checks the model tree and feature selection against Weka's M5P and CfsSubsetEval.

    weka.py

Needs build/bench_weka and the packages in packages/bench-weka.txt. Fails if a prediction is more
than 0.001 from Weka's, which prints three decimals, or if the selected features differ.
"""

import math
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import BUILD, print_table

DATA_SETS = 20
TOLERANCE = 0.001
WEKA = ["java", "-cp", "/usr/share/java/weka.jar"]


def random_rows(seed: int) -> list[list[float]]:
    """A noisy target with a jump and a curve. Some columns are correlated, some have ties."""
    draw = random.Random(seed)
    width = draw.randint(4, 10)
    scales = [draw.choice([1, 1, 3, 10]) for _ in range(width)]
    low, high = ([draw.choice([0, draw.gauss(0, 2)]) for _ in scales] for _ in range(2))
    rows = []
    for _ in range(draw.randint(60, 600)):
        x = [draw.gauss(0, 1) for _ in scales]
        x[1] += 0.7 * x[2]
        if seed % 2:
            x[3] = round(2 * x[3])
        y = sum(w * v for w, v in zip(low if x[0] < 0.2 else high, x, strict=True))
        y += 3 * (x[0] >= 0.2) + 2 * math.sin(2 * x[1]) + draw.gauss(0, 0.3)
        rows.append([*(round(s * v, 5) for s, v in zip(scales, x, strict=True)), round(y, 5)])
    return rows


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def compare(rows: list[list[float]], arff: Path) -> tuple[float, str, str]:
    """The largest gap between the predictions, our features, and Weka's."""
    table = "".join(",".join(map(str, row)) + "\n" for row in rows)
    header = "".join(f"@attribute a{i} numeric\n" for i in range(len(rows[0])))
    arff.write_text(f"@relation random\n{header}@data\n{table}")
    features, *predictions = output_of([str(BUILD / "bench_weka")], table).splitlines()

    tree = ["weka.classifiers.trees.M5P", "-t", str(arff), "-T", str(arff), "-p", "0"]
    theirs = re.findall(r"^ *\d+ +\S+ +(\S+)", output_of(WEKA + tree), re.MULTILINE)
    search = "weka.attributeSelection.BestFirst -D 1 -N 5"
    selection = ["weka.attributeSelection.CfsSubsetEval", "-s", search, "-i", str(arff)]
    (selected,) = re.findall(r"Selected attributes: (\S+)", output_of(WEKA + selection))
    gap = max(abs(float(a) - float(b)) for a, b in zip(predictions, theirs, strict=True))
    return gap, features, selected


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        arff = Path(folder) / "data.arff"
        results = [compare(random_rows(seed), arff) for seed in range(DATA_SETS)]
    print_table(
        ["seed", "largest gap", "features", "Weka's features"],
        [(seed, f"{gap:.5f}", ours, theirs) for seed, (gap, ours, theirs) in enumerate(results)],
    )
    agreeing = sum(gap <= TOLERANCE and ours == theirs for gap, ours, theirs in results)
    print(f"{agreeing} of {DATA_SETS} data sets agree")
    sys.exit(agreeing < DATA_SETS)


if __name__ == "__main__":
    main()
