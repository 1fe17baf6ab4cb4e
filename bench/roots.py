"""Scores Arabic root extraction on the roots_ar_*.tsv lists (word, tab, roots split by `;`)."""

import argparse
import subprocess
from pathlib import Path

AS_HAMZA = str.maketrans("اأإآؤئ", "ءءءءءء")


def read_list(path: Path) -> list[tuple[str, set[str]]]:
    """Each word with its accepted roots, in which alef and every hamza are one letter."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return [(word, set(roots.translate(AS_HAMZA).split(";"))) for word, roots in rows]


def find_roots(program: Path, words: list[str]) -> list[str]:
    output = subprocess.run(
        [program, "terms", "--language", "ar", "--stemmer", "root"],
        input="".join(f"{word}\n" for word in words),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return [line.partition("\t")[2].translate(AS_HAMZA) for line in output.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds the lists")
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[1] / "build/zubda")
    arguments = parser.parse_args()
    paths = sorted(arguments.corpora.glob("roots_ar_*.tsv"))
    if not paths:
        parser.error(f"no roots_ar_*.tsv in {arguments.corpora}")
    for path in paths:
        rows = read_list(path)
        found = find_roots(arguments.program, [word for word, _ in rows])
        right = sum(root in roots for root, (_, roots) in zip(found, rows, strict=True))
        print(f"{path.stem}: {right} of {len(rows)} right, {right / len(rows):.1%}")


if __name__ == "__main__":
    main()
