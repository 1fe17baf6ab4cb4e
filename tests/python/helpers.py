import json
import re
import subprocess
import sys
from pathlib import Path

import zubda

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.txt"))
PROGRAM = Path(zubda.__file__).with_name("zubda")
ENGLISH = (ROOT / "examples/english.txt").read_text("utf-8")
ARABIC = (ROOT / "examples/arabic.txt").read_text("utf-8")
METHODS = [method.name for method in zubda.methods()]


def run(*arguments, stdin=""):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def run_json(*arguments, stdin=""):
    done = run(*arguments, "--format", "json", stdin=stdin)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def batch(records, *arguments):
    lines = run("batch", *arguments, stdin=json_lines(records)).stdout.split("\n")
    return [json.loads(line) for line in lines[:-1]]


def with_indices(sentences, texts):
    """The program's sentences, whose offsets count bytes, with str indices."""

    def index(sentence, key):
        return len(texts[sentence["document"]].encode()[: sentence[key]].decode())

    return [{**s, "start": index(s, "start"), "end": index(s, "end")} for s in sentences]


def paragraphs():
    texts = [file.read_text("utf-8") for file in EXAMPLES]
    return [part for text in texts for part in text.split("\n\n")[1:]]


def corpus():
    """Each example twice, with one of its paragraphs for a reference."""
    texts = [file.read_text("utf-8") for file in EXAMPLES]
    return [{"text": text, "references": [text.split("\n\n")[i]]} for text in texts for i in (1, 2)]


def python(code):
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True)


def run_recipes(page, **names):
    """Runs the Python blocks of a page of the docs, in order."""
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)
    exec("\n".join(blocks), names)
    return names
