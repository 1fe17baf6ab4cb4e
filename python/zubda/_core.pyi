from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias, final

_Options: TypeAlias = Mapping[str, object]

@final
class Document:
    def __init__(
        self, text: str, *, title: str | None = None, source: str | None = None
    ) -> None: ...
    @property
    def text(self) -> str:
        """All offsets point into it."""
    @property
    def title(self) -> str: ...
    @property
    def source(self) -> str:
        """Where it came from, such as a file name."""

@final
class Sentence:
    @property
    def document(self) -> int:
        """The index of its document or post."""
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def text(self) -> str:
        """Exactly [start:end] of its document's text."""
    @property
    def score(self) -> float:
        """Higher is better. Scores compare only within one summary."""
    @property
    def selected(self) -> bool:
        """False only with all=True."""
    @property
    def truncated(self) -> bool:
        """It was cut, since no whole sentence fitted the budget, or since it is the best answer."""
    @property
    def source(self) -> str: ...
    @property
    def page(self) -> int | None: ...
    @property
    def group(self) -> int | None:
        """An index into the summary's groups."""
    @property
    def section(self) -> str | None:
        """The nearest heading above it."""
    @property
    def speaker(self) -> str | None: ...
    @property
    def time(self) -> float | None:
        """After how many seconds it is said."""
    @property
    def header(self) -> str | None:
        """For a table's row: the table's column names."""
    @property
    def code(self) -> bool:
        """It is a block of code, whose line ends matter."""
    @property
    def recognized(self) -> bool:
        """It was recognised in a picture, and can be wrong."""
    @property
    def answers(self) -> bool | None:
        """With a query: it was chosen for it, and is not context or filling."""
    @property
    def copies(self) -> int | None:
        """For a post: how many others say the same."""
    @property
    def translation(self) -> str | None: ...
    @property
    def features(self) -> dict[str, float]:
        """With explain=True."""

@final
class Group:
    @property
    def label(self) -> str:
        """The heading; for a topic, a title or phrases from its own text."""
    @property
    def members(self) -> list[int]:
        """For a topic or a document: the indices of its documents or posts."""

@final
class Summary:
    @property
    def text(self) -> str:
        """The chosen sentences, unwrapped and joined by spaces."""
    @property
    def language(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def sentences(self) -> list[Sentence]:
        """In reading order; posts by falling score."""
    @property
    def groups(self) -> list[Group]:
        """Sections in reading order, or topics, largest first."""
    @property
    def warnings(self) -> list[str]: ...
    @property
    def translation(self) -> str | None:
        """The sentences' translations, joined; None unless all have one."""
    def to_dict(self) -> dict[str, Any]: ...
    def to_html(self) -> str: ...
    def render(self, format: str, /) -> str: ...
    def _repr_html_(self) -> str | None: ...

@final
class Model:
    @staticmethod
    def load(file: str | PathLike[str], /) -> Model: ...
    @staticmethod
    def parse(json: str, /) -> Model: ...
    @property
    def method(self) -> str: ...
    @property
    def json(self) -> str:
        """The content of its file."""
    def save(self, file: str | PathLike[str], /) -> None: ...

def read(
    file: str | PathLike[str] | bytes,
    *,
    name: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
) -> Document: ...

# The rest is private to the package.

@final
class HeldText:
    @staticmethod
    def read(source: object) -> HeldText: ...
    def summarize(self, options: _Options, /) -> Summary: ...

def version() -> str: ...
def language_code(name: str, /) -> str: ...
def methods_json() -> str: ...
def result_schema() -> str: ...
def option_names() -> list[str]: ...
def thread_count(threads: int | None) -> int: ...
def validate(options: _Options, /) -> None: ...
def summarize(source: object, options: _Options) -> Summary: ...
def summarize_rows(rows: object, options: _Options) -> Summary: ...
def summarize_table(file: object, format: str, options: _Options, /) -> Summary: ...
def summarize_chunk(sources: list[object], options: _Options, /) -> list[Summary | str]: ...
def summarize_to_records(sources: list[object], options: _Options, /) -> bytes: ...
def keywords(source: object, options: _Options) -> list[tuple[str, float, int, int, int, int]]: ...
def terms(text: str, options: _Options) -> list[str]: ...
def score(
    candidate: object, references: object, options: _Options
) -> list[tuple[str, float | None, float | None, float]]: ...
def train(
    rows: Iterable[object],
    split: str,
    seed: int,
    threads: int | None,
    credits: dict[str, str],
    progress: Callable[[float], object] | None,
    report: Callable[[str], object] | None,
    options: _Options,
) -> Model: ...
def evaluate(
    rows: Iterable[object],
    split: str,
    threads: int | None,
    progress: Callable[[float], object] | None,
    options: _Options,
) -> tuple[str, str, str, str]: ...
