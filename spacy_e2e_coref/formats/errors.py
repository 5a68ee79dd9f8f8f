"""What readers and writers tell the user."""

from collections import Counter
from pathlib import Path

# Counts of what a format could not hold, by description.
Losses = Counter[str]


class InputError(ValueError):
    """A file that can't be read as it is."""

    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        super().__init__(f"{path}{'' if line is None else f', line {line}'}: {cause}")
