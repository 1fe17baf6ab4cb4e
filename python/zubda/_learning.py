"""Training and evaluating on corpora."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Literal, TypeAlias

from zubda import _core
from zubda._core import Model
from zubda._measures import MeasureOptions
from zubda._options import FilePath, MethodOptions, Options, Row, Stemmer, rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Corpus: TypeAlias = FilePath | Iterable[Row | FilePath]


def _items_of(corpus: Corpus) -> Iterable[object]:
    return [corpus] if isinstance(corpus, (str, PathLike, Mapping)) else iter(rows_of(corpus))


def train(
    corpus: Corpus,
    /,
    *,
    method: str | None = None,
    split: str | None = None,
    seed: int = 1,
    threads: int | None = None,
    credits: Mapping[str, str] | None = None,
    progress: Callable[[float], object] | None = None,
    report: Callable[[str], object] | None = None,
    **options: Unpack[MethodOptions],
) -> Model:
    """Fits a method to reference summaries or graded posts. The same seed gives the same model.

    Args:
        corpus: Rows such as {"text": ..., "references": [...]}, a DataFrame of them, or the paths
            of JSON Lines files or corpus folders.
        split: Keeps only the rows with this "split".
        credits: Each corpus's terms of use, by its name, for the model to list.
        progress: Called with the share done, from 0 to 1.
        report: Called with each line that training has to tell.
        options: As for summarize(). With no budget, each summary is as long as its references.
    """
    items, settings = _items_of(corpus), {**options, "method": method}
    return _core.train(
        items, split or "", seed, threads, dict(credits or {}), progress, report, settings
    )


class EvaluationOptions(Options, MeasureOptions, total=False):
    methods: str | Iterable[str] | None
    folds: int | None
    match_sentences: bool
    min_words: int | None
    score_stemmer: Stemmer | None
    statistic: Literal["f", "recall", "precision", "ndcg"] | None
    baseline: str | None
    oracle: bool
    resamples: int | None
    seed: int | None


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean with its 95% interval, and the p-value against the baseline unless it is that."""

    mean: float
    low: float
    high: float
    p: float | None = None


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`text`, `csv` and `html` are the reports of `zubda eval`, and str() is the first."""

    scores: dict[str, dict[str, dict[str, Estimate]]]
    """By method, measure and statistic: scores["auto"]["rouge-2"]["f"]."""
    examples: int
    baseline: str
    problems: list[str]
    """A line for each example that counts for no method, since one failed on it."""
    text: str = field(repr=False)
    csv: str = field(repr=False)
    html: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def evaluate(
    corpus: Corpus,
    /,
    *,
    split: str | None = None,
    threads: int | None = None,
    progress: Callable[[float], object] | None = None,
    **options: Unpack[EvaluationOptions],
) -> Evaluation:
    """Compares methods on a corpus, given as for train(), with intervals and significance tests.

    Args:
        methods: Names, each with any settings of its own: ["lead", "mrmr clusters=4"].
        folds: Cross-validates the methods that learn.
        match_sentences, min_words: With no budget, a summary has its references' words, 50 at
            least, or else their number of sentences.
        measures, best_reference, limit_words, limit_bytes, drop_stop_words, score_stemmer: As for
            score().
        statistic, baseline: What the reports lead with, and the method to test the others against.
        oracle: False leaves out the best that a choice of sentences can do.
        resamples, seed: Of the intervals and the tests.
        options: The rest are as for summarize(). With `translate_to`, translations are scored.
    """
    record, *reports = _core.evaluate(_items_of(corpus), split or "", threads, progress, options)
    result = json.loads(record)
    scores = {
        row["method"]: {
            measure: {statistic: Estimate(**values) for statistic, values in statistics.items()}
            for measure, statistics in row["scores"].items()
        }
        for row in result["methods"]
    }
    return Evaluation(scores, result["examples"], result["baseline"], result["problems"], *reports)
