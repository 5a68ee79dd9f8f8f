import re
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from . import options

PASSAGES_PER_FILE = 50


def label(
    inputs: options.Inputs = None,
    *,
    output: Annotated[Path, Option("--output", "-o", help="A folder. Give the same one again to go on after a stop.")],
    model: options.Model = "accurate",
    words: Annotated[int | None, Option(min=1, help="Stop after this many, drawn from each file in turn.")] = None,
    matching: Annotated[str, Option(help="Label only passages in which this regular expression occurs.")] = "",
    field: options.Field = "text",
    json_lines: options.JsonLines = False,
) -> None:
    """Label passages of plain text with a teacher model, as a corpus that a faster model can train on."""
    from spacy.util import minibatch
    from tqdm import tqdm

    from ..document import Document
    from ..formats import InputError, Losses, read_corpus, write_corpus
    from ..records import load_pipeline
    from ..training.distillation import as_labelled, choose_passages
    from .streams import Texts

    try:
        pattern = re.compile(matching)
    except re.error as error:
        raise BadParameter(str(error), param_hint="--matching") from error
    texts = Texts(inputs, field, json_lines)
    sources = ([Document(f"{file.name}:{r.line or 1}", r.text) for r in texts.records(file)] for file in texts.files)
    batches = list(minibatch(choose_passages(sources, words, pattern), PASSAGES_PER_FILE))
    if not batches and not texts.failures:
        raise ValueError(f"no passage matches {matching}" if matching else "there is no text to label")
    nlp = load_pipeline(model, singletons=True)
    for number, passages in enumerate(tqdm(batches, unit=" files", disable=None)):
        if (path := output / f"{number:06}.jsonl").exists():
            done = [document.text for document in read_corpus(path, Losses())]
            if done != [passage.text for passage in passages[: len(done)]]:
                raise InputError(path, None, "this was labelled from other text; choose a new folder")
            if len(done) == len(passages):
                continue
        docs = nlp.pipe(passage.text for passage in passages)
        labelled = (as_labelled(doc, passage.name) for doc, passage in zip(docs, passages, strict=True))
        write_corpus(labelled, path, nlp.lang or "xx", Losses())
    texts.finish()
