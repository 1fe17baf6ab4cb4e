"""Marian and T5 models, as Hugging Face stores them, in CTranslate2's format.

CTranslate2's own converter for these needs PyTorch and Transformers.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from ctranslate2.specs import Activation, TransformerSpec
from sentencepiece import SentencePieceProcessor

from zubda.translate.weights import Array, Weights, read_weights

Config: TypeAlias = dict[str, Any]
# A part of a TransformerSpec. CTranslate2 has no type annotations.
Spec: TypeAlias = Any

ACTIVATIONS = {
    "relu": Activation.RELU,
    "gelu": Activation.GELU,
    "swish": Activation.SWISH,
    "silu": Activation.SWISH,
    "gated-gelu": Activation.GELUTanh,
}


def convert(original: Path, output: Path) -> None:
    config = _read_json(original / "config.json")
    describe = {"marian": _marian, "t5": _t5}.get(config["model_type"])
    if describe is None:
        raise ValueError(f"it is a {config['model_type']} model, and not Marian or T5")
    spec, source_tokens, target_tokens = describe(original, config, read_weights(original))
    spec.register_source_vocabulary(source_tokens)
    spec.register_target_vocabulary(target_tokens)
    spec.config.decoder_start_token = target_tokens[config["decoder_start_token_id"]]
    spec.validate()
    # Not quantized, which would change some translations, to save little on a few sentences.
    spec.optimize()
    spec.save(str(output))


def _read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _first(weights: Weights, *names: str) -> Array:
    """A file holds tied weights under only one of their names."""
    return weights[next((name for name in names if name in weights), names[0])]


def _set_linear(spec: Spec, weights: Weights, *names: str) -> None:
    """Several layers over one input become one."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    if f"{names[0]}.bias" in weights:
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def _set_norm(spec: Spec, weights: Weights, name: str) -> None:
    spec.gamma = weights[f"{name}.weight"]
    if f"{name}.bias" in weights:
        spec.beta = weights[f"{name}.bias"]


def _set_attention(spec: Spec, weights: Weights, name: str, parts: Sequence[str]) -> None:
    query, key, value, out = (f"{name}.{part}" for part in parts)
    is_self_attention = len(spec.linear) == 2
    groups = [[query, key, value], [out]] if is_self_attention else [[query], [key, value], [out]]
    for linear, names in zip(spec.linear, groups, strict=True):
        _set_linear(linear, weights, *names)


def _sinusoids(positions: int, width: int) -> Array:
    """Marian's position encodings have all the sines first, and then the cosines."""
    angles = np.outer(np.arange(positions), 10000.0 ** (-np.arange(0, width, 2) / width))
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


def _marian_tokens(file: Path) -> list[str]:
    numbers: dict[str, int] = _read_json(file)
    return sorted(numbers, key=numbers.__getitem__)


def _marian(folder: Path, config: Config, weights: Weights) -> tuple[Spec, list[str], list[str]]:
    spec = TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=False,
        activation=ACTIVATIONS[config["activation_function"]],
    )
    parts = ("q_proj", "k_proj", "v_proj", "out_proj")
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = bool(config["scale_embedding"])
        encodings = _sinusoids(config["max_position_embeddings"], config["d_model"])
        stack.position_encodings.encodings = encodings
        for index, layer in enumerate(stack.layer):
            name = f"model.{side}.layers.{index}"
            _set_attention(layer.self_attention, weights, f"{name}.self_attn", parts)
            _set_norm(layer.self_attention.layer_norm, weights, f"{name}.self_attn_layer_norm")
            if side == "decoder":
                _set_attention(layer.attention, weights, f"{name}.encoder_attn", parts)
                _set_norm(layer.attention.layer_norm, weights, f"{name}.encoder_attn_layer_norm")
            _set_linear(layer.ffn.linear_0, weights, f"{name}.fc1")
            _set_linear(layer.ffn.linear_1, weights, f"{name}.fc2")
            _set_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    source, target = "model.encoder.embed_tokens.weight", "model.decoder.embed_tokens.weight"
    shared, head = "model.shared.weight", "lm_head.weight"
    spec.encoder.embeddings[0].weight = _first(weights, source, shared, target, head)
    spec.decoder.embeddings.weight = _first(weights, target, shared, head, source)
    spec.decoder.projection.weight = weights.get(head, spec.decoder.embeddings.weight)
    spec.decoder.projection.bias = weights["final_logits_bias"].reshape(-1)
    tokens = _marian_tokens(folder / "vocab.json")
    own = folder / "target_vocab.json"
    return spec, tokens, _marian_tokens(own) if own.exists() else tokens


def _t5(folder: Path, config: Config, weights: Weights) -> tuple[Spec, list[str], list[str]]:
    feed_forward = config.get("feed_forward_proj", "relu")
    is_gated = feed_forward.startswith("gated")
    spec = TransformerSpec.from_config(
        (config["num_layers"], config.get("num_decoder_layers") or config["num_layers"]),
        config["num_heads"],
        pre_norm=True,
        activation=ACTIVATIONS[feed_forward],
        ffn_glu=is_gated,
        relative_attention_bias=True,
        rms_norm=True,
    )
    distance = np.int32(config.get("relative_attention_max_distance", 128))
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = False
        _set_norm(stack.layer_norm, weights, f"{side}.final_layer_norm")
        bias = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for index, layer in enumerate(stack.layer):
            layer.self_attention.relative_attention_bias = bias
            layer.self_attention.relative_attention_max_distance = distance
            attentions = {"SelfAttention": layer.self_attention}
            if side == "decoder":
                attentions["EncDecAttention"] = layer.attention
            for step, (kind, attention) in enumerate(attentions.items()):
                name = f"{side}.block.{index}.layer.{step}"
                attention.queries_scale = 1.0
                _set_attention(attention, weights, f"{name}.{kind}", "qkvo")
                _set_norm(attention.layer_norm, weights, f"{name}.layer_norm")
            name = f"{side}.block.{index}.layer.{len(attentions)}"
            _set_norm(layer.ffn.layer_norm, weights, f"{name}.layer_norm")
            name += ".DenseReluDense"
            _set_linear(layer.ffn.linear_0, weights, f"{name}.wi_0" if is_gated else f"{name}.wi")
            if is_gated:
                _set_linear(layer.ffn.linear_0_noact, weights, f"{name}.wi_1")
            _set_linear(layer.ffn.linear_1, weights, f"{name}.wo")
    shared = _first(weights, "shared.weight", "encoder.embed_tokens.weight")
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = shared
    spec.decoder.projection.weight = weights.get("lm_head.weight", shared)
    if config.get("scale_decoder_outputs", config.get("tie_word_embeddings", True)):
        spec.decoder.scale_outputs = config["d_model"] ** -0.5
    pieces = SentencePieceProcessor(model_file=str(folder / "spiece.model"))
    tokens = [pieces.id_to_piece(number) for number in range(len(pieces))]
    tokens += [f"<extra_id_{number}>" for number in range(len(shared) - len(tokens))]
    return spec, tokens, tokens
