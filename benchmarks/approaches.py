"""One table of several models' accuracy and speed. See docs/approaches.md.

python benchmarks/approaches.py corpus/gum-test.spacy corpora/gap/gap-validation.tsv --runs runs/approaches
"""

import argparse
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

from spacy_e2e_coref import metrics
from spacy_e2e_coref.cli.tune import tune
from spacy_e2e_coref.evaluation.comparison import compare, predict
from spacy_e2e_coref.evaluation.gap import gap_report
from spacy_e2e_coref.formats.gap import read_gap_examples
from spacy_e2e_coref.records import load_pipeline
from spacy_e2e_coref.training.corpus import load_documents


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path)
    parser.add_argument("gap", type=Path)
    parser.add_argument("--models", nargs="+", default=[], help="names or folders")
    parser.add_argument("--runs", type=Path, help="a folder of training runs, each with a model-best")
    parser.add_argument("--tune", type=Path, help="a dev corpus, to tune those runs on first")
    options = parser.parse_args()
    keys, gap_keys = load_documents(options.key), load_documents(options.gap)
    print("| Model | CoNLL F1 | GAP F1 | Words per CPU-second |\n|---|--:|--:|--:|")
    runs = sorted(options.runs.glob("*/model-best")) if options.runs else []
    for model in (*map(str, runs), *options.models):
        if options.tune and Path(model) in runs:
            with redirect_stdout(sys.stderr):
                tune(Path(model), options.tune)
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
