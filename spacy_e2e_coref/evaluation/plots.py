"""An analysis as one self-contained HTML page."""

import html
import io
from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ..render.page import Page
from .analysis import Analysis, Shaded

_STYLE = "body{font:16px/1.7 system-ui;max-width:56em;margin:2em auto;padding:0 1em}svg{max-width:100%;height:auto}"


def analysis_page(analysis: Analysis) -> Page:
    figures = analysis.figures()
    widths = {"Kept spans that are phrases": figures["phrase_precision"], "Right head": figures["head_agreement"]}
    examples = (f"<li>{' = '.join(map(_shaded, cluster))}</li>" for cluster in analysis.examples)
    return Page(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Analysis</title><style>{_STYLE}</style>'
        f"<h2>Gold mentions that pruning keeps</h2>{_plot({'Recall': figures['mention_recall']}, 'Spans per word (λ)')}"
        f"<h2>Phrases and heads</h2>{_plot(widths, 'Span width in words')}"
        f"<h2>Predicted clusters, shaded by head attention</h2><ul>{''.join(examples)}</ul></html>"
    )


def _plot(lines: Mapping[str, Mapping[Any, float]], x_label: str) -> str:
    figure = Figure(figsize=(7, 3), layout="constrained")
    axes = figure.subplots()
    for label, points in lines.items():
        axes.plot(list(points), list(points.values()), marker="o", label=label, clip_on=False)
    axes.set(xlabel=x_label, ylim=(0, 1), xticks=list(next(iter(lines.values()))))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="lower center")
    figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _shaded(mention: Shaded) -> str:
    words = (
        f'<span style="background:rgba(255,140,0,{weight})">{html.escape(word)}</span>' for word, weight in mention
    )
    return f"[{' '.join(words)}]"
