"""Machine translation on CTranslate2. It needs the extra zubda[translate]."""

from __future__ import annotations

import functools
import os
import re
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from zubda import _core
from zubda._errors import Error

if TYPE_CHECKING:
    from zubda.translate.engine import Engine

__all__ = ["DEFAULT_MODEL", "translate"]

DEFAULT_MODEL = "Helsinki-NLP/opus-mt-{from}-{to}"

_loading = threading.Lock()


def translate(
    lines: Sequence[str], source: str, target: str, *, model: str | os.PathLike[str] | None = None
) -> list[str]:
    """A translation of each line, from one ISO 639 code to another, such as de or zh-Hant.

    Args:
        model: A Marian (OPUS-MT) or T5 model: its name on huggingface.co, or its folder. `{from}`
            and `{to}` stand for the languages. By default $ZUBDA_TRANSLATION_MODEL, or else
            DEFAULT_MODEL.
    """
    if isinstance(lines, str):
        raise Error("give a list of lines, not one string")
    subtags = re.split("[-_]", target)[1:]
    source, target = _core.language_code(source), _core.language_code(target)
    name = os.fspath(model or os.environ.get("ZUBDA_TRANSLATION_MODEL") or DEFAULT_MODEL)
    if source == "und" and "{from}" in name:
        raise Error("the text's language is unknown, so name it")
    with _loading:
        engine = _engine(name.replace("{from}", source).replace("{to}", target))
    return engine.translate(lines, source, target, subtags)


@functools.lru_cache(maxsize=4)
def _engine(model: str) -> Engine:
    try:
        from zubda.translate.engine import Engine
        from zubda.translate.store import converted
    except ModuleNotFoundError as missing:
        raise Error(f"{missing.name} is not installed: pip install 'zubda[translate]'") from None
    return Engine(converted(model))
