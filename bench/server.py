"""Loads `zubda serve` with wrk on loopback, beside `zubda batch` on the same records.

server.py CORPORA [--corpus cnn] [--seconds 60]
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import ZUBDA, measure, print_table, read_corpus, write_records

CONNECTIONS = 64
MEMORY_SAMPLES = 6

# Posts each line of a file in turn, and ends with a line of JSON.
WRK_SCRIPT = """
local requests, last = {}, 0

function init(arguments)
  for record in io.lines(arguments[1]) do
    table.insert(requests, wrk.format("POST", nil, {["Content-Type"] = "application/json"}, record))
  end
end

function request()
  last = last % #requests + 1
  return requests[last]
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  print(string.format('{"requests": %d, "us": %d, "errors": %d, "median": %d, "p99": %d}',
    summary.requests, summary.duration, errors, latency:percentile(50), latency:percentile(99)))
end
"""


@contextmanager
def serving() -> Iterator[tuple[str, int]]:
    """The address and process id of a server on a free port."""
    command = [str(ZUBDA), "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            yield server.stderr.readline().split()[-1], server.pid
        finally:
            server.terminate()


def resident_mb(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def load(records: Path, seconds: int, batch_rate: float) -> int:
    """Prints the figures, and gives the number of errors."""
    script = records.with_suffix(".lua")
    script.write_text(WRK_SCRIPT)
    memory = []
    with serving() as (url, pid):
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(script)]
        command += [f"{url}v1/summarize", "--", str(records)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
            for _ in range(MEMORY_SAMPLES):
                time.sleep(seconds / MEMORY_SAMPLES)
                memory.append(resident_mb(pid))
            result = json.loads(wrk.communicate()[0].splitlines()[-1])
        cpu = cpu_seconds(pid)
    rate = result["requests"] / result["us"] * 1e6
    print_table(
        ["measure", "value"],
        [
            ("`zubda batch --threads 1`, documents a second", f"{batch_rate:,.0f}"),
            ("server, documents a second", f"{rate:,.0f} ({rate / batch_rate:.2f} of batch)"),
            ("server, documents a CPU second", f"{result['requests'] / cpu:,.0f}"),
            ("median latency", f"{result['median'] / 1000:.1f} ms"),
            ("99th percentile", f"{result['p99'] / 1000:.1f} ms"),
            ("errors", f"{result['errors']} of {result['requests']:,}"),
            ("resident MB, at even steps", ", ".join(map(str, memory))),
            ("load average at the end", f"{os.getloadavg()[0]:.1f}"),
        ],
    )
    return int(result["errors"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--corpus", default="cnn")
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    rows = read_corpus(arguments.corpora, arguments.corpus)
    requests = [{"text": each["text"], "sentences": 3} for row in rows for each in row["documents"]]
    # Repeated, so that batch's start-up weighs as little as the server's.
    repeats = 1 + 20_000 // len(requests)
    with tempfile.TemporaryDirectory() as folder:
        stream = write_records(Path(folder, "stream.jsonl"), requests * repeats)
        batch = measure([ZUBDA, "batch", "--threads", "1", stream])
        records = write_records(Path(folder, "records.jsonl"), requests)
        errors = load(records, arguments.seconds, len(requests) * repeats / batch.cpu)
    return 1 if errors else 0


if __name__ == "__main__":
    raise SystemExit(main())
