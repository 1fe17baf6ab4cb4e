"""How long the page's controls take on a book, beside the server's own time for its summary.

usage: ./dev bench page BOOK
"""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from harness import ZUBDA, print_table
from playwright.sync_api import sync_playwright

# From the control's event until the frame after its results are in the page.
TIME_A_CONTROL = """([id, value]) => new Promise((resolve) => {
  const start = performance.now();
  const stop = () => resolve(performance.now() - start);
  const done = () => requestAnimationFrame(() => setTimeout(stop));
  const results = document.getElementById("results");
  new MutationObserver(done).observe(results, {childList: true, subtree: true});
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
})"""
STEPS: dict[str, tuple[str, list[object]]] = {
    "length": ("sentences", [11, 12, 13, 14, 15]),
    "by": ("by", ["section", "none", "section", "none", "auto"]),
    "query": ("query", ["Who won the battle?", "Where is home?", "Who was ill?", "letter", "war"]),
}


def server_milliseconds(url: str, record: dict[str, object]) -> float:
    request = Request(f"{url}v1/summarize", json.dumps(record).encode())
    start = time.perf_counter()
    with urlopen(request) as reply:
        reply.read()
    return 1000 * (time.perf_counter() - start)


def compare(url: str, book: Path) -> list[tuple[str, str, str, str]]:
    text = book.read_text("utf-8")
    rows = []
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=flags
        ).new_page()
        page.goto(url)
        page.set_input_files("#picker", book)
        page.wait_for_selector("#keywords button")
        for control, (option, values) in STEPS.items():
            shown = median(page.evaluate(TIME_A_CONTROL, [control, value]) for value in values)
            served = median(
                server_milliseconds(url, {"text": text, "sentences": 15, option: value})
                for value in values
            )
            rows.append((control, f"{shown:.0f}", f"{served:.0f}", f"{shown / served:.1f}x"))
    return rows


def main() -> None:
    with subprocess.Popen(
        [ZUBDA, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stderr
            (url,) = re.findall(r"http://\S+", server.stderr.readline())
            print_table(
                ["control", "page, ms", "server, ms", "ratio"], compare(url, Path(sys.argv[1]))
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
