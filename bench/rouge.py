"""`zubda score` against rouge-score for agreement, and against the fastest packages for speed.

rouge.py DATA    (a folder with corpora/ and judge/)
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
    load_judge,
    measure,
    peer_python,
    print_table,
    read_corpus,
    write_records,
)

RIVALS = {"rouge-score-rs": "rouge_score_rs", "rouge-rust": "fast_rouge"}
TOLERANCE = 1e-6
JUDGE_TOLERANCE = 0.3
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


def on_one_line(pairs: list[Row]) -> list[Row]:
    """There rougeL and ROUGE-L are the same measure."""
    return [{key: text.replace("\n", " ") for key, text in pair.items()} for pair in pairs]


def speeds(pairs: list[Row], file: Path) -> list[str]:
    """Each rival's call against our call, and against our whole command with its JSON."""
    flat = on_one_line(pairs)
    write_records(file, (flat[i % len(flat)] for i in range(TIMED_PAIRS)))
    command = measure([ZUBDA, "score", "--threads", "1", file]).cpu
    call = float(subprocess.check_output([BUILD / "bench_rouge_calls", file]))
    theirs = [float(run_peer("seconds", package, file)[0]) for package in RIVALS.values()]
    ratios = (f"{each / call:.1f}x, {each / command:.1f}x" for each in theirs)
    return [f"{1e6 * call / TIMED_PAIRS:.1f}", *ratios]


def judge_differences(data: Path) -> dict[str, float]:
    """By corpus, in points: lead's ROUGE-2 F from `zubda eval`, less the independent scorer's."""
    theirs = load_judge(data).judge(
        "summaries", [ZUBDA, "batch", "-m", "lead"], data / "corpora", "dev"
    )
    differences = {}
    for name, scores in theirs.items():
        command = [
            str(ZUBDA),
            "eval",
            f"{data}/corpora/{name}.jsonl",
            "--split",
            "dev",
            "-m",
            "lead",
        ]
        ours = json.loads(subprocess.check_output([*command, "--no-oracle", "-f", "json"]))
        differences[name] = (
            100 * ours["methods"][0]["scores"]["rouge-2"]["f"]["mean"] - scores["R2"]
        )
    return differences


def main() -> None:
    data = Path(sys.argv[1])
    corpora = data / "corpora"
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
    differences = judge_differences(data)
    print_table(
        ["corpus", "ROUGE-2, less the judge's"],
        ([name, f"{each:+.2f}"] for name, each in differences.items()),
    )
    sys.exit(worst > TOLERANCE or max(map(abs, differences.values())) > JUDGE_TOLERANCE)


if __name__ == "__main__":
    main()
