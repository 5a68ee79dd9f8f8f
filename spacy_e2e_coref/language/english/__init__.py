"""English."""

from .words import ENGLISH

__all__ = ["ENGLISH"]
