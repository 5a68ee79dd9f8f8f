from typing import Annotated

from typer import Option

from . import options


def visualize(
    inputs: options.Inputs = None,
    output: options.Output = None,
    explain: Annotated[bool, Option("--explain", help="Show head attention and candidate antecedents.")] = False,
    model: options.Model = "fast",
    threshold: options.Threshold = 0.0,
    singletons: options.Singletons = False,
    field: options.Field = "text",
    json_lines: options.JsonLines = False,
) -> None:
    """Write one self-contained HTML page that shows the clusters of the texts."""
    from ..component import resolver_of
    from ..records import load_pipeline
    from ..render.page import page_data, render_page
    from .streams import Texts

    texts = Texts(inputs, field, json_lines)
    with texts.output(output) as stream:
        nlp = load_pipeline(model, threshold=threshold, singletons=singletons)
        documents = []
        for doc, record in texts.docs(nlp):
            title = record.origin if record.line is None else str(record.fields.get("id", f"line {record.line}"))
            explanations = resolver_of(nlp).explain(doc) if explain else None
            documents.append(page_data(doc, title, explanations))
        if documents or not texts.failures:
            page = render_page(documents, documents[0]["title"] if len(documents) == 1 else "Coreference")
            stream.write(page.html.encode(errors="replace"))
    texts.finish()
