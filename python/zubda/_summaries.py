"""One summary, of documents or of posts."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from zubda import _core
from zubda._core import Summary
from zubda._options import Options, Row, Source, rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def summarize(text: Source, **options: Unpack[Options]) -> Summary:
    """One summary of a text, a pathlib.Path to a file or folder, a Document, or a list of them.

    Args:
        sentences, words, chars, ratio: Ceilings, all of which hold. With none, the summary has a
            fifth of the words, 250 at most.
        budget, length: A ceiling in your own unit: length(summary.text) <= budget.
        query: A question or topic to focus on.
        by: What shares the budget: "section", "topic", "document" or "none". By default, a long
            document gets a brief by sections, and documents on several stories a digest.
        pages: Only these, such as "10-25".
        abbreviations, stop_words: Words to add to the language's own lists.
        method, settings: One of methods(), and its settings by name.
        model: A Model from train(), or the path of its file.
        language: An ISO 639 code. By default it is detected for each document.
        stemmer, roots: "none", "light" or "root", and Arabic roots that confirm the last.
        all, explain: List every sentence, with `selected`; give each its `features`.
        translate_to: The language to translate the chosen sentences into.
        translator: A line-in, line-out command, or a function of (lines, source, target).

    Raises:
        Error: The text is missing, blank or not Unicode, or a file cannot be read.
        UsageError: An option is bad.
    """
    return _core.summarize(text, options)


class AnalyzedText:
    """A text that is read and analysed once, for many questions or summaries. Threads may share it.

    It is made from whatever summarize() takes.
    """

    def __init__(self, text: Source) -> None:
        self._held = _core.HeldText.read(text)

    def summarize(self, **options: Unpack[Options]) -> Summary:
        """What summarize() would give for the text."""
        return self._held.summarize(options)


def summarize_posts(
    posts: Iterable[str | Row | None] | PathLike[str],
    /,
    *,
    column: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    **options: Unpack[Options],
) -> Summary:
    """The posts that matter, best first. Each one's `document` is its index.

    Args:
        posts: Strings; dicts with "text" and perhaps "retweets" and "followers"; a DataFrame with
            such columns; or the pathlib.Path of an export or a workbook.
        column: The column or key that holds the text, if it has no usual name.
        format, encoding: Of a file, if its name does not tell or it is not UTF-8.
        sheet: Of a workbook, by name or number.
        options: As for summarize(). `sentences` and `ratio` count posts.
    """
    asked = {**options, "column": column, "encoding": encoding, "sheet": sheet}
    if isinstance(posts, PathLike):
        return _core.summarize_table(posts, format or "", asked)
    return _core.summarize_rows(rows_of(posts), asked)


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    default: str
    values: str
    description: str


@dataclass(frozen=True, slots=True)
class Method:
    name: str
    description: str
    trainable: bool
    settings: tuple[Setting, ...]


def methods() -> list[Method]:
    """Every method with its settings, the default first."""
    return [
        Method(**{**method, "settings": tuple(Setting(**each) for each in method["settings"])})
        for method in json.loads(_core.methods_json())
    ]
