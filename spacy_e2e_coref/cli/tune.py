from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option


def tune(
    model: Annotated[Path, Argument(exists=True, file_okay=False, help="A trained pipeline; its settings change.")],
    dev: Annotated[Path, Argument(help="Labelled documents that it was not trained on.")],
    bundle: Annotated[Path | None, Option(help="Also copy the model alone to this folder.")] = None,
    state: Annotated[
        Path | None, Option(help="With the run's paths.resume file, the copy holds only adapters.")
    ] = None,
    window: Annotated[int | None, Option(help="From now on, encode this many word pieces at once.")] = None,
    context: Annotated[int | None, Option(help="Repeat this many of them from the window before.")] = None,
) -> None:
    """Choose how readily a trained model links, and calibrate its probabilities."""
    import torch

    from ..component import resolver_of
    from ..document import labels_singletons
    from ..formats.output import write_files
    from ..models.adapters import adapter_files
    from ..models.sources import find_source
    from ..models.transformer import TransformerSystem, change_encoder
    from ..nn.checkpoint import SETTINGS_FILE
    from ..records import load_pipeline
    from ..training import tuning
    from ..training.corpus import load_documents

    if state and not bundle:
        raise BadParameter("it needs --bundle", param_hint="--state")
    source = str(model.absolute())
    nlp, documents = load_pipeline(source), load_documents(dev)
    system = resolver_of(nlp).model.system
    encoder = system.settings.encoder if isinstance(system, TransformerSystem) else None
    if state and not (encoder and encoder.adapter_rank):
        raise BadParameter("this model has no adapters", param_hint="--state")
    if changes := {name: size for name, size in (("window", window), ("context", context)) if size is not None}:
        change_encoder(system, changes)
    f1 = tuning.tune(nlp, documents, singletons=labels_singletons(documents))
    settings, files = system.settings, resolver_of(nlp).model.to_files()
    write_files({SETTINGS_FILE: files[SETTINGS_FILE]}, find_source(source))
    if bundle and state:
        files |= adapter_files(settings.encoder.name, torch.load(state, weights_only=True)["weights"])
    if bundle:
        write_files(files, bundle)
    print(f"CoNLL F1 {100 * f1:.1f} with a dummy score of {settings.dummy_score}")
