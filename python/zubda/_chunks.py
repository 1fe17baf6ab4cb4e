"""Shortening retrieved chunks, for the adapters to LangChain and LlamaIndex."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from zubda import _core
from zubda._core import Sentence

_log = logging.getLogger("zubda")


class ChunkShortener(BaseModel):
    """One budget for all the chunks together. With none: a fifth of the words, 250 at most."""

    words: int | None = None
    budget: int | None = None
    """A ceiling in the unit of `length`, such as a model's tokens."""
    length: Callable[[str], int] | None = None
    options: dict[str, Any] = {}
    """Any other of zubda.summarize()'s, such as {"meaning": True}."""

    def model_post_init(self, context: Any, /) -> None:
        super().model_post_init(context)
        _core.validate(self._options(None))

    def _options(self, query: str | None) -> dict[str, Any]:
        budgets = {"words": self.words, "budget": self.budget, "length": self.length}
        given = {name: value for name, value in budgets.items() if value is not None}
        return {"by": "none", **self.options, **given, "query": query, "all": False}

    def _shorten(
        self, chunks: Sequence[tuple[str, Mapping[str, Any]]], query: str | None
    ) -> dict[int, str]:
        """What is kept of each (text, metadata), by its index and in the order given."""
        if not any(text.strip() for text, _ in chunks):
            return {}
        documents = [{"text": text, "title": _title_in(metadata)} for text, metadata in chunks]
        summary = _core.summarize(documents, self._options(query))
        for warning in summary.warnings:
            _log.warning("%s", warning)
        kept: dict[int, list[Sentence]] = {}
        for sentence in summary.sentences:
            kept.setdefault(sentence.document, []).append(sentence)
        return {index: "\n".join(_lines(kept[index])) for index in sorted(kept)}


def _title_in(metadata: Mapping[str, Any]) -> str | None:
    title = metadata.get("title")
    return title if isinstance(title, str) else None


def _lines(sentences: Iterable[Sentence]) -> Iterable[str]:
    header = None
    for sentence in sentences:
        if sentence.header and sentence.header != header:
            yield sentence.header
        header = sentence.header
        yield sentence.text
