"""What a call from Python costs over one from C++, and what summarize_many gains from two cores.

python_api.py CORPORA
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import BUILD, print_table, read_corpus, write_records

sys.path.insert(0, str(BUILD / "python"))

import zubda

ROUNDS = 21
ARTICLES = 300
STREAM = 10_000


def python_seconds(texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        _ = zubda.summarize(text, sentences=3).text
    return time.process_time() - start


def compare_calls(name: str, texts: list[str]) -> list[str]:
    """The two take turns, so that a change in the machine's load falls on both."""
    with tempfile.TemporaryDirectory() as folder:
        records = write_records(
            Path(folder) / "records", ({"text": text, "sentences": 3} for text in texts)
        )
        command, pipe = [str(BUILD / "bench_library"), "summarize", str(records)], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as baseline:
            assert baseline.stdin and baseline.stdout
            rounds = []
            for _ in range(ROUNDS):
                baseline.stdin.write(b"\n")
                rounds.append((float(baseline.stdout.readline().split()[0]), python_seconds(texts)))
    each = (
        f"{1e6 * statistics.median(side) / len(texts):.1f}" for side in zip(*rounds, strict=True)
    )
    return [name, *each, f"{statistics.median(python / cpp for cpp, python in rounds):.3f}"]


def stream_rate(texts: list[str], threads: int) -> float:
    start = time.perf_counter()
    for summary in zubda.summarize_many(texts, sentences=3, threads=threads):
        _ = summary.text
    return len(texts) / (time.perf_counter() - start)


def main() -> None:
    news = {
        name: [row["documents"][0]["text"] for row in read_corpus(Path(sys.argv[1]), name)]
        for name in ("cnn", "xlsum_ar")
    }
    rows = (compare_calls(name, texts[:ARTICLES]) for name, texts in news.items())
    print_table(["articles", "C++ call, µs", "Python call, µs", "ratio"], rows)

    texts = [news["cnn"][i % len(news["cnn"])] for i in range(STREAM)]
    rates = [(stream_rate(texts, 1), stream_rate(texts, 2)) for _ in range(7)]
    one, two = map(max, zip(*rates, strict=True))
    print(
        f"\nsummarize_many: {one:.0f} articles/s on one thread, {two:.0f} on two: {two / one:.2f}x"
    )
    print(f"load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
