"""Zubda beside its peers: speed, memory and quality from one run, in one table.

    peers.py DATA    (a folder with corpora/ and judge/)

Quality is scored on dev rows, and no text is repeated within a task.
"""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from urllib.parse import urlsplit

import other_tasks
from harness import (
    ADAPTERS,
    BUILD,
    CACHE,
    ROOT,
    ZUBDA,
    Command,
    Row,
    load_judge,
    measure,
    peer_python,
    print_table,
    write_records,
)
from peer_chart import write_chart
from results import HEADER, Result
from workloads import Workloads

from server import serving

PACKAGES = {
    "sumy-lexrank": "sumy",
    "sumy-textrank": "sumy",
    "sumy-sumbasic": "sumy",
    "summa": "summa",
    "lede": "lede",
    "trimwise": "trimwise",
    "rapid-textrank": "rapid-textrank",
}
CRATES = ("lede-crate", "summary-crate")
# Each peer beside the method of ours that does what it does.
RIVALS = {
    "auto": ("lede-crate", "summary-crate", "lede", "trimwise", "ots"),
    "lexrank": ("sumy-lexrank",),
    "textrank": ("sumy-textrank", "summa"),
    "sumbasic": ("sumy-sumbasic",),
}
# These hold all pairs of sentences, which for a book is more than any machine's memory.
QUADRATIC = ("sumy-lexrank", "sumy-textrank", "sumy-sumbasic", "summa")
PATIENCE_SECONDS = 60
# A peer that is quicker than this gets the best of three runs, as Zubda does.
REPEATED_SECONDS = 3


def install_peers() -> dict[str, Command]:
    """The command of each peer that could be installed, less its file of records."""
    python = peer_python("numpy")
    commands: dict[str, Command] = {"Python": [sys.executable, ADAPTERS, "zubda"]}
    for peer, package in PACKAGES.items():
        try:
            commands[peer] = [peer_python(package), ADAPTERS, peer]
        except subprocess.CalledProcessError:
            continue
    if shutil.which("ots"):
        commands["ots"] = [python, ADAPTERS, "ots"]
    project = shutil.copytree(ROOT / "bench" / "crates", CACHE / "crates", dirs_exist_ok=True)
    build = ["cargo", "build", "--release", "--quiet"]
    if shutil.which("cargo") and subprocess.run(build, cwd=project).returncode == 0:
        for crate in CRATES:
            commands[crate] = [project / "target/release/crates", crate.removesuffix("-crate")]
    return commands


class Bench:
    def __init__(self, data: Path, folder: Path) -> None:
        self.judge = load_judge(data)
        self.workloads = Workloads(data / "corpora", self.judge.budget)
        self.folder = folder
        self.peers = install_peers()

    def file_of(self, records: list[Row]) -> Path:
        keys = ("text", "documents", "posts", "words", "sentences")
        kept = ({key: record[key] for key in keys if key in record} for record in records)
        return write_records(self.folder / "records.jsonl", kept)

    def rouge(self, records: list[Row], summaries: list[str]) -> float | None:
        """The judge's ROUGE-2 F. A peer that overshoots the budget is cut to it, not failed."""
        if "references" not in records[0]:
            return None
        return 100 * float(
            mean(
                self.judge.rouge(" ".join(text.split()[: row["words"]]), row["references"], 2)[1]
                for row, text in zip(records, summaries, strict=True)
            )
        )

    def ours(
        self, task: str, method: str, records: list[Row], base: Result | None = None
    ) -> Result:
        command: Command = [ZUBDA, "batch", "--threads", "1", "-m", method, self.file_of(records)]
        lines = subprocess.check_output(command).splitlines()
        rouge = self.rouge(records, [json.loads(line)["summary"] for line in lines])
        cost = measure(command)
        return Result(task, f"`{method}`", cost.cpu / len(records), cost.peak_mb, rouge, base)

    def theirs(self, peer: str, records: list[Row], base: Result) -> Result:
        if peer not in self.peers:
            return Result(base.task, peer, None, note="could not be installed")
        peak = self.folder / "peak"
        timed: Command = ["/usr/bin/time", "-f", "%M", "-o", peak, "timeout", str(PATIENCE_SECONDS)]
        command = [*timed, *self.peers[peer], self.file_of(records)]
        done = subprocess.run(command, capture_output=True)
        if done.returncode:
            note = f"over {PATIENCE_SECONDS} s" if done.returncode == 124 else "crashed"
            return Result(base.task, peer, None, note=note)
        output = json.loads(done.stdout)
        rouge = self.rouge(records, output["summaries"])
        peak_mb = int(peak.read_text()) / 1024
        seconds = output["seconds"]
        for _ in range(2 if seconds < REPEATED_SECONDS else 0):
            seconds = min(seconds, json.loads(subprocess.check_output(command))["seconds"])
        return Result(base.task, peer, seconds / len(records), peak_mb, rouge, base)

    def summaries(self, task: str, records: list[Row], is_huge: bool = False) -> Iterator[Result]:
        listed = json.loads(subprocess.check_output([ZUBDA, "methods", "--format", "json"]))
        for method in (each["name"] for each in listed):
            yield (ours := self.ours(task, method, records))
            for peer in RIVALS.get(method, ()):
                if not (is_huge and peer in QUADRATIC):
                    yield self.theirs(peer, records, ours)

    def languages(self) -> Iterator[Result]:
        english = None
        for language, records in self.workloads.languages().items():
            result = self.ours("1 MB of articles", "auto", records, english)
            size = sum(len(record["text"].encode()) for record in records)
            result.seconds = (result.seconds or 0) * len(records) * 1e6 / size
            result.system = language
            english = english or result
            yield result

    def library(self, task: str, call: str, records: list[Row]) -> Result:
        command: Command = [BUILD / "bench_library", call, self.file_of(records)]
        runs = (subprocess.check_output(command, input=b"\n") for _ in range(3))
        return Result(task, "C++", min(float(run.split()[0]) for run in runs) / len(records))

    def served_seconds(self, records: list[Row]) -> float:
        """By the clock, one request after another, on a new server."""
        bodies = self.file_of(records).read_bytes().splitlines()
        with serving() as (url, _):
            client = http.client.HTTPConnection(urlsplit(url).netloc)
            start = time.perf_counter()
            for body in bodies:
                client.request("POST", "/v1/summarize", body, {"Content-Type": "application/json"})
                if b'"summary"' not in client.getresponse().read():
                    sys.exit("the server gave no summary")
            return (time.perf_counter() - start) / len(records)

    def interfaces(self, task: str, records: list[Row]) -> Iterator[Result]:
        yield (core := self.library(task, "summarize", records))
        yield self.theirs("Python", records, core)
        seconds = min(self.served_seconds(records) for _ in range(3))
        yield Result(task, "HTTP, wall clock", seconds, base=core)

    def keywords(self) -> Iterator[Result]:
        for name, rows in (
            ("article", self.workloads.articles()),
            ("paper", self.workloads.papers()),
        ):
            records = [{"text": row["text"]} for row in rows]
            yield (ours := self.library(f"keywords, {name}", "keywords", records))
            yield self.theirs("rapid-textrank", records, ours)

    def one_call(self) -> Iterator[Result]:
        article = ROOT / "examples" / "english.txt"
        cost = measure([ZUBDA, article], runs=30)
        yield (ours := Result("one call, wall clock", "`zubda`", cost.wall, cost.peak_mb))
        if "ots" in self.peers:
            cost = measure(["ots", article], runs=30)
            yield Result(ours.task, "ots", cost.wall, cost.peak_mb, base=ours)

    def streams(self) -> Iterator[Result]:
        records = self.workloads.stream()
        base = None
        for threads in (2, 1):
            cost = measure(
                [ZUBDA, "batch", "--threads", str(threads), self.file_of(records)], runs=5
            )
            system = f"`batch --threads {threads}`"
            result = Result(
                "stream, wall clock", system, cost.wall / len(records), cost.peak_mb, base=base
            )
            base = base or result
            yield result
        for count in (250_000, 1_000_000):
            file = write_records(self.folder / "many.jsonl", self.workloads.short_records(count))
            cost = measure([ZUBDA, "batch", "--threads", "1", file], runs=1)
            yield Result(f"{count:,} short records", "`batch`", cost.cpu / count, cost.peak_mb)

    def run(self) -> Iterator[Result]:
        yield from self.summaries("post", self.workloads.single_posts())
        yield from self.summaries("article", self.workloads.articles())
        yield from self.summaries("paper", self.workloads.papers())
        yield from self.summaries("20 MB book", self.workloads.book(), is_huge=True)
        yield self.ours("1,000 documents as one", "auto", self.workloads.collection())
        yield from self.interfaces("article, `auto`", self.workloads.articles())
        yield from self.interfaces("paper, `auto`", self.workloads.papers())
        yield from self.languages()
        yield from self.keywords()
        yield from self.one_call()
        yield from self.streams()
        corpora = self.workloads.corpora
        yield from other_tasks.ranking(corpora, self.folder)
        yield from other_tasks.reading(self.folder)
        yield from other_tasks.scoring(corpora, self.folder)
        yield from other_tasks.training(corpora, self.folder)


def main() -> None:
    results: list[Result] = []

    def rows() -> Iterator[list[str]]:
        with tempfile.TemporaryDirectory() as folder:
            for result in Bench(Path(sys.argv[1]), Path(folder)).run():
                results.append(result)
                yield result.cells()

    print_table(HEADER, rows())
    points = [
        (result.system.strip("`"), 1000 * result.seconds, result.rouge, result.base is None)
        for result in results
        if result.task == "article" and result.seconds and result.rouge
    ]
    write_chart(BUILD / "peers.svg", points)
    print(f"\n{os.cpu_count()} cores; the articles are plotted in build/peers.svg")


if __name__ == "__main__":
    main()
