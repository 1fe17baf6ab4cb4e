"""The words of a text."""

from collections.abc import Collection
from dataclasses import dataclass

from zubda import _core
from zubda._options import Source, Stemmer


@dataclass(frozen=True, slots=True)
class Keyword:
    """`count` includes inflections. It is first spelt so at [start:end] of that `document`."""

    text: str
    score: float
    count: int
    document: int
    start: int
    end: int


def keywords(
    source: Source,
    /,
    *,
    count: int | None = None,
    max_words: int | None = None,
    language: str | None = None,
    stop_words: Collection[str] | None = None,
) -> list[Keyword]:
    """The phrases that matter, best first: by default 10, of 4 words at most."""
    options = {
        "count": count,
        "max_words": max_words,
        "language": language,
        "stop_words": stop_words,
    }
    return [Keyword(*row) for row in _core.keywords(source, options)]


def terms(
    text: str,
    /,
    *,
    language: str | None = None,
    stemmer: Stemmer | None = None,
    roots: Collection[str] | None = None,
) -> list[str]:
    """The normalised, stemmed term of each word, in order."""
    return _core.terms(text, {"language": language, "stemmer": stemmer, "roots": roots})
