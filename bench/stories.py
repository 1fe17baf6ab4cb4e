"""Digests and themes: speed and quality beside scikit-learn, and the cost at ten times the size.

    stories.py DATA [--only peer|articles|posts]

DATA holds corpora/ and judge/. Fails if a target is missed. Past 10,000, the articles are the same
again with new names in them, and so tell new stories; the posts are spliced as in posts.py.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import (
    ROOT,
    ZUBDA,
    Command,
    Cost,
    Row,
    load_judge,
    measure,
    peer_python,
    print_table,
    read_corpus,
    write_records,
)
from posts import real_posts, spliced_posts

ARTICLES = 5000
LEAST_SPEEDUP = 10
MOST_GROWTH = 12
# A peer is of like quality if its B-cubed F1 is no more than this below ours.
LIKE_QUALITY = 0.03
# Each peer is given the distance that suits these very articles best.
PEERS = {"DBSCAN": 0.65, "average linkage": 0.75}


def articles_of(corpora: Path, *names: str) -> list[Row]:
    """Each has the id of its row, which is one story, as `story`."""
    rows = [row for name in names for row in read_corpus(corpora, name)]
    return [{**each, "story": row["id"]} for row in rows for each in row["documents"]][:ARTICLES]


def digest_record(articles: list[Row], path: Path) -> Path:
    documents = [{"title": each.get("title") or "", "text": each["text"]} for each in articles]
    return write_records(path, [{"documents": documents, "sentences": 20}])


def renamed(article: Row, suffix: str) -> Row:
    def rename(text: str) -> str:
        return re.sub(r"(?<=[a-z,] )([A-Z][a-z]{2,})", rf"\1{suffix}", text)

    return {"title": rename(article.get("title") or ""), "text": rename(article["text"])}


def against_peers(data: Path, sets: dict[str, list[Row]], folder: Path) -> bool:
    """The first set has known stories, and shows which peers are of like quality."""
    b_cubed = load_judge(data).b_cubed
    python = peer_python("scikit-learn")
    rows: list[list[object]] = []
    speedups, alike = [], list[str]()
    for name, articles in sets.items():
        is_graded = not rows
        stories = [each["story"] for each in articles]
        record = digest_record(articles, folder / "articles.jsonl")
        groups = json.loads(subprocess.check_output([ZUBDA, "batch", record]))["groups"]
        found = {member: g for g, group in enumerate(groups) for member in group["members"]}
        quality = b_cubed([found[i] for i in range(len(articles))], stories)
        ours = measure([ZUBDA, "batch", record]).cpu
        rows.append([name, "Zubda", f"{quality:.1%}" if is_graded else "", f"{ours:.2f} s", ""])
        for peer, distance in PEERS.items():
            script = ROOT / "bench" / "stories_peer.py"
            command: Command = [python, script, peer, str(distance), record]
            result = json.loads(subprocess.check_output(command))
            theirs, speedup = b_cubed(result["labels"], stories), result["seconds"] / ours
            if is_graded and theirs >= quality - LIKE_QUALITY:
                alike.append(peer)
            if peer in alike:
                speedups.append(speedup)
            shown = f"{theirs:.1%}" if is_graded else ""
            rows.append([name, peer, shown, f"{result['seconds']:.2f} s", f"{speedup:.1f}x"])
    print_table(["5,000 articles", "system", "B-cubed F1", "CPU", "over Zubda's"], rows)
    return all(speedup >= LEAST_SPEEDUP for speedup in speedups)


def grows_linearly(name: str, tenth: Cost, whole: Cost) -> bool:
    time, memory = whole.cpu / tenth.cpu, whole.peak_mb / tenth.peak_mb
    costs = [f"{cost.cpu:.2f} s, {cost.peak_mb:.0f} MB" for cost in (tenth, whole)]
    print_table(
        ["input", "a tenth", "all", "time", "memory"],
        [[name, *costs, f"{time:.1f}x", f"{memory:.1f}x"]],
    )
    return max(time, memory) <= MOST_GROWTH


def many_articles(real: list[Row], folder: Path) -> bool:
    articles = [renamed(each, suffix) for suffix in ("", *"bcdfghjkm") for each in real]
    tenth, whole = (
        measure([ZUBDA, "batch", digest_record(some, folder / "articles.jsonl")], runs=2)
        for some in (articles[: len(real)], articles)
    )
    return grows_linearly(f"{len(articles):,} articles", tenth, whole)


def many_posts(corpora: Path, folder: Path) -> bool:
    posts = [{"text": text} for text in spliced_posts(real_posts(corpora), 1_000_000)]
    tenth, whole = (
        measure([ZUBDA, "posts", "--by=topic", write_records(folder / "posts.jsonl", some)], runs=2)
        for some in (posts[: len(posts) // 10], posts)
    )
    return grows_linearly(f"{len(posts):,} posts", tenth, whole)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=("peer", "articles", "posts"))
    arguments = parser.parse_args()
    corpora = arguments.data / "corpora"
    sets = {
        "openings, in stories": articles_of(corpora, "allsides_en"),
        "whole": articles_of(corpora, "cnn", "wikipedia_en"),
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parts: dict[str, Callable[[], bool]] = {
            "peer": lambda: against_peers(arguments.data, sets, folder),
            "articles": lambda: many_articles([a for each in sets.values() for a in each], folder),
            "posts": lambda: many_posts(corpora, folder),
        }
        met = [run() for part, run in parts.items() if arguments.only in (None, part)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
