"""A model's weights as arrays, read without PyTorch, which is gigabytes to install."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
import numpy.typing as npt
import safetensors.numpy

Array: TypeAlias = npt.NDArray[np.float32]
Weights: TypeAlias = dict[str, Array]

_STORAGE_TYPES = {"FloatStorage": "<f4", "HalfStorage": "<f2", "LongStorage": "<i8"}


def read_weights(folder: Path) -> Weights:
    if (file := folder / "model.safetensors").exists():
        arrays = safetensors.numpy.load_file(file)
    elif (file := folder / "pytorch_model.bin").exists():
        arrays = _read_checkpoint(file)
    else:
        raise ValueError("it has neither model.safetensors nor pytorch_model.bin")
    return {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}


class _Tensor(NamedTuple):
    storage: str
    dtype: np.dtype[Any]
    offset: int
    shape: tuple[int, ...]
    steps: tuple[int, ...]

    def view(self, data: bytes) -> npt.NDArray[Any]:
        size = self.dtype.itemsize
        strides = [step * size for step in self.steps]
        return np.ndarray(self.shape, self.dtype, data, self.offset * size, strides)


class _TensorUnpickler(pickle.Unpickler):
    """Knows tensors and nothing else, so that a checkpoint cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "OrderedDict"):
            return OrderedDict
        if (module, name) == ("torch._utils", "_rebuild_tensor_v2"):
            return lambda storage, *layout: _Tensor._make([*storage, *layout[:3]])
        if module == "torch" and name in _STORAGE_TYPES:
            return name
        raise ValueError(f"its checkpoint holds {module}.{name}, and not only weights")

    def persistent_load(self, identifier: Any) -> tuple[str, np.dtype[Any]]:
        _, kind, key, *_ = identifier
        return key, np.dtype(_STORAGE_TYPES[kind])


_Checkpoint: TypeAlias = tuple[dict[str, _Tensor], dict[str, bytes]]


def _read_checkpoint(file: Path) -> dict[str, npt.NDArray[Any]]:
    with file.open("rb") as stream:
        read = _read_archive if stream.peek(2).startswith(b"PK") else _read_stream
        tensors, storages = read(stream)
    return {name: tensor.view(storages[tensor.storage]) for name, tensor in tensors.items()}


def _read_archive(stream: IO[bytes]) -> _Checkpoint:
    """What torch.save writes since PyTorch 1.6."""
    with zipfile.ZipFile(stream) as archive:
        top = archive.namelist()[0].split("/")[0]
        tensors = _TensorUnpickler(archive.open(f"{top}/data.pkl")).load()
        keys = {tensor.storage for tensor in tensors.values()}
        return tensors, {key: archive.read(f"{top}/data/{key}") for key in keys}


def _read_stream(stream: IO[bytes]) -> _Checkpoint:
    """What it wrote before, when most OPUS-MT models were published."""
    _magic, _protocol, _system, tensors, keys = (_TensorUnpickler(stream).load() for _ in range(5))
    sizes = {tensor.storage: tensor.dtype.itemsize for tensor in tensors.values()}
    storages = {}
    for key in keys:
        count = int.from_bytes(stream.read(8), "little")
        storages[key] = stream.read(count * sizes[key])
    return tensors, storages
