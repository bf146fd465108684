"""Reads a model's published weights, and stores numbers in one byte each."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 of safetensors files)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx.numpy_helper import to_array
from safetensors.numpy import load_file

# By BERT's usual names. A layer's matrix has one row for each output.
Weights = Mapping[str, NDArray[Any]]


def read_weights(path: Path) -> Weights:
    return load_file(path) if path.suffix == ".safetensors" else _from_onnx(path)


def _from_onnx(path: Path) -> Weights:
    graph = onnx.load(path).graph
    stored = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    weights = dict(stored)
    for name, values in stored.items():
        if (base := name.removesuffix("_quantized")) != name:
            centred = values.astype(np.float32) - stored[f"{base}_zero_point"]
            weights[base] = centred * stored[f"{base}_scale"]
    # The export numbered its matrices; only the nodes that use them tell their layer.
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            layer = ".".join(node.name.split("/")[1:-1])
            weights[f"{layer}.weight"] = weights[node.input[1].removesuffix("_quantized")].T
    return weights


def quantize(matrix: NDArray[Any], limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Integers within `limit` of zero, and for each row the scale that restores it."""
    integers = np.empty(matrix.shape, np.int8)
    scales = np.empty(len(matrix), np.float32)
    # In slices, since the largest table would take 400 MB as floats.
    for start in range(0, len(matrix), 8192):
        part = slice(start, start + 8192)
        rows = matrix[part].astype(np.float32)
        scales[part] = np.maximum(np.abs(rows).max(axis=1), 1e-12) / limit
        integers[part] = np.rint(rows / scales[part, None])
    return integers, scales
