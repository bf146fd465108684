"""Builds the ONNX graph of a BERT encoder, with 8-bit matrix products.

The usual quantized export scales a whole batch by one number, so a text's vector shifts with the
texts beside it. Here each token has its own scale, and a text always gets the same vector.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from inkgrove.organize.encoder.models import HEADS, LAYERS, WIDTH, Model
from inkgrove.organize.encoder.weights import Weights, quantize, read_weights

FUSED = "com.microsoft"
EPSILON = 1e-12
# Seven bits: processors without VNNI add two products in 16 bits, which eight would overflow.
WEIGHT_LIMIT = 63


def build(model: Model, source: Path, folder: Path) -> None:
    """Writes the graph and the tables that feed it into `folder`."""
    weights = read_weights(source)
    # The word table stays outside the graph, so that only the rows in use are ever read.
    words, scales = quantize(weights["embeddings.word_embeddings.weight"], 127)
    positions = weights["embeddings.position_embeddings.weight"][model.first_position :]
    segment = weights["embeddings.token_type_embeddings.weight"][0]
    np.save(folder / "words.npy", words)
    np.save(folder / "scales.npy", scales)
    np.save(folder / "positions.npy", positions.astype(np.float32) + segment.astype(np.float32))
    onnx.save(_Graph(weights).encoder(), folder / "graph.onnx")


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def encoder(self) -> onnx.ModelProto:
        """From token embeddings to final states, both (texts, tokens, WIDTH). No padding."""
        state = self.norm("embeddings", "embeddings")
        for number in range(LAYERS):
            state = self.layer(state, f"encoder.layer.{number}")
        source, result = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["texts", "tokens", WIDTH])
            for name in ("embeddings", state)
        )
        graph = helper.make_graph(self.nodes, "encoder", [source], [result], self.constants)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def layer(self, state: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        inputs = self.products(state, *parts)
        attended = self.add(
            "MultiHeadAttention", *inputs, self.bias(*parts), domain=FUSED, num_heads=HEADS
        )
        state = self.residual(attended, state, f"{name}.attention.output")
        widen = f"{name}.intermediate.dense"
        wide = self.add("BiasGelu", *self.products(state, widen), self.bias(widen), domain=FUSED)
        return self.residual(wide, state, f"{name}.output")

    def residual(self, value: str, skipped: str, name: str) -> str:
        dense = f"{name}.dense"
        # Not SkipLayerNormalization, which takes several times as long as these three steps.
        biased = self.add("Add", *self.products(value, dense), self.bias(dense))
        return self.norm(self.add("Add", biased, skipped), name)

    def products(self, value: str, *layers: str) -> list[str]:
        """`value` times each layer's matrix."""
        last_axis = self.constant(np.array([-1]))
        peak = self.add("ReduceMax", self.add("Abs", value), last_axis)
        step, zero = self.constant(np.float32(1 / 127)), self.constant(np.uint8(128))
        integers = self.add("QuantizeLinear", self.add("Div", value, peak), step, zero)
        results = []
        for layer in layers:
            matrix, scales = quantize(self.weights[f"{layer}.weight"], WEIGHT_LIMIT)
            inputs = integers, self.constant(matrix.T), step, self.constant(scales), zero
            product = self.add("MatMulIntegerToFloat", *inputs, domain=FUSED)
            results.append(self.add("Mul", product, peak))
        return results

    def norm(self, value: str, name: str) -> str:
        factors = self.floats(f"{name}.LayerNorm.weight"), self.bias(f"{name}.LayerNorm")
        return self.add("LayerNormalization", value, *factors, epsilon=EPSILON)

    def bias(self, *layers: str) -> str:
        return self.floats(*(f"{layer}.bias" for layer in layers))

    def floats(self, *names: str) -> str:
        return self.constant(np.concatenate([self.weights[n].astype(np.float32) for n in names]))

    def constant(self, value: NDArray[Any] | np.generic) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def add(self, operation: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operation, inputs, [name], **attributes))
        return name
