"""A question answered with `meaning`, beside embedding every sentence with the same model.

    ./dev bench meaning CORPORA

Each contender runs on one thread, in a process that has loaded its model, on texts that it has not
seen. The peers are handed the sentences, and Zubda the text. Times are CPU times.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import Any

from harness import ZUBDA, Row, measure, peer_python, print_table, read_corpus, write_records

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ["*.json", "model.safetensors"]
PEERS = ["CTranslate2, 8 bits", "Sentence Transformers"]
REPORT_WORDS = 25_000
CHUNK_QUESTIONS = 4
# The peers' time is linear, so of a long text they embed an even sample, and the time is scaled.
MOST_TIMED_SENTENCES = 200
MOST_PIECES = 128
BATCH = 32

Embed = Callable[[list[str]], Any]


def sentence_transformers(folder: str) -> Embed:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(folder, device="cpu")
    return lambda texts: model.encode(texts, batch_size=BATCH)


def ctranslate2(folder: str) -> Embed:
    import numpy
    from ctranslate2 import Encoder
    from ctranslate2.converters import TransformersConverter
    from tokenizers import Tokenizer

    with tempfile.TemporaryDirectory() as converted:
        TransformersConverter(folder).convert(converted, quantization="int8", force=True)
        encoder = Encoder(converted, compute_type="int8", intra_threads=1)
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_PIECES)

    def embed(texts: list[str]) -> Any:
        pieces = [tokenizer.encode(text).ids for text in texts]
        # Small batches of like length waste the least on padding.
        order = sorted(range(len(texts)), key=lambda index: len(pieces[index]))
        vectors = {}
        for start in range(0, len(order), BATCH // 4):
            batch = order[start : start + BATCH // 4]
            states = encoder.forward_batch([pieces[index] for index in batch]).last_hidden_state
            for index, rows in zip(batch, numpy.array(states), strict=True):
                vectors[index] = rows[: len(pieces[index])].mean(axis=0)
        return numpy.array([vectors[index] for index in range(len(texts))])

    return embed


def run_peer(name: str, workloads: list[list[list[str]]]) -> list[float]:
    """Seconds for each workload: a list of questions, each followed by its sentences."""
    from huggingface_hub import snapshot_download

    load = ctranslate2 if name == PEERS[0] else sentence_transformers
    embed = load(snapshot_download(MODEL, allow_patterns=FILES))
    embed(["A first call is slower."])
    seconds = []
    for questions in workloads:
        total = 0.0
        for texts in questions:
            sample = texts[:: -(-len(texts) // MOST_TIMED_SENTENCES)]
            start = time.process_time()
            vectors = embed(sample)
            (vectors[1:] @ vectors[0] / (vectors[1:] ** 2).sum(axis=1) ** 0.5).argsort()
            total += (time.process_time() - start) * len("".join(texts)) / len("".join(sample))
        seconds.append(total)
    return seconds


def report(corpora: Path, words: int) -> Row:
    """Papers, joined up to that length."""
    rows = read_corpus(corpora, "questions-covidqa")
    texts = [document["text"] for row in rows for document in row["documents"]]
    totals = accumulate(len(text.split()) for text in texts)
    count = 1 + sum(total < words for total in totals)
    text = " ".join("\n\n".join(texts[:count]).split(" ")[:words])
    return {"text": text, "query": rows[0]["questions"][0]["query"], "words": 100}


def chunks(corpora: Path) -> list[Row]:
    rows = read_corpus(corpora, "questions-nq", "dev")[:CHUNK_QUESTIONS]
    return [{"documents": r["documents"], "query": r["questions"][0]["query"]} for r in rows]


def sentences_of(records: list[Row], file: Path) -> list[list[str]]:
    lines = subprocess.check_output([ZUBDA, "batch", "--all", file]).splitlines()
    return [
        [record["query"], *(sentence["text"] for sentence in json.loads(line)["sentences"])]
        for record, line in zip(records, lines, strict=True)
    ]


def main(corpora: Path) -> None:
    os.environ |= {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    python = os.environ.get("PEER_PYTHON") or peer_python("sentence-transformers", "ctranslate2")
    workloads = {
        "ten chunks": chunks(corpora),
        "a 50-page report": [report(corpora, REPORT_WORDS)],
    }
    with tempfile.TemporaryDirectory() as folder:

        def file_of(records: list[Row]) -> Path:
            return write_records(Path(folder) / "records.jsonl", records)

        command: list[str | Path] = [ZUBDA, "batch", "--meaning", "--threads", "1"]
        start = measure(command, file_of([{"text": "A first call is slower.", "query": "Why?"}]))
        ours = [measure(command, file_of(records)) for records in workloads.values()]
        book = report(corpora, 10 * REPORT_WORDS)
        longer = measure(command, file_of([book]), runs=1)
        texts = json.dumps([sentences_of(each, file_of(each)) for each in workloads.values()])
    theirs = json.loads(
        subprocess.check_output([python, __file__, "--peers"], input=texts.encode())
    )
    rows = []
    for (name, records), cost, *peers in zip(workloads.items(), ours, *theirs, strict=True):
        seconds = [cost.cpu - start.cpu, *peers]
        times = [f"{1000 * each / len(records):,.0f} ms" for each in seconds]
        rows.append([name, *times, f"{min(peers) / seconds[0]:.1f}x", f"{cost.peak_mb:.0f} MB"])
    print_table(["a question over", "Zubda", *PEERS, "lead", "Zubda's peak"], rows)
    print(f"\nStarting the program and loading the model: {1000 * start.cpu:.0f} ms.")
    words = len(book["text"].split())
    print(f"{words:,} words: {1000 * (longer.cpu - start.cpu):,.0f} ms, {longer.peak_mb:.0f} MB.")


if __name__ == "__main__":
    if sys.argv[1] == "--peers":
        given = json.load(sys.stdin)
        print(json.dumps([run_peer(name, given) for name in PEERS]))
    else:
        main(Path(sys.argv[1]))
