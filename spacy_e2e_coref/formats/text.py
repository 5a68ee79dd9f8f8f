"""Files are UTF-8, with or without a byte order mark."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .errors import InputError


def decode(data: bytes, path: Path | str, first_line: int = 1) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + data.count(b"\n", 0, error.start)
        raise InputError(path, line, "this is not UTF-8 text; save the file as UTF-8") from None
    if "\0" in text:
        line = first_line + text.count("\n", 0, text.index("\0"))
        raise InputError(path, line, "this holds NUL bytes, as binary and UTF-16 files do; save the file as UTF-8")
    return text


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    # Bytes split only at CR and LF, where text would also split at U+2028 inside a token.
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        yield number, decode(line, path, number)


def parse_json_object(line: str, path: Path | str, number: int) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        cause = f"this is not JSON ({error.msg} at column {error.colno}); each line must hold one whole object"
        raise InputError(path, number, cause) from None
    except (RecursionError, ValueError):
        raise InputError(path, number, "this JSON is nested too deeply or has an enormous number") from None
    if not isinstance(value, dict):
        raise InputError(path, number, f"each line must hold one JSON object, not a {type(value).__name__}")
    return value
