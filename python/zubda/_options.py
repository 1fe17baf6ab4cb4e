"""The types of the arguments that several functions share."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from zubda import _core
from zubda._core import Document, Model

FilePath: TypeAlias = str | PathLike[str]
# A str is always the text itself, never the name of a file.
Text: TypeAlias = str | bytes | PathLike[str] | Document | Mapping[str, str | None]
Source: TypeAlias = Text | Iterable[Text | None]
Row: TypeAlias = Mapping[str, Any]
Stemmer: TypeAlias = Literal["none", "light", "root"]
Translator: TypeAlias = Callable[[list[str], str, str], Sequence[str]]


class MethodOptions(TypedDict, total=False):
    """What summarizing, training and evaluating all take. None is an absent value."""

    sentences: int | None
    words: int | None
    chars: int | None
    ratio: float | str | None
    settings: Mapping[str, str | float | bool | None] | None
    language: str | None
    stemmer: Stemmer | None
    roots: Collection[str] | None


class RowOptions(MethodOptions, total=False):
    """Options less `by`, which zubda.spark.summarize() has for its rows."""

    budget: int | None
    length: Callable[[str], int] | None
    method: str | None
    model: Model | FilePath | None
    query: str | None
    meaning: bool
    meaning_model: FilePath | None
    pages: str | int | None
    abbreviations: Collection[str] | None
    stop_words: Collection[str] | None
    all: bool
    explain: bool
    translate_to: str | None
    translator: str | Translator | None


class Options(RowOptions, total=False):
    """The keyword arguments of every function that summarizes."""

    by: Literal["auto", "section", "topic", "document", "none"] | None


def for_reuse(options: Options) -> Options:
    """The options, checked now and with the model read, for use in other threads or processes."""
    model = options.get("model")
    if model is not None and not isinstance(model, Model):
        options = {**options, "model": Model.load(model)}
    _core.validate(options)
    return options


def rows_of(table: Any) -> Any:
    """A pandas DataFrame, unlike other collections of rows, iterates over its column names."""
    is_frame = hasattr(table, "columns") and hasattr(table, "iloc")
    return table.to_dict("records") if is_frame else table
