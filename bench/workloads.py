"""The texts that peers.py times, as batch records."""

from collections.abc import Callable, Iterator
from itertools import accumulate, takewhile
from pathlib import Path

from harness import Row, read_corpus

MEGABYTE = 1_000_000
LANGUAGES = {
    "English": ("en", ["cnn"]),
    "Arabic": ("ar", ["easc_ar", "xlsum_ar", "languages"]),
    "Hebrew": ("he", ["hesum_he", "languages"]),
    "Chinese": ("zh", ["xlsum_zh", "languages"]),
    "Thai": ("th", ["languages"]),
}


def first_bytes(texts: list[str], size: int) -> list[str]:
    totals = accumulate(len(text.encode()) for text in texts)
    return texts[: sum(1 for _ in takewhile(lambda total: total <= size, totals))]


class Workloads:
    def __init__(self, corpora: Path, budget: Callable[[Row], tuple[str, int]]) -> None:
        self.corpora = corpora
        self.budget = budget

    def texts(self, *names: str, language: str = "en") -> list[str]:
        rows = [row for name in names for row in read_corpus(self.corpora, name)]
        return [row["documents"][0]["text"] for row in rows if row["lang"] == language]

    def scored(self, name: str) -> list[Row]:
        return [
            {
                "text": row["documents"][0]["text"],
                "words": self.budget(row)[1],
                "references": row["references"],
            }
            for row in read_corpus(self.corpora, name, "dev")
        ]

    def articles(self) -> list[Row]:
        return self.scored("cnn")

    def papers(self) -> list[Row]:
        return self.scored("scisummnet")[:40]

    def single_posts(self) -> list[Row]:
        topics = read_corpus(self.corpora, "posts-crisislex", "dev")
        texts = dict.fromkeys(post["text"] for topic in topics for post in topic["posts"])
        return [{"text": text, "words": 20} for text in texts if len(text.split()) > 15]

    def book(self) -> list[Row]:
        texts = first_bytes(self.texts("squality", "scisummnet", "cnn"), 20 * MEGABYTE)
        return [{"text": "\n\n".join(texts), "words": 250}]

    def collection(self) -> list[Row]:
        return [{"documents": self.texts("cnn")[:1000], "words": 250}]

    def stream(self) -> list[Row]:
        return [{"text": text, "words": 60} for text in self.texts("cnn", "scisummnet")]

    def short_records(self, count: int) -> Iterator[Row]:
        """Each has a word that no other has, so that no cache can stay small."""
        posts = self.single_posts()
        return ({"text": f"{posts[i % len(posts)]['text']} Item x{i}."} for i in range(count))

    def languages(self) -> dict[str, list[Row]]:
        return {
            name: [
                {"text": text, "sentences": 3}
                for text in first_bytes(self.texts(*corpora, language=code), MEGABYTE)
            ]
            for name, (code, corpora) in LANGUAGES.items()
        }
