"""How like its references a summary is."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from zubda import _core
from zubda._core import Summary
from zubda._options import Stemmer

if TYPE_CHECKING:
    from typing_extensions import Unpack


class MeasureOptions(TypedDict, total=False):
    measures: str | Iterable[str] | None
    best_reference: bool
    limit_words: int | None
    limit_bytes: int | None
    drop_stop_words: bool


class ScoreOptions(MeasureOptions, total=False):
    stemmer: Stemmer | None
    roots: Collection[str] | None
    split_sentences: bool
    language: str | None


@dataclass(frozen=True, slots=True)
class Score:
    """From 0 to 1. The n-gram graph measures have only `f`, their similarity."""

    precision: float | None
    recall: float | None
    f: float


def score(
    candidate: str | Summary, references: str | Iterable[str], **options: Unpack[ScoreOptions]
) -> dict[str, Score]:
    """Scores by the name of their measure, as `zubda score` gives them.

    Args:
        measures: By default "rouge-1", "rouge-2" and "rouge-l". "all" gives every one.
        best_reference: Score against the best reference, and not against all of them pooled.
        limit_words, limit_bytes: Keep only so much of the start of each text.
        stemmer, roots, drop_stop_words, language: By default, words count as they stand.
        split_sentences: For ROUGE-L and ROUGE-W, find the sentences; otherwise a line is one.
    """
    rows = _core.score(candidate, references, options)
    return {measure: Score(precision, recall, f) for measure, precision, recall, f in rows}
