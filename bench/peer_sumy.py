"""Prints the CPU seconds that a sumy method takes on a file of batch records.

    peer_sumy.py lexrank|textrank|sumbasic RECORDS

Only the summarizing is timed, not start-up or JSON. sumy's own tokenizer needs a download and is
slower than these regular expressions, so this favours sumy.
"""

import json
import re
import sys
import time
from pathlib import Path

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

SUMMARIZERS = {
    "lexrank": lambda: LexRankSummarizer(Stemmer("english")),
    "textrank": lambda: TextRankSummarizer(Stemmer("english")),
    "sumbasic": SumBasicSummarizer,  # it fails when given a stemmer
}


class Tokenizer:
    language = "english"
    to_sentences = staticmethod(re.compile(r"(?<=[.!?؟。])\s+|(?<=[.!?][\"”])\s+").split)
    to_words = staticmethod(re.compile(r"\w+").findall)


def main() -> None:
    summarizer = SUMMARIZERS[sys.argv[1]]()
    summarizer.stop_words = get_stop_words("english")
    with Path(sys.argv[2]).open(encoding="utf-8") as lines:
        texts = [
            "\n\n".join(part["text"] for part in row.get("documents") or row.get("posts") or [row])
            for row in map(json.loads, lines)
        ]
    start = time.process_time()
    for text in texts:
        summarizer(PlaintextParser.from_string(text, Tokenizer()).document, 3)
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
