"""A self-contained HTML page that shows a Doc's clusters."""

import html
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..formats.output import replacing
from .export import to_json

# For each mention, by "start,end": its words with their attention, and its candidates with their probabilities.
Explanations = dict[str, dict[str, list[list[float]]]]


@dataclass(frozen=True, repr=False)
class Page:
    html: str

    def save(self, path: str | Path) -> None:
        with replacing(Path(path)) as file:
            file.write(self.html.encode(errors="replace"))

    def __str__(self) -> str:
        return self.html

    def _repr_html_(self) -> str:
        """In a frame, so that the page's script and style can't touch the notebook's."""
        return (
            '<iframe title="Coreference" sandbox="allow-scripts" style="width:100%;height:32em;border:1px solid #ccc" '
            f'srcdoc="{html.escape(self.html)}"></iframe>'
        )


def visualize(doc: Doc, *, title: str = "Coreference", explanations: Explanations | None = None) -> Page:
    """`explanations`, from the component's `explain`, add head attention and candidate antecedents."""
    return render_page([page_data(doc, title, explanations)], title)


def page_data(doc: Doc, title: str, explanations: Explanations | None = None) -> dict[str, Any]:
    return to_json(doc) | {"title": title, "explanations": explanations}


def render_page(documents: Iterable[dict[str, Any]], title: str) -> Page:
    # Users' text reaches the page only as JSON without "<", and the script adds it only as text nodes.
    data = json.dumps(list(documents), separators=(",", ":")).replace("<", "\\u003c")
    before_title, before_data, rest = _template()
    return Page(before_title + html.escape(title) + before_data + data + rest)


@cache
def _template() -> list[str]:
    def read(extension: str) -> str:
        return Path(__file__).with_name(f"viewer.{extension}").read_text(encoding="utf-8")

    return read("html").replace("/*STYLE*/", read("css")).replace("/*SCRIPT*/", read("js")).split("@@")
