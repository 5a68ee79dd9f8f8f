from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from . import options
from .convert import report_losses

EXAMPLES_SHOWN = 3


def check(
    train: Annotated[Path, Argument(help="A corpus in any format that `convert` reads.")],
    dev: Annotated[Path | None, Argument(help="The corpus that training will be scored on.")] = None,
    max_width: Annotated[int, Option(min=1, help="The model's max_span_width.")] = 30,
    lang: options.Lang = "en",
) -> None:
    """Report a corpus's size and what training can't use. Fails if train and dev share a document."""
    import spacy

    from ..formats import Losses
    from ..training.corpus import load_documents
    from ..training.corpus_check import check_corpus, shared_documents

    losses = Losses()
    corpora = [(path, load_documents(path, losses)) for path in (train, dev) if path]
    report_losses(losses)
    for path, documents in corpora:
        result = check_corpus(documents, spacy.blank(lang), max_width)
        print(f"{path}: " + ", ".join(f"{count:,} {name}" for name, count in result.sizes.items()))
        for problem, mentions in result.problems.items():
            print(f"  {len(mentions):,} mentions are {problem}:", *mentions[:EXAMPLES_SHOWN], sep="\n    ")
    if dev and (shared := shared_documents(corpora[0][1], corpora[1][1])):
        pairs = (f"{name} = {other}" for name, other in shared)
        print(f"{len(shared)} documents are in both corpora, which would flatter the scores:", *pairs, sep="\n  ")
        raise Exit(1)
