"""Make networks with the transformers library, which is slow to import and which prediction does not need."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import logging

from .encoder import TransformerEncoder
from .narrowing import narrow_feedforward
from .settings import TransformerSettings
from .span_ranker import TransformerSpanRanker

NARROWING_PIECES = 12_000
# Dropping attention weights rules out torch's fused attention, and makes training on a CPU much slower.
_ATTENTION_DROPOUTS = ("attention_probs_dropout_prob", "attention_dropout")


def new_network(
    settings: TransformerSettings, sample_texts: Sequence[str] = ()
) -> tuple[TransformerSpanRanker, TransformerSettings, Tokenizer]:
    """A pretrained encoder under an untrained head, and the settings with its architecture filled in."""
    encoder = settings.encoder
    with _quiet():
        config = AutoConfig.from_pretrained(encoder.name, trust_remote_code=False)
        config.update({name: 0.0 for name in _ATTENTION_DROPOUTS if hasattr(config, name)})
        if encoder.layers:
            config.num_hidden_layers = min(encoder.layers, config.num_hidden_layers)
            if getattr(config, "layer_types", None):
                config.layer_types = config.layer_types[: encoder.layers]
        transformer = AutoModel.from_pretrained(encoder.name, config=config, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(encoder.name, trust_remote_code=False).backend_tokenizer
    tokenizer.no_truncation()
    tokenizer.no_padding()
    if encoder.feedforward:
        samples = [torch.tensor([tokenizer.encode(text).ids[: encoder.window]]) for text in sample_texts]
        enough = torch.tensor([sample.numel() for sample in samples]).cumsum(0) <= NARROWING_PIECES
        narrow_feedforward(transformer, encoder.feedforward, samples[: int(enough.sum())])
    architecture = transformer.config.to_diff_dict()
    settings = replace(settings, encoder=replace(encoder, architecture=architecture))
    settings.encoder.check_window()
    return (
        TransformerSpanRanker(TransformerEncoder(transformer, encoder.adapter_rank), settings.head),
        settings,
        tokenizer,
    )


def empty_network(settings: TransformerSettings, attention: str | None = None) -> TransformerSpanRanker:
    """The same shape with random weights, from the settings alone. The caller's random state is left as it was."""
    with _quiet(), torch.random.fork_rng(devices=[]):
        config = AutoConfig.for_model(**settings.encoder.architecture)
        transformer = AutoModel.from_config(config, attn_implementation=attention, trust_remote_code=False)
        return TransformerSpanRanker(TransformerEncoder(transformer, settings.encoder.adapter_rank), settings.head)


@contextmanager
def _quiet() -> Iterator[None]:
    """Layers are left out on purpose, which transformers would report at length."""
    verbosity, shows_progress = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if shows_progress:
            logging.enable_progress_bar()
