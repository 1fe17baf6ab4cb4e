"""The speed of `zubda posts`: against sumy's LexRank, at ten times the size, and in a flood.

    posts.py CORPORA [--no-peer]

Fails if the default misses a target. The posts are real up to the size of the corpora. Past that,
each joins the halves of two real posts and gets a made-up word, so the vocabulary keeps growing.
"""

import argparse
import random
import string
import sys
import tempfile
from pathlib import Path

from harness import ZUBDA, Cost, measure, print_table, read_corpus, sumy_seconds, write_records

METHODS = ("auto", "tweets")


def real_posts(corpora: Path) -> list[str]:
    topics = read_corpus(corpora, "posts-issumset") + read_corpus(corpora, "posts-crisislex")
    largest_first = sorted(topics, key=lambda topic: -len(topic["posts"]))
    return list(dict.fromkeys(post["text"] for topic in largest_first for post in topic["posts"]))


def spliced_posts(real: list[str], count: int) -> list[str]:
    draw = random.Random(1)
    posts: dict[str, None] = {}
    while len(posts) < count:
        head, tail = (text.split() for text in draw.sample(real, 2))
        word = "".join(draw.choices(string.ascii_lowercase, k=7))
        posts[" ".join([*head[: len(head) // 2], word, *tail[len(tail) // 2 :]])] = None
    return list(posts)


def costs_of(texts: list[str], folder: Path) -> dict[str, Cost]:
    path = write_records(folder / "posts.jsonl", ({"text": text} for text in texts))
    return {name: measure([ZUBDA, "posts", path, "--method", name], runs=7) for name in METHODS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--no-peer", action="store_true", help="skip sumy, which takes minutes")
    arguments = parser.parse_args()
    real = real_posts(arguments.corpora)
    many = spliced_posts(real, 100_000)
    feeds = {
        "3,000 on one topic": real[:3000],
        "10,000 distinct": many[:10_000],
        "100,000 distinct": many,
        "100,000, 90% copies": many[:10_000] + many[:1] * 90_000,
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        costs = {feed: costs_of(texts, folder) for feed, texts in feeds.items()}
        record = {"posts": [{"text": text} for text in real[:3000]]}
        records = write_records(folder / "record.jsonl", [record])
        peer = None if arguments.no_peer else sumy_seconds("lexrank", records)
    print_table(
        ["posts", *METHODS],
        [
            [feed, *(f"{cost.cpu * 1000:.0f} ms, {cost.peak_mb:.0f} MB" for cost in row.values())]
            for feed, row in costs.items()
        ],
    )

    few, base, large, flood = costs.values()
    ratios: list[tuple[str, float, dict[str, float]]] = [
        ("time, 100,000 to 10,000", 12, {m: large[m].cpu / base[m].cpu for m in METHODS}),
        ("memory, the same", 12, {m: large[m].peak_mb / base[m].peak_mb for m in METHODS}),
        ("time, 90% copies to none", 1, {m: flood[m].cpu / large[m].cpu for m in METHODS}),
    ]
    if peer is not None:
        ratios.append(("time, 3,000 to sumy's", 0.01, {m: few[m].cpu / peer for m in METHODS}))
        print(f"\nsumy's LexRank on the 3,000: {peer:.0f} s")
    print()
    print_table(
        ["ratio", "at most", *METHODS],
        [[label, most, *(f"{x:.3g}" for x in row.values())] for label, most, row in ratios],
    )
    sys.exit(any(row["auto"] > most for _, most, row in ratios))


if __name__ == "__main__":
    main()
