"""The bracket notation for mentions that both CoNLL formats use."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ..document import Document, Mention
from .errors import InputError, Losses


class OpenMentions:
    """Pairs each closing bracket with the latest open one of its cluster."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._open: dict[str, list[tuple[int, int, list[str]]]] = defaultdict(list)

    def open(self, cluster: str, position: int, line: int, fields: Iterable[str] = ()) -> None:
        self._open[cluster].append((position, line, list(fields)))

    def close(self, cluster: str, line: int) -> tuple[int, list[str]]:
        if not self._open[cluster]:
            raise InputError(self._path, line, f"a mention of cluster {cluster} closes here but was never opened")
        position, _, fields = self._open[cluster].pop()
        return position, fields

    def check_closed(self) -> None:
        if unclosed := [(line, cluster) for cluster, stack in self._open.items() for _, line, _ in stack]:
            line, cluster = min(unclosed)
            raise InputError(self._path, line, f"a mention of cluster {cluster} opens here but is never closed")


def bracket_marks(document: Document, losses: Losses) -> list[list[tuple[str, int, Mention]]]:
    """For each token, its brackets in writing order: the kind ("(", "()" or ")"), cluster and mention."""
    firsts = {token.start: i for i, token in reversed(list(enumerate(document.tokens)))}
    lasts = {token.end: i for i, token in enumerate(document.tokens)}
    marks: list[list[tuple[int, int, str, int, Mention]]] = [[] for _ in document.tokens]
    for number, cluster in enumerate(document.clusters, 1):
        enclosing: list[int] = []
        for mention in sorted(cluster, key=lambda mention: (mention[0], -mention[1])):
            first, last = firsts[mention[0]], lasts[mention[1]]
            while enclosing and enclosing[-1] <= first and enclosing[-1] < last:
                enclosing.pop()
            if enclosing and enclosing[-1] < last:
                losses["mentions that cross another of their cluster, which brackets can't show"] += 1
            elif first == last:
                marks[first].append((2, 0, "()", number, mention))
            else:
                enclosing.append(last)
                marks[first].append((1, -last, "(", number, mention))
                marks[last].append((0, -first, ")", number, mention))
    return [[mark[2:] for mark in sorted(token_marks)] for token_marks in marks]
