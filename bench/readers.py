"""The readers' speed against trafilatura, and their growth at ten times the size.

readers.py [FOLDER_OF_HTML_PAGES...]
"""

import io
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from harness import BUILD, ROOT, ZUBDA, Command, measure, peer_python, print_table

# As bench_readers does for Zubda: from bytes in memory, the least of three runs.
TRAFILATURA = """
import pathlib, sys, time, timeit, trafilatura
for name in sys.argv[1:]:
    page = pathlib.Path(name).read_bytes()
    run = lambda: trafilatura.extract(page)
    print(min(timeit.repeat(run, timer=time.process_time, repeat=3, number=1)))
"""

PARAGRAPHS = (ROOT / "examples" / "english.txt").read_text().strip().split("\n\n")[1:]
DEPTH = 900


def seconds_each(command: Command, pages: Sequence[Path]) -> list[float]:
    return [float(line) for line in subprocess.check_output([*command, *pages]).split()]


def against_trafilatura(folder: Path) -> list[object]:
    pages = sorted(folder.glob("*.html"))
    python = peer_python("trafilatura", "lxml_html_clean")
    theirs = seconds_each([python, "-W", "ignore", "-c", TRAFILATURA], pages)
    ours = seconds_each([BUILD / "bench_readers"], pages)
    ratios = [their / our for their, our in zip(theirs, ours, strict=True)]
    return [
        folder.name,
        len(pages),
        f"{sum(page.stat().st_size for page in pages) / 1e6:.1f}",
        f"{sum(theirs) * 1000:.0f}",
        f"{sum(ours) * 1000:.0f}",
        f"{sum(theirs) / sum(ours):.1f}x",
        f"{statistics.median(ratios):.1f}x",
        f"{min(ratios):.1f}x",
    ]


def each(template: str, copies: int) -> str:
    return "".join(template.format(text) for text in PARAGRAPHS) * copies


def docx(body: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        xml = f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", xml)
    return packed.getvalue()


def pdf(pages: int, lines_a_page: int, words_a_line: int, size: float) -> bytes:
    words = each("{} ", 1 + lines_a_page * words_a_line // 500).split()
    lines = (words[n * words_a_line : (n + 1) * words_a_line] for n in range(lines_a_page))
    shown = "".join(f"({' '.join(line)})'" for line in lines)
    content = f"BT /F {size} Tf {size * 1.2} TL 50 750 Td {shown} ET"
    width = max(612, 100 + 4 * size * words_a_line)
    kids = " ".join(f"{4 + page} 0 R" for page in range(pages))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {pages}/MediaBox[0 0 {width} 792]/Resources{font}>>",
        f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        *["<</Type/Page/Parent 2 0 R/Contents 3 0 R>>"] * pages,
    ]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, source in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{source}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + trailer).encode()


def nested(opening: str, inner: str, closing: str, copies: int) -> str:
    return (opening * DEPTH + inner + closing * DEPTH) * copies


WORD_RUN = "<w:r><w:t>{} </w:t></w:r>"
WORD_PARAGRAPH = f"<w:p>{WORD_RUN}</w:p>"

# Each makes a file of a size that is proportional to its argument.
SHAPES: dict[str, Callable[[int], str | bytes]] = {
    "paragraphs.txt": lambda n: each("{}\n\n", 2000 * n),
    "one line.txt": lambda n: each("{} ", 2000 * n),
    "UTF-16.txt": lambda n: each("{}\r\n", 1000 * n).encode("utf-16"),
    "paragraphs.html": lambda n: each("<p class=text>{} <b>More.</b></p>\n", 1000 * n),
    "one line.html": lambda n: "<p>" + each("{} ", 1000 * n),
    "deep nesting.html": lambda n: nested("<div>", "Text.", "</div>", 300 * n),
    "one table.html": lambda n: "<p>Text.<table>" + "<tr><td>Roads<td>47<td>52" * 100_000 * n,
    "paragraphs.md": lambda n: each("{} **More** [here](a).\n\n", 1000 * n),
    "one line.md": lambda n: each("{} **More** [here](a). ", 1000 * n),
    "one paragraph.md": lambda n: each("{} **More** [here](a).\n", 1000 * n),
    "deep nesting.md": lambda n: nested(">", " Text.\n\n", "", 500 * n),
    "paragraphs.docx": lambda n: docx(each(WORD_PARAGRAPH, 1000 * n)),
    "one line.docx": lambda n: docx(f"<w:p>{each(WORD_RUN, 1000 * n)}</w:p>"),
    "deep nesting.docx": lambda n: docx(
        nested("<w:sdt>", WORD_PARAGRAPH.format("Text."), "</w:sdt>", 300 * n)
    ),
    "pages.pdf": lambda n: pdf(40 * n, 50, 14, 10),
    "one line.pdf": lambda n: pdf(1, 1, 2000 * n, 16),
}


def write_shape(name: str, scale: int, folder: Path) -> Path:
    made = SHAPES[name](scale)
    (folder / name).write_bytes(made.encode() if isinstance(made, str) else made)
    return folder / name


def growth(name: str, folder: Path) -> list[object]:
    small, large = (
        measure([ZUBDA, "extract", write_shape(name, scale, folder)], runs=5) for scale in (1, 10)
    )
    return [
        name,
        f"{(folder / name).stat().st_size / 1e6:.1f}",
        f"{large.cpu:.2f}",
        f"{large.peak_mb:.0f}",
        f"{large.cpu / small.cpu:.1f}x",
        f"{large.peak_mb / small.peak_mb:.1f}x",
    ]


def main() -> None:
    if folders := sys.argv[1:]:
        print_table(
            ["pages", "count", "MB", "trafilatura ms", "Zubda ms", "total", "median", "worst"],
            (against_trafilatura(Path(folder)) for folder in folders),
        )
        print()
    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            ["input", "MB", "CPU s", "peak MB", "time at 10x", "memory at 10x"],
            (growth(name, Path(scratch)) for name in SHAPES),
        )


if __name__ == "__main__":
    main()
