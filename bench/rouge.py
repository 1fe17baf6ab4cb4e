"""`zubda score` against rouge-score for agreement, and against the fastest packages for speed.

rouge.py CORPORA
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import (
    BUILD,
    ROOT,
    ZUBDA,
    Row,
    measure,
    peer_python,
    print_table,
    read_corpus,
    write_records,
)

RIVALS = {"rouge-score-rs": "rouge_score_rs", "rouge-rust": "fast_rouge"}
TOLERANCE = 1e-6
TIMED_PAIRS = 8_000


def run_peer(mode: str, package: str, pairs: Path) -> list[bytes]:
    command = [peer_python(), ROOT / "bench" / "rouge_peer.py", mode, package, pairs]
    return subprocess.check_output([str(word) for word in command]).splitlines()


def lead_pairs(corpora: Path, name: str, sentences: int) -> list[Row]:
    """Each row's first sentences, one a line, with its first reference."""
    command = [str(ZUBDA), "batch", "-m", "lead", "-n", str(sentences), f"{corpora / name}.jsonl"]
    results = map(json.loads, subprocess.check_output(command).splitlines())
    return [
        {
            "candidate": "\n".join(sentence["text"] for sentence in result["sentences"]),
            "reference": row["references"][0],
        }
        for row, result in zip(read_corpus(corpora, name), results, strict=True)
    ]


def largest_difference(pairs: Path) -> float:
    lines = subprocess.check_output([ZUBDA, "score", pairs]).splitlines()
    ours = [x for line in lines for score in json.loads(line).values() for x in score.values()]
    theirs = [x for line in run_peer("scores", "rouge_score", pairs) for x in json.loads(line)]
    return float(max(abs(a - b) for a, b in zip(ours, theirs, strict=True)))


def speeds(pairs: list[Row], file: Path) -> list[str]:
    """On one line each, where rougeL and ROUGE-L are the same measure.

    Each rival's call against our call, and against our whole command with its JSON.
    """
    flat = [{key: text.replace("\n", " ") for key, text in pair.items()} for pair in pairs]
    write_records(file, (flat[i % len(flat)] for i in range(TIMED_PAIRS)))
    command = measure([ZUBDA, "score", "--threads", "1", file]).cpu
    call = float(subprocess.check_output([BUILD / "bench_rouge_calls", file]))
    theirs = [float(run_peer("seconds", package, file)[0]) for package in RIVALS.values()]
    ratios = (f"{each / call:.1f}x, {each / command:.1f}x" for each in theirs)
    return [f"{1e6 * call / TIMED_PAIRS:.1f}", *ratios]


def main() -> None:
    corpora = Path(sys.argv[1])
    peer_python("rouge-score", *RIVALS)
    rows, worst = [], 0.0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pairs.jsonl"
        for name, sentences in (("cnn", 3), ("scisummnet", 6), ("multinews", 10)):
            pairs = lead_pairs(corpora, name, sentences)
            # rouge-score drops every letter outside ASCII.
            plain = [
                pair
                for pair in pairs
                if all(c.isascii() or not c.isalnum() for c in "".join(pair.values()))
            ][:200]
            difference = largest_difference(write_records(file, plain))
            worst = max(worst, difference)
            rows.append([name, len(plain), f"{difference:.0e}", *speeds(pairs, file)])
    print_table(["corpus", "pairs compared", "largest difference", "µs a pair", *RIVALS], rows)
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
