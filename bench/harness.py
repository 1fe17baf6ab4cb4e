"""What the benchmarks share: CPU time and peak memory of a command, corpora, and the peers."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
ZUBDA = BUILD / "zubda"
ADAPTERS = ROOT / "bench" / "adapters.py"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "zubda"

Command = Sequence[str | Path]
Row = dict[str, Any]


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, user and system
    wall: float
    peak_mb: float


def measure(command: Command, stdin: Path | None = None, runs: int = 3) -> Cost:
    """The least of several runs, since other work on the machine only ever adds."""
    costs = [_measure_once(command, stdin) for _ in range(runs)]
    return Cost(
        min(c.cpu for c in costs), min(c.wall for c in costs), min(c.peak_mb for c in costs)
    )


def _measure_once(command: Command, stdin: Path | None) -> Cost:
    # GNU time reports the peak, since a child of this process would inherit Python's.
    with tempfile.NamedTemporaryFile("r") as peak, open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        child = subprocess.Popen(
            ["/usr/bin/time", "-f", "%M", "-o", peak.name, *command],
            stdin=source,
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, [str(word) for word in command])
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(peak.read()) / 1024)


def read_corpus(folder: Path, name: str, split: str | None = None) -> list[Row]:
    with (folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [row for row in map(json.loads, lines) if split in (None, row["split"])]


def write_records(path: Path, records: Iterable[Row]) -> Path:
    with path.open("w", encoding="utf-8") as out:
        out.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


def peer_python(*requirements: str) -> Path:
    """The interpreter of a virtual environment outside the checkout, with these installed."""
    python = CACHE / "peers" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
    if requirements:
        install: Command = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        subprocess.run([*install, *requirements], check=True)
    return python


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    for cells in chain((header, ["---"] * len(header)), rows):
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def sumy_seconds(method: str, records: Path) -> float:
    """CPU time of one of sumy's methods on a file of batch records."""
    command: Command = [peer_python("sumy", "numpy"), ADAPTERS, f"sumy-{method}", records]
    return float(json.loads(subprocess.check_output(command))["seconds"])


def load_judge(data: Path) -> ModuleType:
    """The independent scorer, DATA/judge/judge.py."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(data / "judge"))
    return import_module("judge")
