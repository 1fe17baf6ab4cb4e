"""Rows of the table in peers.py, for all that is not a summary of documents."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import posts
import readers
import rouge
from harness import BUILD, ZUBDA, Command, measure, peer_python, read_corpus, write_records
from results import Result


def command(task: str, system: str, arguments: Command) -> Result:
    cost = measure([ZUBDA, *arguments])
    return Result(task, system, cost.cpu, cost.peak_mb)


def ranking(corpora: Path, folder: Path) -> Iterator[Result]:
    texts = posts.spliced_posts(posts.real_posts(corpora), 100_000)
    for method, cost in posts.costs_of(texts, folder).items():
        yield Result("100,000 posts", f"`{method}`", cost.cpu, cost.peak_mb)


def reading(folder: Path) -> Iterator[Result]:
    for kind in ("txt", "html", "md", "docx", "pdf"):
        file = readers.write_shape(
            "pages.pdf" if kind == "pdf" else f"paragraphs.{kind}", 1, folder
        )
        megabytes = len(subprocess.check_output([ZUBDA, "extract", file])) / 1e6
        cost = measure([ZUBDA, "extract", file])
        yield Result("reading 1 MB of prose", f".{kind}", cost.cpu / megabytes)


def scoring(corpora: Path, folder: Path) -> Iterator[Result]:
    pairs = rouge.on_one_line(rouge.lead_pairs(corpora, "cnn", 3))
    file = write_records(folder / "pairs.jsonl", pairs)
    seconds = float(subprocess.check_output([BUILD / "bench_rouge_calls", file]))
    yield (ours := Result("ROUGE-1, 2 and L", "C++", seconds / len(pairs)))
    for name, package in {**rouge.RIVALS, "rouge-score": "rouge_score"}.items():
        peer_python(name)
        seconds = float(rouge.run_peer("seconds", package, file)[0])
        yield Result(ours.task, name, seconds / len(pairs), base=ours)


def training(corpora: Path, folder: Path) -> Iterator[Result]:
    articles = write_records(folder / "corpus.jsonl", read_corpus(corpora, "cnn", "train")[:500])
    for method in ("auto", "muse", "estsum"):
        arguments: Command = ["train", articles, "--threads", "1", "--method", method]
        yield command("training, 500 articles", f"`{method}`", arguments)
    topics = read_corpus(corpora, "posts-crisislex", "train")
    graded = write_records(folder / "corpus.jsonl", topics)
    task = f"training, {sum(len(topic['posts']) for topic in topics):,} posts"
    yield command(task, "`tweets`", ["train", graded, "--threads", "1", "--method", "tweets"])
