"""Refuses an include that goes up the layers, or from a front past the request layer."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each folder of src/ may include those before it. "" stands for the files of src/ itself.
LAYERS = (
    *("base", "read", "text", "meaning", "learn", "features", "keywords", "group", "query"),
    *("select", "methods", "translate", "", "eval", "train", "render", "request"),
)
FRONTS = ("cli", "server", "python")


def includes(folder: str) -> Iterator[tuple[Path, str]]:
    """Each file below the folder, with each header of src/ that it includes."""
    for file in sorted((ROOT / folder).rglob("*.[ch]pp")):
        for header in re.findall(r'^#include "(.+)"', file.read_text("utf-8"), re.MULTILINE):
            if (ROOT / "src" / header).exists():
                yield file.relative_to(ROOT), header


def layer_of(path: Path) -> int:
    return LAYERS.index(path.parts[0] if len(path.parts) > 1 else "")


def faults() -> Iterator[str]:
    for file, header in includes("src"):
        if layer_of(Path(header)) > layer_of(file.relative_to("src")):
            yield f"{file}: {header} is in a higher layer"
    for front in FRONTS:
        for file, header in includes(front):
            if not header.startswith("request/"):
                yield f"{file}: a front includes only zubda/ and request/, not {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
