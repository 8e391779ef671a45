"""Turns Whisper's safetensors into an int8 CTranslate2 model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

_SECONDS_A_TIMESTAMP = 0.02


def convert(source: Path, target: Path) -> None:
    config, generation = _json(source / "config.json"), _json(source / "generation_config.json")
    if config.get("model_type") != "whisper":
        raise ValueError("it is not a Whisper model")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(source / "model.safetensors")
    weights.fill_encoder(spec.encoder, "model.encoder")
    weights.fill_decoder(spec.decoder, "model.decoder")
    spec.register_vocabulary(_vocabulary(_json(source / "tokenizer.json"), config["vocab_size"]))
    spec.config.suppress_ids = generation.get("suppress_tokens", [])
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / name, target / name)


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens: list[str] = sorted(ids, key=ids.get)
    # Older tokenizers leave the timestamps out.
    return tokens + [f"<|{step * _SECONDS_A_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    """Hands each tensor over once, so that memory never holds the model twice."""

    def __init__(self, path: Path) -> None:
        self._tensors = load_file(path)

    def fill_encoder(self, encoder: Any, name: str) -> None:
        self._plain(encoder.conv1, f"{name}.conv1")
        self._plain(encoder.conv2, f"{name}.conv2")
        self._stack(encoder, name)

    def fill_decoder(self, decoder: Any, name: str) -> None:
        decoder.embeddings.weight = decoder.projection.weight = self._take(f"{name}.embed_tokens.weight")
        self._stack(decoder, name)
        for index, layer in enumerate(decoder.layer):
            self._attention(layer.attention, f"{name}.layers.{index}.encoder_attn", ["q", "kv"])

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._take(f"{name}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            prefix = f"{name}.layers.{index}"
            self._attention(layer.self_attention, f"{prefix}.self_attn", ["qkv"])
            self._norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self._plain(layer.ffn.linear_0, f"{prefix}.fc1")
            self._plain(layer.ffn.linear_1, f"{prefix}.fc2")

    def _attention(self, attention: Any, name: str, groups: list[str]) -> None:
        """CTranslate2 wants the projections of each group joined into one matrix."""
        for linear, group in zip(attention.linear[:-1], groups, strict=True):
            weights, biases = zip(*(self._pair(f"{name}.{letter}_proj") for letter in group), strict=True)
            linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)
        self._plain(attention.linear[-1], f"{name}.out_proj")
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _plain(self, layer: Any, name: str) -> None:
        layer.weight, layer.bias = self._pair(name)

    def _norm(self, layer: Any, name: str) -> None:
        layer.gamma, layer.beta = self._pair(name)

    def _pair(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        weight, bias = self._take(f"{name}.weight"), f"{name}.bias"
        return weight, self._take(bias) if bias in self._tensors else np.zeros(len(weight), np.float32)

    def _take(self, name: str) -> NDArray[np.float32]:
        return self._tensors.pop(name).astype(np.float32, copy=False)
