"""Finds a model, and converts it once."""

import contextlib
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

from zubda._errors import Error

# A new number makes every model be converted again.
FORMAT = 1
TOKENIZER_FILES = ["source.spm", "target.spm", "spiece.model"]
WEIGHT_FILES = ["model.safetensors", "pytorch_model.bin"]


def converted(model: str) -> Path:
    """The folder, in the user's cache, of the model as CTranslate2 runs it."""
    given = Path(model).expanduser()
    is_folder = given.is_dir()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "zubda/translation"
    identity = f"{FORMAT} {_state_of(given) if is_folder else model!a}"
    folder = cache / f"{given.name}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    if not folder.exists():
        original = given if is_folder else _download(model)
        try:
            _convert_into(folder, original)
        except Exception as error:
            raise Error(f"cannot convert the model {model}: {_first_line(error)}") from error
    return folder


def _state_of(folder: Path) -> object:
    files = sorted(file for file in folder.resolve().iterdir() if file.is_file())
    return [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _first_line(error: Exception) -> str:
    return f"it lacks {error}" if isinstance(error, KeyError) else str(error).strip().split("\n")[0]


def _download(model: str) -> Path:
    try:
        import huggingface_hub

        # The same weights often come in several formats.
        present = huggingface_hub.list_repo_files(model)
        weights = [name for name in WEIGHT_FILES if name in present][:1]
        wanted = ["config.json", "vocab.json", "target_vocab.json", *TOKENIZER_FILES, *weights]
        return Path(huggingface_hub.snapshot_download(model, allow_patterns=wanted))
    except Exception as error:  # The hub's client passes on those of whichever HTTP library it has.
        raise Error(
            f"the model {model} is no folder, and huggingface.co did not give it "
            f"({_first_line(error)}); name another in ZUBDA_TRANSLATION_MODEL"
        ) from error


def _convert_into(folder: Path, original: Path) -> None:
    from zubda.translate.convert import convert

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "model"
        draft.mkdir()
        convert(original, draft)
        shutil.copyfile(original / "config.json", draft / "original.json")
        for name in TOKENIZER_FILES:
            with contextlib.suppress(FileNotFoundError):
                shutil.copyfile(original / name, draft / name)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # If it does, another process was quicker.
                raise
