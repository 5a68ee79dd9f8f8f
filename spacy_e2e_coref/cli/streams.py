"""Texts in and results out, for the commands that predict."""

import sys
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

import typer
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..formats import InputError, visible_files
from ..formats.output import check_not_an_input, replacing
from ..formats.text import decode
from ..records import JSON_LINES_SUFFIXES, MAX_BYTES, Record, make_record, parse_json_lines

STANDARD_STREAM = Path("-")
TEXT_SUFFIXES = (".txt", ".text", ".md", ".rst")


class Texts:
    """Reports each unreadable file or record as it goes, and carries on with the rest."""

    def __init__(self, inputs: list[Path] | None, field: str, json_lines: bool) -> None:
        self.field, self.json_lines, self.failures = field, json_lines, 0
        self.files: dict[Path, Path] = {}  # each with its name inside an output folder
        for path in inputs or [STANDARD_STREAM]:
            self.files |= self._in_folder(path) if path.is_dir() else {path: Path(path.name)}

    def _in_folder(self, folder: Path) -> dict[Path, Path]:
        found = visible_files(folder)
        files = [file for file in found if file.suffix.lower() in TEXT_SUFFIXES + JSON_LINES_SUFFIXES]
        if not files:
            self._report(InputError(folder, None, f"no file ends in {', '.join(TEXT_SUFFIXES + JSON_LINES_SUFFIXES)}"))
        for suffix, count in Counter(file.suffix for file in set(found) - set(files)).items():
            print(
                f"{folder}: left out {count} files ending in {suffix!r}; name them to read them as text",
                file=sys.stderr,
            )
        return {file: file.relative_to(folder) for file in files}

    def docs(self, nlp: Language, files: list[Path] | None = None) -> Iterator[tuple[Doc, Record]]:
        waiting: deque[Record] = deque()

        def texts() -> Iterator[str]:
            for file in files or self.files:
                for record in self.records(file):
                    waiting.append(record)
                    yield record.text

        with tqdm(unit=" tokens", unit_scale=True, disable=None, delay=1, leave=False) as progress:
            for doc in nlp.pipe(texts()):
                progress.update(len(doc))
                yield doc, waiting.popleft()

    def records(self, file: Path) -> Iterator[Record]:
        origin = "standard input" if file == STANDARD_STREAM else str(file)
        try:
            with nullcontext(sys.stdin.buffer) if file == STANDARD_STREAM else file.open("rb") as stream:
                if self.json_lines or file.suffix.lower() in JSON_LINES_SUFFIXES:
                    for item in parse_json_lines(stream, self.field, origin):
                        if isinstance(item, Record):
                            yield item
                        else:
                            self._report(item)
                elif len(data := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
                    raise InputError(origin, None, f"a text may have at most {MAX_BYTES:,} bytes; split it")
                else:
                    yield make_record({"id": str(file), "text": decode(data, origin)}, "text", origin, None)
        except InputError as error:
            self._report(error)
        except OSError as error:
            self._report(InputError(origin, None, error.strerror or str(error)))

    def _report(self, error: InputError) -> None:
        self.failures += 1
        tqdm.write(f"e2e-coref: {error}", file=sys.stderr)

    def output(self, path: Path | None) -> AbstractContextManager[BinaryIO]:
        if path is None or path == STANDARD_STREAM:
            return nullcontext(sys.stdout.buffer)
        check_not_an_input(path, self.files)
        return self._unless_all_failed(path)

    @contextmanager
    def _unless_all_failed(self, path: Path) -> Iterator[BinaryIO]:
        """A mistyped input must not wipe out an earlier result."""
        earlier = self.failures
        with suppress(_NothingReadError), replacing(path) as output:
            yield output
            if self.failures > earlier and output.seekable() and not output.tell():
                raise _NothingReadError

    def finish(self) -> None:
        if self.failures:
            raise typer.Exit(1)


class _NothingReadError(Exception):
    pass
