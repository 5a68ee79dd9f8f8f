"""The 2017 model's word vectors: fixed vectors and a character CNN, read by a BiLSTM."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .layers import HeadDropout
from .settings import Lee2017Settings

CHARACTERS, CHARACTERS_PER_WORD = 512, 20  # code points share the ids 1 to 511, and 0 pads a word
CHARACTER_SIZE, FILTER_WIDTHS, FILTERS = 8, (3, 4, 5), 50


class CharacterCnn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Embedding(CHARACTERS, CHARACTER_SIZE)
        self.filters = nn.ModuleList(nn.Conv1d(CHARACTER_SIZE, FILTERS, width) for width in FILTER_WIDTHS)
        nn.init.normal_(self.table.weight, std=0.2)

    def forward(self, characters: Tensor) -> Tensor:
        """From [words, characters] to [words, filters]."""
        embedded = self.table(characters).transpose(1, 2)
        return torch.cat([convolve(embedded).max(2).values.relu() for convolve in self.filters], dim=1)


class CoupledBiLstm(nn.Module):
    """The forget gate is one minus the input gate, and a dropout mask lasts a sentence. torch's LSTM has neither."""

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.project = nn.Linear(input_size, 2 * 3 * size)
        self.recurrent = nn.Parameter(torch.empty(2, size, 3 * size))
        self.initial = nn.Parameter(torch.zeros(2, 2, 1, size))  # hidden state and cell, for each direction
        self.dropout = HeadDropout()
        for gate in (*self.project.weight.data.split(size), *self.recurrent.data.flatten(0, 1).split(size)):
            gate.copy_(nn.init.orthogonal_(torch.empty_like(gate)))

    def forward(self, words: Tensor, lengths: list[int]) -> Tensor:
        """From [words, input size], in sentences of these lengths, to [words, 2 * size]."""
        forwards, backwards = (half.split(lengths) for half in self.project(words).chunk(2, dim=1))
        steps = torch.stack([pad_sequence(list(forwards)), pad_sequence([s.flip(0) for s in backwards])], dim=1)
        hidden, cell = self.initial.expand(-1, -1, len(lengths), -1)  # [directions, sentences, size]
        mask, outputs = self.dropout(torch.ones_like(hidden)), []
        for step in steps:
            enter, candidate, leave = torch.baddbmm(step, hidden * mask, self.recurrent).chunk(3, dim=2)
            cell = cell + enter.sigmoid() * (candidate.tanh() - cell)
            hidden = cell.tanh() * leave.sigmoid()
            outputs.append(hidden)
        sentences = zip(torch.stack(outputs).unbind(2), lengths, strict=True)  # [steps, directions, size] each
        return torch.cat([torch.cat([own[:n, 0], own[:n, 1].flip(0)], dim=1) for own, n in sentences])


class WordEncoder(nn.Module):
    def __init__(self, settings: Lee2017Settings) -> None:
        super().__init__()
        self.characters = CharacterCnn() if settings.characters else None
        self.input_size = settings.vectors_shape[1] + settings.characters * len(FILTER_WIDTHS) * FILTERS
        self.lexical_dropout = nn.Dropout(settings.lexical_dropout)
        self.lstm = CoupledBiLstm(self.input_size, settings.lstm_size)
        self.dropout = HeadDropout()

    def forward(self, vectors: Tensor, characters: Tensor, lengths: list[int]) -> Tensor:
        """Each word's LSTM outputs and then its inputs, which the soft head averages: [words, size]."""
        parts = [nn.functional.normalize(vectors, dim=1), *([self.characters(characters)] if self.characters else [])]
        inputs = self.lexical_dropout(torch.cat(parts, dim=1))
        return torch.cat([self.dropout(self.lstm(inputs, lengths)), inputs], dim=1)
