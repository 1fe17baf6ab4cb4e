"""Remakes the toy model here with Transformers and PyTorch, which the tests do without.

It is a Marian model, laid out as OPUS-MT's are, that reads Arabic digits' names into English or
Malay. Its weights are in each of the formats that such models come in.
"""

import io
import json
import random
from pathlib import Path

import sentencepiece
import torch
from transformers import MarianConfig, MarianMTModel

HERE = Path(__file__).parent
ARABIC = ["واحد", "اثنان", "ثلاثة", "أربعة", "خمسة"]
TARGETS = {
    ">>eng<<": ["one", "two", "three", "four", "five"],
    ">>msa<<": ["satu", "dua", "tiga", "empat", "lima"],
}


def write_tokenizer(name: str, words: list[str]) -> list[str]:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(words),
        model_writer=model,
        model_type="word",
        vocab_size=len(words) + 3,
        normalization_rule_name="identity",
        minloglevel=2,
    )
    (HERE / name).write_bytes(model.getvalue())
    return [f"▁{word}" for word in words]


def batch(numbers: dict[str, int]) -> dict[str, torch.Tensor]:
    length = random.randint(1, 5)
    sources, labels = [], []
    for _ in range(64):
        tag, digits = random.choice(list(TARGETS)), random.choices(range(5), k=length)
        sources.append([numbers[tag], *(numbers[f"▁{ARABIC[d]}"] for d in digits), 0])
        labels.append([*(numbers[f"▁{TARGETS[tag][d]}"] for d in digits), 0])
    return {"input_ids": torch.tensor(sources), "labels": torch.tensor(labels)}


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    tokens = ["</s>", "<unk>", *TARGETS, *write_tokenizer("source.spm", ARABIC)]
    tokens += write_tokenizer("target.spm", [word for words in TARGETS.values() for word in words])
    numbers = {token: number for number, token in enumerate([*tokens, "<pad>"])}
    (HERE / "vocab.json").write_text(json.dumps(numbers, ensure_ascii=False) + "\n", "utf-8")
    sizes = {"layers": 1, "attention_heads": 4, "ffn_dim": 32}
    config = MarianConfig(
        vocab_size=len(numbers),
        d_model=32,
        **{f"{side}_{key}": size for side in ("encoder", "decoder") for key, size in sizes.items()},
        activation_function="swish",
        scale_embedding=True,
        max_position_embeddings=512,
        dropout=0.0,
        init_std=0.1,
        eos_token_id=0,
        pad_token_id=len(tokens),
        decoder_start_token_id=len(tokens),
    )
    model = MarianMTModel(config)
    model.final_logits_bias.normal_()
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    for _ in range(900):
        loss = model(**batch(numbers)).loss
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    print(f"loss {loss.item():.4f}")
    model.half().save_pretrained(HERE)
    (HERE / "generation_config.json").unlink()
    state = model.state_dict()
    for name in [name for name in state if "embed_positions" in name]:
        del state[name]
    torch.save(state, HERE / "archive.bin")
    torch.save(state, HERE / "stream.bin", _use_new_zipfile_serialization=False)


if __name__ == "__main__":
    main()
