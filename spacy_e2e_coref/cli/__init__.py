"""The `e2e-coref` command."""

import os
import sys

import typer

from . import analyse, batch, check, convert, evaluate, fetch, label, predict, prepare, resolve, tune, visualize

app = typer.Typer(help="Coreference resolution for spaCy.", no_args_is_help=True, add_completion=False)
for command in (
    predict.predict,
    resolve.resolve,
    visualize.visualize,
    batch.batch,
    convert.convert,
    check.check,
    evaluate.evaluate,
    analyse.analyse,
    tune.tune,
    label.label,
    fetch.fetch,
    prepare.prepare,
):
    app.command()(command)


def main() -> None:
    try:
        app()
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (OSError, ValueError) as error:
        sys.exit(f"e2e-coref: {error}")
