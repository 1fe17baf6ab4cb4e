"""Runs a converted model."""

import json
import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import ctranslate2
from sentencepiece import SentencePieceProcessor

from zubda import _core
from zubda._errors import Error, UsageError

BEAMS = 4
BATCH_TOKENS = 1024
MOST_THREADS = 8
# The models have 512 positions, and a translation may be longer than its source.
LONGEST_PART = 256
LONGEST_TRANSLATION = 511
SCRIPT_LENGTH = 4
# Chinese is asked for by region as often as by script.
SCRIPTS = {"tw": "hant", "hk": "hant", "mo": "hant", "cn": "hans", "sg": "hans"}


class Engine:
    """Safe to use from many threads."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "original.json").read_bytes())
        self._is_t5 = config["model_type"] == "t5"
        names = ["spiece.model"] * 2 if self._is_t5 else ["source.spm", "target.spm"]
        try:
            self._source, self._target = (
                SentencePieceProcessor(model_file=str(folder / name)) for name in names
            )
            # A thread for each batch: threads that share one spin, and crawl on a busy machine.
            self._translator = ctranslate2.Translator(
                str(folder), intra_threads=1, inter_threads=min(os.cpu_count() or 1, MOST_THREADS)
            )
        except (OSError, RuntimeError) as error:
            raise Error(f"cannot load the model in {folder}: {error}") from error
        self._tasks = config.get("task_specific_params") or {}
        vocabulary = min(folder.glob("s*_vocabulary.json"))  # The shared one, or the source's.
        tokens = json.loads(vocabulary.read_bytes())
        self._tags = [token for token in tokens if re.fullmatch(r">>\w+<<", token)]

    def translate(
        self, lines: Sequence[str], source: str, target: str, subtags: Sequence[str]
    ) -> list[str]:
        prefix = (
            self._t5_prefix(source, target)
            if self._is_t5
            else marian_prefix(self._tags, target, subtags)
        )
        parts = [_parts(self._source.encode(line, out_type=str)) for line in lines]
        results = self._translator.translate_batch(
            [[*prefix, *part, "</s>"] for line in parts for part in line],
            beam_size=BEAMS,
            max_batch_size=BATCH_TOKENS,
            batch_type="tokens",
            max_decoding_length=LONGEST_TRANSLATION,
            suppress_sequences=[["<pad>"]],
        )
        # A piece that only the source's tokenizer knows keeps its mark for a space.
        texts = (self._target.decode(each.hypotheses[0]).replace("▁", " ") for each in results)
        return [" ".join(" ".join(islice(texts, len(line))).split()) for line in parts]

    def _t5_prefix(self, source: str, target: str) -> list[str]:
        task = self._tasks.get(f"translation_{source}_to_{target}")
        if task is None:
            pairs = re.findall(r"translation_(\w+)", " ".join(self._tasks))
            raise Error(f"the model translates only {', '.join(pairs).replace('_', ' ')}")
        return list(self._source.encode(task["prefix"], out_type=str))


def marian_prefix(known: Sequence[str], target: str, subtags: Sequence[str]) -> list[str]:
    """A model with several target languages is told which by a tag, such as >>ara<<."""
    wanted = _variety_of(subtags)
    tags = {tag: _read_tag(tag) for tag in known}
    varieties = {tag: variety for tag, (code, variety) in tags.items() if code == target}
    if not varieties and len(tags) > 1:
        raise Error(f"the model does not translate to {target}")
    best = sorted(varieties, key=lambda tag: (-len(varieties[tag] & wanted), len(varieties[tag])))[
        :1
    ]
    scripts = {subtag.lower() for subtag in subtags if len(subtag) == SCRIPT_LENGTH}
    if scripts and any(varieties.values()) and not scripts & varieties[best[0]]:
        raise Error(f"the model does not translate to {'-'.join([target, *subtags])}")
    return best


def _variety_of(subtags: Sequence[str]) -> set[str]:
    names = {subtag.lower() for subtag in subtags}
    return names | {SCRIPTS[name] for name in names if name in SCRIPTS}


def _read_tag(tag: str) -> tuple[str | None, set[str]]:
    """The language and variety in >>cmn_Hant<< or >>pt_BR<<."""
    name = tag.strip("<>")
    code, *subtags = ("pt_BR" if name == "pob" else name).split("_")
    try:
        return _core.language_code(code), _variety_of(subtags)
    except UsageError:
        return None, set()


def _parts(tokens: list[str]) -> list[list[str]]:
    """A line too long for the model is cut between words, so that none of it is lost."""
    parts: list[list[str]] = []
    start = 0
    while start < len(tokens):
        end = start + LONGEST_PART
        if end < len(tokens):
            end = next((at for at in range(end, start, -1) if tokens[at].startswith("▁")), end)
        parts.append(tokens[start:end])
        start = end
    return parts
