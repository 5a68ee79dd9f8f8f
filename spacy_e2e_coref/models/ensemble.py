"""An ensemble of trained span rankers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from ..nn.checkpoint import Checkpoint, ModelError, settings_file
from ..nn.ensemble import Ensemble
from ..nn.inference import Search
from ..nn.settings import EnsembleSettings
from ..nn.words import Floats, Words
from .features import Reading
from .lee2017 import BLOCK_WORDS, Lee2017System
from .sources import read_source
from .span_system import SpanSystem
from .system import Batch
from .transformer import TransformerSystem

_MEMBER_KINDS: dict[str, type[SpanSystem[Any]]] = {kind.name: kind for kind in (TransformerSystem, Lee2017System)}


class EnsembleSystem(SpanSystem[EnsembleSettings]):
    name, settings_class = "ensemble", EnsembleSettings
    members: Sequence[SpanSystem[Any]] = ()

    def initialize(self, samples: Sequence[Reading]) -> None:
        self._adopt(map(read_source, self.settings.members))
        first = self.members[0].settings
        tasks = set(first.side_tasks).intersection(*(member.settings.side_tasks for member in self.members))
        self.change_settings(
            trained=all(member.settings.trained for member in self.members),
            language=first.language,
            decoding=first.decoding,
            side_tasks=tuple(sorted(tasks)),
            dummy_score=float(np.mean([member.settings.dummy_score for member in self.members])),
        )

    def _adopt(self, checkpoints: Iterable[Checkpoint]) -> None:
        members = []
        for checkpoint in checkpoints:
            if checkpoint.system() not in _MEMBER_KINDS:
                raise ModelError(f"{checkpoint.origin} is no span ranker with its own encoder, as members must be.")
            members.append(_MEMBER_KINDS[checkpoint.system()].load(checkpoint))
        if len({(member.name, member.settings.language, member.max_span_width) for member in members}) != 1:
            raise ModelError("An ensemble needs members of one architecture, language and max_span_width.")
        self.members = members
        self._network = self.new_network()

    def new_network(self) -> Ensemble:
        return Ensemble([member.network() for member in self.members])

    @property
    def search(self) -> Search:
        return self.members[0].search

    def words(self, reading: Reading) -> Words:
        return self.members[0].words(reading)

    def word_vectors(self, reading: Reading) -> Iterator[Floats]:
        streams = []
        for member in self.members:  # each has its own word pieces and windows
            own = member.reader(reading.doc.lang_).read(reading.doc)
            streams.append(_in_blocks(member.word_vectors(own or reading)))
        return (np.concatenate(blocks, axis=1) for blocks in zip(*streams, strict=True))

    def loss(self, batch: Batch) -> Tensor:
        raise ModelError("An ensemble can't be trained. Train each of its members with another seed.")

    def to_device(self, device: torch.device) -> None:
        super().to_device(device)
        for member in self.members:
            member.to_device(device)

    def to_files(self) -> dict[str, bytes]:
        self.network()
        return settings_file(self.name, self.settings) | {
            f"member-{number}.{name}": content
            for number, member in enumerate(self.members)
            for name, content in member.to_files().items()
        }

    @classmethod
    def load(cls, checkpoint: Checkpoint) -> Self:
        def member(number: int) -> Checkpoint:
            prefix = f"member-{number}."
            files = {
                name.removeprefix(prefix): data for name, data in checkpoint.files.items() if name.startswith(prefix)
            }
            return replace(checkpoint, files=files, origin=f"Member {number} of {checkpoint.origin}")

        system = cls(checkpoint.settings(EnsembleSettings))
        system._adopt(map(member, range(len(system.settings.members))))
        return system


def _in_blocks(stream: Iterable[Floats]) -> Iterator[Floats]:
    rest: list[Floats] = []
    for block in stream:
        waiting = np.concatenate([*rest, block])
        *whole, last = np.split(waiting, range(BLOCK_WORDS, len(waiting), BLOCK_WORDS))
        yield from whole
        rest = [last]
    yield from rest
