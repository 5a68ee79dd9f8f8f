from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter

from .convert import report_losses


def prepare(
    corpus: Annotated[str, Argument(help="gum, litbank, tne, gap or openboek.")],
    source: Annotated[Path, Argument(exists=True, file_okay=False, help="A copy of the corpus's repository.")],
    output: Annotated[Path, Argument(help="A folder, which gets CORPUS-SPLIT.spacy for each split.")],
) -> None:
    """Split a public corpus for training, as the bundled models use it."""
    from ..formats import Losses, write_corpus
    from ..training.recipes import RECIPES

    if corpus not in RECIPES:
        raise BadParameter(f"choose one of {', '.join(RECIPES)}", param_hint="CORPUS")
    losses, recipe = Losses(), RECIPES[corpus]
    for split, documents in recipe.split(source, losses).items():
        if not documents:
            raise BadParameter(f"it has no documents of {corpus}'s {split} split", param_hint="SOURCE")
        write_corpus(documents, path := output / f"{corpus}-{split}.spacy", recipe.language, losses)
        print(f"{path}: {len(documents)} documents")
    report_losses(losses)
