import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options


def analyse(
    corpus: Annotated[Path, Argument(help="Labelled documents, best with phrases and their heads, as GUM has.")],
    output: Annotated[Path, Option("--output", "-o", help="The HTML page to write.")],
    model: options.Model = "fast",
) -> None:
    """Plot what a span ranker's pruning keeps and which heads it finds. The figures are printed as JSON."""
    if not find_spec("matplotlib"):
        raise ValueError('the plots need matplotlib. In a clone of the project, run: pip install ".[plots]"')
    from ..evaluation import analysis
    from ..evaluation.plots import analysis_page
    from ..formats.output import check_not_an_input
    from ..records import load_pipeline
    from ..training.corpus import load_documents

    check_not_an_input(output, [corpus])
    result = analysis.analyse(load_pipeline(model), load_documents(corpus))
    analysis_page(result).save(output)
    print(json.dumps(result.figures()))
