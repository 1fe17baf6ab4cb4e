"""The baselines and MUSE against sumy, and what MUSE's training costs. One thread, CPU time.

    baselines.py CORPORA

Zubda's time is its whole process, with start-up and JSON; sumy's is its summarizing alone, on a
sample of the same articles.
"""

import sys
import tempfile
from pathlib import Path

from harness import ZUBDA, measure, print_table, read_corpus, sumy_seconds, write_records

SAMPLE = 500
# Each method, the sumy method that it is held against, and how many times as fast it must be.
RIVALS = [
    ("muse", "lexrank", 20),
    ("lexrank", "lexrank", 50),
    ("textrank", "textrank", 50),
    ("sumbasic", "sumbasic", 50),
]
MOST_PASSES = 100


def summarizing_seconds(method: str, records: Path) -> float:
    command = [str(ZUBDA), "batch", "--threads", "1", "--sentences", "3", "--method", method]
    return measure(command, records, runs=5).cpu


def main() -> None:
    rows = read_corpus(Path(sys.argv[1]), "cnn", "train")
    texts = [{"documents": row["documents"]} for row in rows]
    with tempfile.TemporaryDirectory() as folder:
        every = write_records(Path(folder) / "every.jsonl", texts)
        sample = write_records(Path(folder) / "sample.jsonl", texts[:SAMPLE])
        corpus = write_records(Path(folder) / "corpus.jsonl", rows[:SAMPLE])
        rivals = {rival for _, rival, _ in RIVALS}
        sumy = {rival: sumy_seconds(rival, sample) / SAMPLE for rival in rivals}
        ours = {method: summarizing_seconds(method, every) / len(rows) for method, _, _ in RIVALS}
        training = measure([ZUBDA, "train", corpus, "--method", "muse", "--threads", "1"]).cpu

    print_table(
        ["method", "ms a document", "sumy's method", "its ms", "times as fast", "goal"],
        [
            [
                method,
                f"{1000 * ours[method]:.3f}",
                rival,
                f"{1000 * sumy[rival]:.1f}",
                f"{sumy[rival] / ours[method]:.0f}",
                goal,
            ]
            for method, rival, goal in RIVALS
        ],
    )
    passes = training / (SAMPLE * ours["muse"])
    print(
        f"\nTraining MUSE with 500 individuals on {SAMPLE} documents: {training:.2f} s, "
        f"or {passes:.0f} passes of summarizing them (goal: under {MOST_PASSES})"
    )
    is_slow = any(sumy[rival] < goal * ours[method] for method, rival, goal in RIVALS)
    sys.exit(is_slow or passes >= MOST_PASSES)


if __name__ == "__main__":
    main()
