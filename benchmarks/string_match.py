"""A trained model beside the baseline of linking mentions that are spelled alike. See docs/accuracy.md.

python benchmarks/string_match.py corpus/openboek-test.spacy runs/dutch/model-best
"""

import argparse
from collections import defaultdict
from pathlib import Path

from spacy_e2e_coref import metrics
from spacy_e2e_coref.document import Document, Mention
from spacy_e2e_coref.evaluation.comparison import predict
from spacy_e2e_coref.records import load_pipeline
from spacy_e2e_coref.training.corpus import load_documents


def by_spelling(document: Document) -> list[list[Mention]]:
    clusters = defaultdict(list)
    for start, end in sorted({mention for cluster in document.clusters for mention in cluster}):
        clusters[document.text[start:end].lower()].append((start, end))
    return list(clusters.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path)
    parser.add_argument("model")
    options = parser.parse_args()
    keys = load_documents(options.key)
    responses = list(predict(load_pipeline(options.model, singletons=True), keys))
    systems = {
        "model": [response.clusters for response in responses],
        "string match on the model's mentions": list(map(by_spelling, responses)),
        "string match on gold mentions": list(map(by_spelling, keys)),
    }
    for name, predicted in systems.items():
        for least, label in ((1, "with"), (2, "without")):
            tallies = (
                metrics.count(*([cluster for cluster in side if len(cluster) >= least] for side in (key.clusters, own)))
                for key, own in zip(keys, predicted, strict=True)
            )
            print(f"{name}, {label} singletons: {100 * metrics.score(tallies)['conll']['f']:.1f}")


if __name__ == "__main__":
    main()
