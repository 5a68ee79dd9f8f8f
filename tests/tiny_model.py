"""A random encoder small enough to train in a test, with no network."""

import torch
from conftest import ROOT, TEXT
from spacy.util import load_config, load_model_from_config
from transformers import BertConfig, BertModel, BertTokenizer

from spacy_e2e_coref.document import Document

DOCUMENT = Document("tiny", TEXT, [[(0, 11), (27, 30)], [(17, 25), (38, 40)]])
CLUSTERS = [["Maria Okoye", "She"], ["a bakery", "it"]]


def save_tiny_encoder(folder):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *dict.fromkeys(TEXT.lower().replace(".", " . ").split())]
    BertTokenizer(vocab={word: i for i, word in enumerate(words)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
    )
    BertModel(config).save_pretrained(folder)


def tiny_overrides(folder, **encoder):
    model = "components.e2e_coref.model"
    encoder = {"name": str(folder), "layers": 1, "feedforward": None, "window": 64, "context": 4, **encoder}
    head = {"mention_size": 16, "span_size": 16, "pair_size": 16}
    return {
        f"{model}.{part}.{key}": value
        for part, values in (("encoder", encoder), ("head", head))
        for key, value in values.items()
    }


def tiny_pipeline(folder, **encoder):
    config = load_config(ROOT / "configs/fast.cfg", overrides=tiny_overrides(folder, **encoder), interpolate=True)
    return load_model_from_config(config, auto_fill=True)
