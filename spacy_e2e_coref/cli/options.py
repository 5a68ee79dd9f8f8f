"""Options that several commands share. Commands import the rest when they run, so that --help is quick."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Inputs = Annotated[
    list[Path] | None,
    Argument(help="Text files, .jsonl files or folders of them. Reads standard input if there are none, or for -."),
]
Model = Annotated[str, Option(help='"fast", "accurate", or the folder of a trained model or pipeline.')]
Field = Annotated[str, Option(help="The field of a record that holds its text.")]
JsonLines = Annotated[bool, Option("--jsonl", help="Read standard input, or a file of any name, as JSON lines.")]
Threshold = Annotated[float, Option(min=0, max=1, help="The least probability of a link.")]
Singletons = Annotated[bool, Option("--singletons", help="Keep entities that are mentioned only once.")]
Output = Annotated[Path | None, Option("--output", "-o", help="A file, in place of standard output.")]
Lang = Annotated[str, Option(help="The language, for tokenizing text that comes without tokens.")]
