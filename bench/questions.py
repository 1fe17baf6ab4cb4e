"""Questions, from text to answer, beside bm25s, rank_bm25 and trimwise; and the warning's rates.

    questions.py CORPORA

All run in one Python process, on one thread. Times are CPU times, the least of three passes.
"""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import Any

from adapters import WORD, SumyTokenizer, offline_trimmer
from harness import BUILD, Row, peer_python, print_table, read_corpus

PEERS = ("bm25s", "rank_bm25", "trimwise", "PyStemmer")
REPORT_WORDS = 25_000
EVIDENCE_CHARS = 60


@dataclass(frozen=True)
class Task:
    texts: tuple[str, ...]
    query: str
    words: int
    evidence: list[str]


Answer = Callable[[Task], str]


def tasks_of(row: Row, texts: tuple[str, ...], words: int) -> Iterator[Task]:
    for question in row["questions"]:
        evidence = [
            row["documents"][piece["document"]]["text"].encode()[piece["start"] : piece["end"]]
            for piece in question["evidence"]
        ]
        yield Task(texts, question["query"], words, [each.decode() for each in evidence])


def chunks(corpora: Path, times: int) -> list[Task]:
    """Each question's own ten chunks, and for more, those of the questions after it."""
    rows = read_corpus(corpora, "questions-nq", "dev")
    texts = [[f"{each['title']}\n\n{each['text']}" for each in row["documents"]] for row in rows]
    return [
        task
        for index, row in enumerate(rows[: len(rows) // times])
        for task in tasks_of(row, tuple(chain(*texts[index : index + times])), 50)
    ]


def report(corpora: Path, times: int) -> list[Task]:
    """Papers, joined into one text, with the questions on the first few."""
    rows = [
        *read_corpus(corpora, "questions-covidqa", "dev"),
        *read_corpus(corpora, "questions-qasper", "dev"),
        *read_corpus(corpora, "questions-covidqa", "train"),
    ]
    papers: list[str] = []
    while sum(len(paper.split()) for paper in papers) < times * REPORT_WORDS:
        papers.append(rows[len(papers)]["documents"][0]["text"])
    text = ("\n\n".join(papers),)
    tasks = [task for row in rows[: len(papers)] for task in tasks_of(row, text, 100)]
    return tasks if times == 1 else tasks[:3]


def by_scores(score: Callable[[list[str], str], Any]) -> Answer:
    """Splits sentences with a regular expression, and fills the budget down the ranking."""

    def answer(task: Task) -> str:
        lines = (line for text in task.texts for line in text.splitlines() if line)
        sentences = [each for line in lines for each in SumyTokenizer.to_sentences(line)]
        kept, room = [], task.words
        for index in (-score(sentences, task.query)).argsort()[:50]:
            if (words := len(sentences[index].split())) <= room:
                kept.append(sentences[index])
                room -= words
        return " ".join(kept)

    return answer


def systems() -> dict[str, Answer]:
    import bm25s
    import rank_bm25
    import Stemmer
    import zubda

    stemmer = Stemmer.Stemmer("english")
    trimmer = offline_trimmer()

    def with_bm25s(sentences: list[str], query: str) -> Any:
        index = bm25s.BM25()
        options = {"stemmer": stemmer, "show_progress": False}
        index.index(bm25s.tokenize(sentences, **options), show_progress=False)
        return index.get_scores(bm25s.tokenize(query, return_ids=False, **options)[0])

    def with_rank_bm25(sentences: list[str], query: str) -> Any:
        index = rank_bm25.BM25Okapi([WORD.findall(each.lower()) for each in sentences])
        return index.get_scores(WORD.findall(query.lower()))

    def with_trimwise(task: Task) -> str:
        text = "\n\n".join(task.texts)
        return str(trimmer.trim(text, task.words, unit="words", query=task.query).text)

    analyzed = cache(zubda.AnalyzedText)
    return {
        "Zubda": lambda task: zubda.summarize(task.texts, query=task.query, words=task.words).text,
        "Zubda, analysed before": lambda task: (
            analyzed(task.texts).summarize(query=task.query, words=task.words).text
        ),
        "bm25s": by_scores(with_bm25s),
        "rank_bm25": by_scores(with_rank_bm25),
        "trimwise": with_trimwise,
    }


def keeps(answer: str, task: Task) -> bool:
    def squeezed(text: str) -> str:
        return re.sub(r"\s+", "", text)

    return any(squeezed(each)[:EVIDENCE_CHARS] in squeezed(answer) for each in task.evidence)


def timed(answer: Answer, tasks: Sequence[Task]) -> tuple[float, list[str]]:
    """Milliseconds a question, and the answers. A slow system gets fewer passes."""
    passes: list[float] = []
    while len(passes) < 3 and sum(passes) < 2:
        start = time.process_time()
        answers = [answer(task) for task in tasks]
        passes.append(time.process_time() - start)
    return 1000 * min(passes) / len(tasks), answers


def speed_rows(corpora: Path) -> Iterator[list[str]]:
    for name, workload in (("ten chunks", chunks), ("50 pages", report)):
        usual, tenfold = workload(corpora, 1), workload(corpora, 10)
        ours = 0.0
        for system, answer in systems().items():
            milliseconds, answers = timed(answer, usual)
            ours = ours or milliseconds
            is_ours = system.startswith("Zubda")
            yield [
                f"{name} ({len(usual)} questions)",
                system,
                f"{milliseconds:.3g}",
                f"{milliseconds / ours:.1f}x",
                f"{timed(answer, tenfold)[0] / milliseconds:.1f}x" if is_ours else "",
                f"{mean(map(keeps, answers, usual)):.0%}",
            ]


def warning_rows(corpora: Path) -> Iterator[list[str]]:
    import zubda

    for name in ("en", "ar", "hi", "zh", "en_over_ar", "ar_over_en"):
        results = [
            zubda.summarize(row["documents"], query=question["query"], ratio=1)
            for row in read_corpus(corpora, f"questions-xquad_{name}", "dev")
            for question in row["questions"]
        ]
        yield [f"xquad_{name}", f"{mean(bool(each.warnings) for each in results):.1%}"]


def main() -> None:
    if Path(sys.prefix) != peer_python().parents[1]:
        python = str(peer_python(*PEERS))
        os.execve(python, [python, *sys.argv], {**os.environ, "OMP_NUM_THREADS": "1"})
    sys.path.insert(0, str(BUILD / "python"))
    corpora = Path(sys.argv[1])
    header = ["text", "system", "ms", "against Zubda", "at ten times the text", "answers kept"]
    print_table(header, speed_rows(corpora))
    print()
    print_table(["corpus", "warned"], warning_rows(corpora))


if __name__ == "__main__":
    main()
