"""Fixed word vectors, which a pipeline keeps in its vocabulary and not in the model."""

from collections.abc import Sequence

import numpy as np
from spacy.vocab import Vocab

from ..nn.checkpoint import ModelError
from ..nn.words import Floats
from .features import Reading


def vectors_shape(samples: Sequence[Reading]) -> tuple[int, int]:
    if not samples or not samples[0].doc.vocab.vectors_length:
        raise ModelError(
            "This e2e_coref model needs examples and word vectors to initialize. "
            "Name a pipeline that has vectors, such as en_core_web_md, under [initialize] vectors."
        )
    return samples[0].doc.vocab.vectors.shape


def word_vectors(vocab: Vocab, words: Sequence[str], shape: tuple[int, int]) -> Floats:
    """[words, size], with zeros for unknown words. `shape` is that of the table which the model was trained with."""
    vectors = np.zeros((len(words), shape[1]), np.float32)
    if not shape[1]:
        return vectors
    if vocab.vectors.shape != shape:
        raise ModelError("This e2e_coref model needs the vectors that it was trained with. Use spacy.load() on it.")
    for row, word in enumerate(words):
        vector = vocab.get_vector(word if vocab.has_vector(word) else word.lower())
        vectors[row] = vector.get() if hasattr(vector, "get") else vector  # on a GPU, it is CuPy's
    return vectors
