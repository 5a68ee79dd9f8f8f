"""One table of several models' accuracy and speed. See docs/approaches.md.

python benchmarks/approaches.py corpus/gum-test.spacy corpora/gap/gap-validation.tsv fast runs/lee2017-0/model-best
"""

import argparse
import time
from pathlib import Path

from spacy_e2e_coref import metrics
from spacy_e2e_coref.evaluation.comparison import compare, predict
from spacy_e2e_coref.evaluation.gap import gap_report
from spacy_e2e_coref.formats.gap import read_gap_examples
from spacy_e2e_coref.records import load_pipeline
from spacy_e2e_coref.training.corpus import load_documents


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path)
    parser.add_argument("gap", type=Path)
    parser.add_argument("models", nargs="+")
    options = parser.parse_args()
    keys, gap_keys = load_documents(options.key), load_documents(options.gap)
    print("| Model | CoNLL F1 | GAP F1 | Words per CPU-second |\n|---|--:|--:|--:|")
    for model in options.models:
        nlp = load_pipeline(model)
        started = time.process_time()
        responses = list(predict(nlp, keys))
        speed = sum(len(key.text.split()) for key in keys) / (time.process_time() - started)
        comparisons = (compare(*pair, singletons=False) for pair in zip(keys, responses, strict=True))
        conll = metrics.score(metrics.count(both.key.clusters, both.response) for both in comparisons)["conll"]["f"]
        gap = gap_report(read_gap_examples(options.gap), (own.clusters for own in predict(nlp, gap_keys)))
        print(f"| {model} | {100 * conll:.1f} | {100 * gap['gap']['overall']['f']:.1f} | {speed:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
