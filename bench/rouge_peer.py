"""Runs a ROUGE package, in the peers' environment, on JSON Lines pairs with one reference each.

rouge_peer.py scores|seconds PACKAGE PAIRS
"""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

MEASURES = ["rouge1", "rouge2", "rougeL"]


def print_scores(package: str, references: list[str], candidates: list[str]) -> None:
    scorer = import_module(f"{package}.rouge_scorer").RougeScorer(["rouge1", "rouge2", "rougeLsum"])
    for pair in zip(references, candidates, strict=True):
        print(json.dumps([value for score in scorer.score(*pair).values() for value in score]))


def fastest_call(package: str) -> Any:
    if package == "fast_rouge":
        return import_module(package).score_batch_flat
    scorer = import_module(f"{package}.rouge_scorer").RougeScorer(MEASURES)
    if package == "rouge_score":
        return lambda references, candidates: list(map(scorer.score, references, candidates))
    return scorer.score_batch


def print_seconds(package: str, references: list[str], candidates: list[str]) -> None:
    """Of the scoring alone: the package's import and the reading of the pairs are left out."""
    os.environ["RAYON_NUM_THREADS"] = "1"
    call = fastest_call(package)
    times = []
    for _ in range(3):
        start = time.process_time()
        call(references, candidates)
        times.append(time.process_time() - start)
    print(min(times))


def main() -> None:
    mode, package, file = sys.argv[1:]
    pairs = [json.loads(line) for line in Path(file).read_bytes().splitlines()]
    {"scores": print_scores, "seconds": print_seconds}[mode](
        package, [pair["reference"] for pair in pairs], [pair["candidate"] for pair in pairs]
    )


if __name__ == "__main__":
    main()
