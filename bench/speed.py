"""Every method on one thread: against ICU and sumy, and at ten times the size.

speed.py CORPORA [METHOD...]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import (
    BUILD,
    ZUBDA,
    Cost,
    measure,
    print_table,
    read_corpus,
    sumy_seconds,
    write_records,
)
from workloads import MEGABYTE, first_bytes

SUMY_SAMPLE = 300
# The rest are held against LexRank.
SUMY_HAS = ("lexrank", "textrank", "sumbasic")


def icu_seconds(records: Path) -> float:
    runs = (subprocess.check_output([BUILD / "bench_icu_words", records]) for _ in range(5))
    return min(float(output.split()[0]) for output in runs)


def batch(method: str, records: Path, budget: str = "--sentences=3") -> Cost:
    return measure([ZUBDA, "batch", "--threads", "1", "--method", method, budget, records], runs=5)


def growth(method: str, files: list[Path], budget: str = "--sentences=3") -> str:
    before, after = (batch(method, file, budget) for file in files)
    return f"{after.cpu / before.cpu:.1f}x, {after.peak_mb / before.peak_mb:.1f}x"


def main() -> None:
    corpora = Path(sys.argv[1])
    listed = json.loads(subprocess.check_output([ZUBDA, "methods", "--format", "json"]))
    methods = sys.argv[2:] or [method["name"] for method in listed]
    news = [row["documents"][0]["text"] for row in read_corpus(corpora, "cnn")]
    papers = [row["documents"][0]["text"] for row in read_corpus(corpora, "scisummnet")]
    parts = [first_bytes(news + papers, size * MEGABYTE) for size in (2, 20)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        articles = write_records(folder / "articles", ({"text": text} for text in news))
        sample = write_records(folder / "sample", ({"text": text} for text in news[:SUMY_SAMPLE]))
        books = [write_records(folder / f"book{len(p)}", [{"text": "\n\n".join(p)}]) for p in parts]
        sets = [write_records(folder / f"set{len(p)}", [{"documents": p}]) for p in parts]
        icu = icu_seconds(articles)
        scale = articles.stat().st_size / sample.stat().st_size
        sumy = {method: scale * sumy_seconds(method, sample) for method in SUMY_HAS}
        print(f"{len(news)} articles: ICU's word breaks take {icu:.3f} s\n")

        def row(method: str) -> list[str]:
            seconds = batch(method, articles).cpu
            return [
                f"`{method}`",
                f"{1e6 * seconds / len(news):.0f}",
                f"{seconds / icu:.2f}",
                f"{sumy.get(method, sumy['lexrank']) / seconds:.0f}x",
                growth(method, books),
                growth(method, books, "--ratio=30%"),
                growth(method, sets),
            ]

        header = ["method", "µs an article", "ICU passes", "speed over sumy"]
        header += ["10x: one text", "10x: 30% of it", "10x: many texts"]
        print_table(header, map(row, methods))


if __name__ == "__main__":
    main()
