import sys
from importlib.util import find_spec
from typing import Annotated

from typer import Argument, Exit, Option

from . import options


def batch(
    source: Annotated[str, Argument(help="A JSON lines or Parquet file, or a folder of either; a path or a URI.")],
    output: Annotated[str, Argument(help="A new folder.")],
    workers: Annotated[int | None, Option(min=1, help="How many pipelines. By default one for each core.")] = None,
    model: options.Model = "fast",
    threshold: options.Threshold = 0.0,
    singletons: options.Singletons = False,
    field: options.Field = "text",
) -> None:
    """Add clusters to a corpus with Ray Data, on this machine or on the cluster at RAY_ADDRESS."""
    if not find_spec("ray"):
        sys.exit('e2e-coref: this command needs Ray. In a clone of the project, run: pip install ".[ray]"')
    from ..ray_job import resolve_corpus

    summary = resolve_corpus(
        source, output, field=field, workers=workers, model=model, threshold=threshold, singletons=singletons
    )
    for error in summary.errors:
        print(f"e2e-coref: {error}", file=sys.stderr)
    print(f"Wrote {summary.records} records to {output}; {summary.failures} have a coref_error.", file=sys.stderr)
    raise Exit(1 if summary.failures else 0)
