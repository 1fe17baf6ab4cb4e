"""A stream of summaries, made on all cores."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Literal, overload

from zubda import _core
from zubda._core import Summary
from zubda._errors import Error, UsageError
from zubda._options import Options, Source, for_reuse

if TYPE_CHECKING:
    from concurrent.futures import Future

    from typing_extensions import Unpack

# A chunk is some milliseconds of work: enough to repay handing it to a thread.
CHUNK_CHARACTERS = 400_000
CHUNK_SOURCES = 128
CHUNKS_A_THREAD = 2


@overload
def summarize_many(
    sources: Iterable[Source | None],
    /,
    *,
    errors: Literal["raise"] = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Summary]: ...
@overload
def summarize_many(
    sources: Iterable[Source | None],
    /,
    *,
    errors: Literal["return"],
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Summary | Error]: ...
def summarize_many(
    sources: Iterable[Source | None],
    /,
    *,
    errors: Literal["raise", "return"] = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Summary | Error]:
    """A summary of each source, lazily and in order. It reads a few hundred sources ahead.

    Args:
        sources: Any iterable, even an endless one, of what summarize() takes.
        errors: With "return", a bad source yields its Error and the rest go on.
        threads: By default, one for each core.
        options: As for summarize().
    """
    if errors not in ("raise", "return"):
        raise UsageError(f'errors takes "raise" or "return", not {errors!r}')
    if isinstance(sources, (str, bytes, os.PathLike, Mapping)) or hasattr(sources, "columns"):
        raise Error(f"give a list or a column of texts, not one {type(sources).__name__}")
    threads = _core.thread_count(threads) or _cores()
    chunks = _in_order(_chunks(iter(sources)), for_reuse(options), threads)
    return _with_errors(chain.from_iterable(chunks), errors)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _size(source: object) -> int:
    if isinstance(source, (str, bytes)):
        return len(source)
    if isinstance(source, (list, tuple)):
        return sum(map(_size, source))
    if isinstance(source, dict):
        return _size(source.get("text"))
    return 0 if source is None else CHUNK_CHARACTERS


def _chunks(sources: Iterator[object]) -> Iterator[list[object]]:
    chunk: list[object] = []
    size = 0
    for source in sources:
        chunk.append(source)
        size += _size(source)
        if size >= CHUNK_CHARACTERS or len(chunk) == CHUNK_SOURCES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _in_order(
    chunks: Iterator[list[object]], options: Options, threads: int
) -> Iterator[list[Summary | str]]:
    # It takes longer to import than the rest of the package.
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads, thread_name_prefix="zubda")
    pending: deque[Future[list[Summary | str]]] = deque()
    try:
        for chunk in chunks:
            pending.append(pool.submit(_core.summarize_chunk, chunk, options))
            if len(pending) > CHUNKS_A_THREAD * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _with_errors(results: Iterator[Summary | str], errors: str) -> Iterator[Summary | Error]:
    for index, result in enumerate(results):
        if not isinstance(result, str):
            yield result
        elif errors == "return":
            yield Error(result)
        else:
            raise Error(f"item {index}: {result}")
