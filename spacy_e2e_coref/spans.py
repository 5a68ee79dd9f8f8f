"""Spans from character offsets."""

from spacy.tokens import Doc, Span


def covering_span(doc: Doc, start: int, end: int, label: str = "") -> Span:
    """The tokens that a stretch of characters touches."""
    span = doc.char_span(start, end, label=label, alignment_mode="expand")
    if span is None:
        raise ValueError(f"Characters {start} to {end} are not in a token of this Doc.")
    return span
