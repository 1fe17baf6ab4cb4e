"""Makes the tiny models in this folder, and the values that the tests expect of each model.

    pip install sentence-transformers sentencepiece protobuf
    python tests/meaning/models/make.py

The weights are random. The expected pieces and vectors are those of Sentence Transformers.
"""

import io
import json
import tempfile
from pathlib import Path

import sentencepiece
import tokenizers
import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentencepiece import sentencepiece_model_pb2

HERE = Path(__file__).parent
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LINES = [
    line
    for name in ["english", "arabic", "hebrew", "malay"]
    for line in (HERE.parents[2] / f"examples/{name}.txt").read_text().splitlines()
    if line
]
TEXTS = [
    "Is the company being sued?",
    "Shareholders brought a class action lawsuit against us in May, alleging fraud.",
    "رفع المساهمون دعوى قضائية على الشركة في مايو.",
    "בעלי המניות הגישו תביעה נגד החברה.",
    "Jualan pam meningkat sepersepuluh pada suku ini.",
    "股东于五月对公司提起了诉讼。",
    "  The ﬁrst CAFÉ\tcosts ＄90.50,\u00a0naïve\u200b one\n☃𓀀𓀁 ﻻ  ",
    "x",
    "The river rose again and the ferry stayed in port. " * 30,
]
SIZES = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "max_position_embeddings": 130,
}


def unigram_tokenizer() -> tokenizers.Tokenizer:
    trained = io.BytesIO()
    with tempfile.NamedTemporaryFile("w") as rules:
        rules.write("FB01\t66 69\nFF04\t24\nA0\t20\n9\t20\nA\t20\n200B\t20\nFEFB\t644 627\n")
        rules.flush()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(LINES),
            model_writer=trained,
            vocab_size=400,
            normalization_rule_tsv=rules.name,
            bos_id=0,
            pad_id=1,
            eos_id=2,
            unk_id=3,
            minloglevel=2,
        )
    proto = sentencepiece_model_pb2.ModelProto.FromString(trained.getvalue())
    pieces = [(piece.piece, round(piece.score, 4)) for piece in proto.pieces]
    tokenizer = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, unk_id=3))
    tokenizer.add_special_tokens(["<s>", "<pad>", "</s>", "<unk>"])
    character_map = proto.normalizer_spec.precompiled_charsmap
    tokenizer.normalizer = tokenizers.normalizers.Precompiled(character_map)
    steps = tokenizers.pre_tokenizers
    tokenizer.pre_tokenizer = steps.Sequence([steps.WhitespaceSplit(), steps.Metaspace()])
    tokenizer.post_processor = tokenizers.processors.BertProcessing(("</s>", 2), ("<s>", 0))
    return tokenizer


def word_piece_tokenizer() -> tokenizers.Tokenizer:
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = tokenizers.normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    trainer = tokenizers.trainers.WordPieceTrainer(vocab_size=400, special_tokens=special)
    tokenizer.train_from_iterator([*LINES, "股 司 $ ?"], trainer)
    tokenizer.post_processor = tokenizers.processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def write_expected(path: Path, pieces: list[list[int]], vectors: list[list[float]]) -> None:
    rows = [
        {"text": text, "pieces": ids, "vector": [round(value, 4) for value in vector]}
        for text, ids, vector in zip(TEXTS, pieces, vectors, strict=True)
    ]
    lines = [json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows]
    path.write_text("[" + ",\n".join(lines) + "]\n")


def make(
    name: str, tokenizer: tokenizers.Tokenizer, model: torch.nn.Module, stored: torch.dtype
) -> None:
    for key, weights in model.named_parameters():
        is_gain = key.endswith("LayerNorm.weight")
        torch.nn.init.normal_(weights, mean=float(is_gain), std=0.2)
    model.to(stored).save_pretrained(HERE / name)
    tokenizer.save(str(HERE / name / "tokenizer.json"), pretty=False)
    tokenizer.enable_truncation(128)
    pieces = [tokenizer.encode(text).ids for text in TEXTS]
    means = [model.float().eval()(torch.tensor([ids]))[0][0].mean(0) for ids in pieces]
    write_expected(HERE / f"{name}.json", pieces, [(mean / mean.norm()).tolist() for mean in means])


def main() -> None:
    torch.manual_seed(1)
    config = transformers.XLMRobertaConfig(vocab_size=400, type_vocab_size=1, **SIZES)
    model = transformers.XLMRobertaModel(config, add_pooling_layer=False)
    make("unigram", unigram_tokenizer(), model, torch.float32)
    config = transformers.BertConfig(vocab_size=400, **SIZES)
    model = transformers.BertModel(config, add_pooling_layer=False)
    make("word_piece", word_piece_tokenizer(), model, torch.float16)

    default = SentenceTransformer(DEFAULT_MODEL)
    pieces = default.tokenizer(TEXTS, truncation=True, max_length=128)["input_ids"]
    vectors = default.encode(TEXTS, normalize_embeddings=True).tolist()
    write_expected(HERE / "default.json", pieces, vectors)


if __name__ == "__main__":
    main()
