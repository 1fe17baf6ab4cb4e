"""The readers of office files, books, mail, transcripts and exports, beside their peers.

messages.py [EXTENSION...]
"""

import io
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from email.message import EmailMessage
from pathlib import Path
from textwrap import fill, wrap
from xml.sax.saxutils import escape

from harness import BUILD, ROOT, Command, measure, peer_python, print_table

# As bench_messages does for Zubda: from bytes in memory, the least of several runs.
PEER = """
import io, mimetypes, pathlib, sys, time, timeit
peer, *names = sys.argv[1:]
files = [pathlib.Path(name).read_bytes() for name in names]
if peer == "kreuzberg":
    import kreuzberg
    config = kreuzberg.ExtractionConfig(use_cache=False, enable_quality_processing=False)
    kind = kreuzberg.detect_mime_type_from_path(names[0])
    read = lambda data: kreuzberg.extract_bytes_sync(data, kind, config).content
else:
    import markitdown
    suffix = pathlib.Path(names[0]).suffix
    info = markitdown.StreamInfo(extension=suffix)
    converter = getattr(markitdown.converters, suffix[1:].title() + "Converter")()
    read = lambda data: converter.convert(io.BytesIO(data), info).markdown
run = lambda: [read(data) for data in files]
runs = 5 if peer == "kreuzberg" else 1
print(min(timeit.repeat(run, timer=time.process_time, repeat=runs, number=1)))
"""
# markitdown gives mail and subtitles back as they are, and neither reads a mailbox.
PEERS = {
    **dict.fromkeys((".docx", ".pptx", ".epub", ".xlsx"), ("kreuzberg", "markitdown")),
    **dict.fromkeys((".odt", ".ods", ".eml"), ("kreuzberg",)),
}

WORDS = (ROOT / "examples" / "english.txt").read_text().replace(".", "").lower().split()
SHEETS = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"

Cell = str | int


def sentences(count: int, seed: int = 1) -> list[str]:
    chance = random.Random(seed)
    drawn = (chance.choices(WORDS, k=chance.randint(8, 30)) for _ in range(count))
    return [" ".join(words).capitalize() + "." for words in drawn]


def rows(count: int) -> Iterator[list[Cell]]:
    yield ["id", "user", "text", "retweets", "followers"]
    for n, text in enumerate(sentences(count)):
        yield [n, f"user{n % 500}", text, n % 40, n * 7 % 9000]


def packed(parts: dict[str, str]) -> bytes:
    memory = io.BytesIO()
    with zipfile.ZipFile(memory, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return memory.getvalue()


def links(targets: dict[str, str]) -> str:
    each = (f'<Relationship Id="{k}" Type="{LINKS}/{k}" Target="{v}"/>' for k, v in targets.items())
    return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'


def xlsx(count: int) -> bytes:
    """With shared strings, as Excel saves it."""
    strings: dict[str, int] = {}

    def cell(place: str, value: Cell) -> str:
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'

    data = "".join(
        f'<row r="{n}" spans="1:5">'
        + "".join(cell(f"{column}{n}", value) for column, value in zip("ABCDE", row, strict=True))
        + "</row>"
        for n, row in enumerate(rows(count), 1)
    )
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    return packed(
        {
            "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
            f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
            f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/>'
            "</Types>",
            "_rels/.rels": links({"officeDocument": "xl/workbook.xml"}),
            "xl/_rels/workbook.xml.rels": links(
                {"worksheet": "worksheets/sheet1.xml", "sharedStrings": "sharedStrings.xml"}
            ),
            "xl/workbook.xml": f'<workbook xmlns="{SHEETS}" xmlns:r="{LINKS}"><sheets>'
            '<sheet name="Posts" sheetId="1" r:id="worksheet"/></sheets></workbook>',
            "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{SHEETS}">'
            f"<sheetData>{data}</sheetData></worksheet>",
            "xl/sharedStrings.xml": f'<sst xmlns="{SHEETS}">{shared}</sst>',
        }
    )


def ods(count: int) -> bytes:
    def cell(value: Cell) -> str:
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    data = "".join(
        f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows(count)
    )
    names = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Posts">{data}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def mail(number: int) -> bytes:
    """A reply in plain text and HTML, with a signature and a quotation."""
    said = sentences(24, number)
    own, quoted = ([" ".join(said[n : n + 4]) for n in range(at, at + 12, 4)] for at in (0, 12))
    message = EmailMessage()
    for hop in range(4):
        message["Received"] = f"from mx{hop}.example.com by mx.example.com; 5 Jan 2024 09:30 +0200"
        message[f"X-Filter-{hop}"] = "passed"
    message["From"], message["To"] = "Sender <sender@example.com>", "Reader <reader@example.com>"
    message["Subject"], message["Date"] = f"Re: Matter {number // 5}", "5 Jan 2024 09:30 +0200"
    message["Message-ID"], message["References"] = f"<{number}@a>", f"<thread{number // 5}@a>"
    below = "\n>\n".join(fill(text, initial_indent="> ", subsequent_indent="> ") for text in quoted)
    closing = "Regards,\nSender\n\nOn 4 Jan 2024, Reader <reader@example.com> wrote:"
    message.set_content("\n\n".join([*map(fill, own), closing, below]), cte="quoted-printable")
    html = "".join(f"<p>{escape(text)}</p>" for text in own + quoted)
    message.add_alternative(html, subtype="html", cte="quoted-printable")
    return message.as_bytes()


def mbox(count: int) -> bytes:
    return b"".join(b"From a Fri Jan  5 09:30:00 2024\n" + mail(n) + b"\n" for n in range(count))


def vtt(count: int) -> bytes:
    def time(seconds: int) -> str:
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.000"

    lines = enumerate(line for sentence in sentences(count) for line in wrap(sentence, 42))
    cues = (f"{time(2 * n)} --> {time(2 * n + 2)}\n<v Chair>{escape(text)}\n" for n, text in lines)
    return "\n".join(["WEBVTT\n", *cues]).encode()


def tweets(count: int) -> bytes:
    posts = (
        {"id_str": str(n), "full_text": text, "retweet_count": n, "user": {"followers_count": n}}
        for n, text in enumerate(sentences(count))
    )
    return "\n".join(map(json.dumps, posts)).encode()


def saved_by_pandoc(kind: str, sections: int, paragraphs: int) -> bytes:
    """Sections of prose and a list, which become chapters in a book and slides in a deck."""
    parts = ["% A report"]
    for number in range(sections):
        said = iter(sentences(3 * paragraphs + 3, number))
        parts.append(f"# Part {number}")
        parts += (f"{next(said)} {next(said)} {next(said)}" for _ in range(paragraphs))
        parts.append("\n".join(f"- *{item}*" for item in said))
    return subprocess.check_output(
        ["pandoc", "-t", kind, "-o", "-"], input="\n\n".join(parts).encode()
    )


# Each makes files whose size is proportional to its argument.
INPUTS: dict[str, Callable[[int], list[bytes]]] = {
    "20 sections.docx": lambda n: [saved_by_pandoc("docx", 20 * n, 30)],
    "20 sections.odt": lambda n: [saved_by_pandoc("odt", 20 * n, 30)],
    "20 chapters.epub": lambda n: [saved_by_pandoc("epub", 20 * n, 60)],
    "40 slides.pptx": lambda n: [saved_by_pandoc("pptx", 40 * n, 1)],
    "5,000 rows.xlsx": lambda n: [xlsx(5000 * n)],
    "5,000 rows.ods": lambda n: [ods(5000 * n)],
    "200 files.eml": lambda n: [mail(number) for number in range(200 * n)],
    "200 messages.mbox": lambda n: [mbox(200 * n)],
    "2,000 sentences.vtt": lambda n: [vtt(2000 * n)],
    "5,000 tweets.jsonl": lambda n: [tweets(5000 * n)],
}


def seconds(command: Command) -> float:
    return float(subprocess.check_output(command))


def compare(name: str, folder: Path, python: Path) -> list[object]:
    def written(scale: int) -> list[Path]:
        files = {folder / f"{scale} {n} {name}": data for n, data in enumerate(INPUTS[name](scale))}
        for file, data in files.items():
            file.write_bytes(data)
        return list(files)

    usual, large = ([BUILD / "bench_messages", *written(scale)] for scale in (1, 10))
    peers = PEERS.get(Path(name).suffix, ())
    theirs = {
        peer: seconds([python, "-W", "ignore", "-c", PEER, peer, *usual[1:]]) for peer in peers
    }
    ours = seconds(usual)
    return [
        name,
        f"{ours * 1000:.1f}",
        *(f"{theirs[peer] * 1000:.1f}" if peer in theirs else "" for peer in PEERS[".xlsx"]),
        f"{min(theirs.values()) / ours:.1f}x" if theirs else "",
        f"{seconds(large) / ours:.1f}x",
        f"{measure(large, runs=1).peak_mb / measure(usual, runs=1).peak_mb:.1f}x",
    ]


def main() -> None:
    python = peer_python("kreuzberg", "markitdown[docx,pptx,xlsx]")
    header = ["input", "Zubda ms", "kreuzberg ms", "markitdown ms", "ratio"]
    names = [name for name in INPUTS if name.endswith(tuple(sys.argv[1:]) or "")]
    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            [*header, "time at 10x", "memory at 10x"],
            (compare(name, Path(scratch), python) for name in names),
        )


if __name__ == "__main__":
    main()
