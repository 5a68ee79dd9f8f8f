"""Write a file whole or not at all."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from .errors import InputError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    if path.is_dir():
        raise InputError(path, None, "the output must be a file, but this is a folder")
    if path.exists() and not path.is_file():  # a device or pipe, such as /dev/stdout
        with path.open("wb") as output:
            yield output
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with unfinished.open("wb") as output:
            if path.exists():
                unfinished.chmod(path.stat().st_mode)  # a private file stays private
            yield output
        unfinished.replace(path)
    except OSError as error:
        if error.errno in _NO_ROOM:
            error.filename = error.filename or str(path)
        raise
    finally:
        unfinished.unlink(missing_ok=True)


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """None replaces an earlier file until all are written."""
    with ExitStack() as stack:
        for name, content in files.items():
            output = stack.enter_context(replacing(folder / name))
            output.write(content)
            output.flush()


def check_not_an_input(output: Path, inputs: Iterable[Path]) -> None:
    if output.is_file() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(output, None, "this is also an input; choose another name for the output")
