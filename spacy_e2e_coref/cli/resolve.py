from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option

from . import options

_OUTPUT_HELP = "A file for one input, or a folder for several, in place of standard output."


def resolve(
    inputs: options.Inputs = None,
    output: Annotated[Path | None, Option("--output", "-o", help=_OUTPUT_HELP)] = None,
    model: options.Model = "fast",
    threshold: Annotated[float | None, Option(min=0, max=1, help="The least probability of a replacement.")] = None,
    noun_phrases: Annotated[bool, Option("--noun-phrases", help="Replace descriptions with names too.")] = False,
    speakers: Annotated[bool, Option("--speakers", help='Replace "I" and "you" too.')] = False,
    edits: Annotated[bool, Option("--edits", help="Write JSON lines that list each replacement.")] = False,
    field: options.Field = "text",
    json_lines: options.JsonLines = False,
) -> None:
    """Replace pronouns with what they refer to. Text gives text; a JSON record gains the field `resolved`."""
    from ..formats import InputError
    from ..formats.output import check_not_an_input
    from ..records import json_line, load_pipeline
    from ..render import resolution
    from .streams import STANDARD_STREAM, Texts

    texts = Texts(inputs, field, json_lines)
    targets: dict[Path | None, list[Path]] = {output: list(texts.files)}
    has_several = len(texts.files) > 1 or any(path.is_dir() for path in inputs or ())
    if output and output != STANDARD_STREAM and (has_several or output.is_dir()):
        targets = {}
        for file, name in texts.files.items():
            target = output / (f"{name}.jsonl" if edits and name.suffix != ".jsonl" else name)
            if targets.setdefault(target, [file]) != [file]:
                raise InputError(file, None, f"another input would also be written to {target}")
            check_not_an_input(target, texts.files)
    nlp = load_pipeline(model)
    least = resolution.DEFAULT_THRESHOLD if threshold is None else threshold
    for path, files in targets.items():
        with texts.output(path) as stream:
            for doc, record in texts.docs(nlp, files):
                result = resolution.resolve(doc, threshold=least, noun_phrases=noun_phrases, speakers=speakers)
                if edits or record.line is not None:
                    listed = {"edits": list(map(asdict, result.edits))} if edits else {}
                    stream.write(json_line(record.fields | {"resolved": result.text} | listed))
                else:
                    stream.write(result.text.encode() + b"\n" * (len(files) > 1 and not result.text.endswith("\n")))
                stream.flush()
    texts.finish()
