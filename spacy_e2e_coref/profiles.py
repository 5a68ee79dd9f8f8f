"""What the words of a mention, or of a whole entity, say for certain about it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Profile:
    pronoun: int = 0
    names: frozenset[str] = frozenset()
    key: object = None

    def fits(self, other: "Profile") -> bool:
        return True

    def merged(self, other: "Profile") -> "Profile":
        return self
