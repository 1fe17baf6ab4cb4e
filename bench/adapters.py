"""Runs one peer, or Zubda's own Python package, on a file of batch records.

    adapters.py PEER RECORDS

Prints {"seconds": CPU time, "summaries": [...]}. Only the summarizing is timed: not imports,
start-up or JSON, which Zubda's own times include.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

Summarize = Callable[[str, int], str]
WORD = re.compile(r"\w+")


class SumyTokenizer:
    """sumy's own needs a download, and is slower than this."""

    language = "english"
    to_sentences = staticmethod(re.compile(r"(?<=[.!?؟。])\s+|(?<=[.!?][\"”])\s+").split)
    to_words = staticmethod(WORD.findall)


def sumy(module: str, name: str, stems: bool = True) -> Summarize:
    from importlib import import_module

    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    kind = getattr(import_module(f"sumy.summarizers.{module}"), name)
    summarizer = kind(Stemmer("english")) if stems else kind()
    summarizer.stop_words = get_stop_words("english")

    def summarize(text: str, words: int) -> str:
        def fill(ranked: list[Any]) -> list[Any]:
            chosen, room = [], words
            for info in ranked:
                if (size := len(str(info.sentence).split())) <= room:
                    chosen.append(info)
                    room -= size
            return chosen

        document = PlaintextParser.from_string(text, SumyTokenizer()).document
        return " ".join(map(str, summarizer(document, fill)))

    return summarize


def summa() -> Summarize:
    from summa.summarizer import summarize

    return lambda text, words: str(summarize(text, words=words))


def lede() -> Summarize:
    from lede import summarize

    # Its budget is in characters, and an English word with its space has about six.
    return lambda text, words: str(summarize(text, max_length=6 * words).summary)


def offline_trimmer() -> Any:
    from trimwise import Trimmer

    class Words:
        """Stands in for the vocabulary that trimwise would download at run time."""

        def encode(self, text: str, **_: object) -> list[int]:
            return list(map(hash, WORD.findall(text)))

    tiktoken: Any = import_module("tiktoken")
    tiktoken.get_encoding = lambda _: Words()
    return Trimmer()


def trimwise() -> Summarize:
    trimmer = offline_trimmer()
    return lambda text, words: str(trimmer.trim(text, limit=words, unit="words").text)


def ots() -> Summarize:
    def summarize(text: str, words: int) -> str:
        ratio = min(100, max(1, round(100 * words / len(text.split()))))
        # It crashes on long texts that come through a pipe.
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            printed = subprocess.check_output(["ots", f"--ratio={ratio}", file.name])
        return printed.decode(errors="replace")

    return summarize


def rapid_textrank() -> Summarize:
    from rapid_textrank import extract_keywords

    return lambda text, _: ", ".join(phrase.text for phrase in extract_keywords(text, top_n=10))


def zubda() -> Summarize:
    sys.path.insert(0, str(Path(__file__).parents[1] / "build" / "python"))
    from zubda import summarize

    return lambda text, words: summarize(text, words=words).text


PEERS: dict[str, Callable[[], Summarize]] = {
    "sumy-lexrank": lambda: sumy("lex_rank", "LexRankSummarizer"),
    "sumy-textrank": lambda: sumy("text_rank", "TextRankSummarizer"),
    # It fails when given a stemmer.
    "sumy-sumbasic": lambda: sumy("sum_basic", "SumBasicSummarizer", stems=False),
    "summa": summa,
    "lede": lede,
    "trimwise": trimwise,
    "ots": ots,
    "rapid-textrank": rapid_textrank,
    "zubda": zubda,
}


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def main() -> None:
    summarize = PEERS[sys.argv[1]]()
    with Path(sys.argv[2]).open(encoding="utf-8") as lines:
        tasks = [
            (
                "\n\n".join(
                    part["text"] for part in row.get("documents") or row.get("posts") or [row]
                ),
                row.get("words", 60),
            )
            for row in map(json.loads, lines)
        ]
    start = cpu_seconds()
    summaries = [summarize(text, words) for text, words in tasks]
    if not any(summaries):
        sys.exit("it gave no summary")
    print(json.dumps({"seconds": cpu_seconds() - start, "summaries": summaries}))


if __name__ == "__main__":
    main()
