from . import options


def predict(
    inputs: options.Inputs = None,
    output: options.Output = None,
    model: options.Model = "fast",
    threshold: options.Threshold = 0.0,
    singletons: options.Singletons = False,
    field: options.Field = "text",
    json_lines: options.JsonLines = False,
) -> None:
    """Write a JSON line for each text, with its clusters as character offsets."""
    from ..records import json_line, load_pipeline, with_clusters
    from .streams import Texts

    texts = Texts(inputs, field, json_lines)
    with texts.output(output) as stream:
        for doc, record in texts.docs(load_pipeline(model, threshold=threshold, singletons=singletons)):
            stream.write(json_line(with_clusters(record.fields, doc)))
            stream.flush()
    texts.finish()
