"""Texts to predict on, as the command line and the Ray job read and write them."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .component import MAX_CHARACTERS, check_length, resolver_of
from .formats.errors import InputError
from .formats.text import decode, parse_json_object
from .models.catalogue import system_class
from .models.sources import find_source
from .nn.checkpoint import SETTINGS_FILE, Checkpoint
from .render.export import to_json

JSON_LINES_SUFFIXES = (".jsonl", ".ndjson", ".jsonlines")
MAX_BYTES = 12 * MAX_CHARACTERS  # JSON can spend twelve bytes on one character


@dataclass(frozen=True)
class Record:
    origin: str
    line: int | None  # None for a whole file of plain text
    text: str
    fields: dict[str, Any]


def load_pipeline(model: str, *, threshold: float = 0.0, singletons: bool = False) -> Language:
    """A blank pipeline for `model`, which is a name of bundled weights or a folder; or its own, if it needs that."""
    folder = find_source(model)
    checkpoint = Checkpoint({SETTINGS_FILE: (folder / SETTINGS_FILE).read_bytes()}, str(folder))  # weights come later
    kind = system_class(checkpoint)
    if kind.reads_plain_text or not (folder.parent / "config.cfg").exists():
        nlp = spacy.blank(checkpoint.settings(kind.settings_class).language)
        nlp.max_length = MAX_CHARACTERS
        nlp.add_pipe("e2e_coref", config={"model": {"source": model}, "threshold": threshold, "singletons": singletons})
    else:
        component = f"components.{folder.name}"
        nlp = spacy.load(
            folder.parent, config={f"{component}.threshold": threshold, f"{component}.singletons": singletons}
        )
    resolver_of(nlp).model.system.prepare()  # so that a bad model fails now and not on every text
    return nlp


def make_record(fields: dict[str, Any], field: str, origin: str, line: int | None) -> Record:
    if not isinstance(text := fields.get(field), str):
        found = f"is {type(text).__name__}, not text" if field in fields else "is missing; name another with --field"
        raise InputError(origin, line, f"the field {field!r} {found}")
    try:
        check_length(len(text))
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(origin, line, f"character {error.start} is half of a surrogate pair") from None
    except ValueError as error:
        raise InputError(origin, line, str(error)) from None
    return Record(origin, line, text, fields)


def parse_json_lines(lines: Iterable[bytes], field: str, origin: str) -> Iterator[Record | InputError]:
    """Yields errors in place of raising them, so that one bad record loses no other."""
    for number, line in enumerate((line for chunk in lines for line in chunk.splitlines()), 1):
        try:
            if (text := decode(line, origin, number)).strip():
                yield make_record(parse_json_object(text, origin, number), field, origin, number)
        except InputError as error:
            yield error


def with_clusters(fields: dict[str, Any], doc: Doc) -> dict[str, Any]:
    """A record's own `entities`, as from an entity recogniser, stay; ours then go under `coref_entities`."""
    result = to_json(doc)
    entities_field = "coref_entities" if "entities" in fields and "clusters" not in fields else "entities"
    return fields | {"clusters": result["clusters"], entities_field: result["entities"]}


def json_line(fields: dict[str, Any]) -> bytes:
    # Half a surrogate pair in another field goes back out as the escape that it came in as.
    return (json.dumps(fields, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
