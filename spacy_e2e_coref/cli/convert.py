import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument

from . import options


def convert(
    source: Annotated[
        Path, Argument(help="A .conll, .conllu, .jsonl, .jsonlines, .spacy or GAP .tsv file, or a folder.")
    ],
    output: Annotated[Path, Argument(help="A .conll, .conllu, .jsonl, .jsonlines or .spacy file.")],
    lang: options.Lang = "en",
) -> None:
    """Convert a corpus to the format that the output's extension names, and say what that format can't hold."""
    from ..formats import Losses, corpus_files, read_corpus, write_corpus
    from ..formats.output import check_not_an_input

    losses = Losses()
    check_not_an_input(output, corpus_files(source)[0])
    write_corpus(read_corpus(source, losses), output, lang, losses)
    report_losses(losses)


def report_losses(losses: Counter[str]) -> None:
    for description, count in sorted((+losses).items()):
        print(f"Not carried over: {count} × {description}", file=sys.stderr)
