"""The accuracy figures that `e2e-coref evaluate` does not give. See docs/accuracy.md.

python benchmarks/accuracy.py CORPORA --model fast
"""

import argparse
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random

import torch
from spacy.tokens import Doc

from spacy_e2e_coref import metrics, resolve
from spacy_e2e_coref.calibration import calibration_error
from spacy_e2e_coref.component import resolver_of
from spacy_e2e_coref.document import Document, Mention
from spacy_e2e_coref.evaluation.comparison import predict
from spacy_e2e_coref.evaluation.verdicts import belongs, is_named_rightly
from spacy_e2e_coref.formats import Losses, read_corpus
from spacy_e2e_coref.language.english.spacing import natural_spacing
from spacy_e2e_coref.language.english.words import PARADIGMS
from spacy_e2e_coref.mention_index import require_index
from spacy_e2e_coref.records import load_pipeline
from spacy_e2e_coref.render.resolution import DEFAULT_THRESHOLD
from spacy_e2e_coref.training.augmentation import AUGMENTERS
from spacy_e2e_coref.training.recipes import gum
from spacy_e2e_coref.word_classes import Pronoun

THIRD_PERSON = {
    form
    for family in (Pronoun.MASCULINE, Pronoun.FEMININE, Pronoun.NEUTER, Pronoun.PLURAL)
    for form in PARADIGMS[family][:-1]  # reflexives are never replaced
}


class Benchmark:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.nlp = options, load_pipeline(options.model)
        self.documents = gum(options.corpora / "gum", Losses())[options.split]

    @cached_property
    def docs(self) -> list[Doc]:
        return list(self.nlp.pipe(document.text for document in self.documents))

    def f1(self, keys: Sequence[Document], *, speakers: bool = False) -> float:
        pairs = zip(keys, predict(self.nlp, keys, speakers=speakers), strict=True)
        return 100 * metrics.score(metrics.count(key.clusters, own.clusters) for key, own in pairs)["conll"]["f"]

    def calibration(self) -> None:
        pairs = zip(self.documents, map(require_index, self.docs), strict=True)
        scored = [(mention.score, is_right) for pair in pairs for mention, is_right in belongs(*pair)]
        print(f"expected calibration error: {calibration_error(*zip(*scored, strict=True)):.3f}")

    def replacements(self) -> None:
        for threshold in sorted({0.0, 0.5, 0.62, 0.8, 0.9, DEFAULT_THRESHOLD}):
            right = made = covered = replaceable = 0
            for document, doc in zip(self.documents, self.docs, strict=True):
                expected = _replaceable_pronouns(document)
                verdicts = {
                    m.start: is_right
                    for m, is_right in is_named_rightly(document, require_index(doc))
                    if _is_pronoun(document, m[:2])
                }
                replaced = {edit.start for edit in resolve(doc, threshold=threshold).edits} & verdicts.keys()
                right += sum(verdicts[start] for start in replaced)
                made += len(replaced)
                covered += len(replaced & expected)
                replaceable += len(expected)
            print(
                f"replacements at {threshold}{' (default)' * (threshold == DEFAULT_THRESHOLD)}: "
                f"{right / max(made, 1):.1%} of {made} right, covering {covered / replaceable:.1%} of {replaceable}"
            )

    def robustness(self) -> None:
        print(f"as written: {self.f1(self.documents):.1f}")
        for name in ("lower_case", "hard_wraps", "swap_names", "other_paragraph_breaks"):
            varied = [AUGMENTERS[name](document, Random(i)) for i, document in enumerate(self.documents)]
            print(f"{name}: {self.f1(varied):.1f}")

    def winobias(self) -> None:
        for path in sorted((self.options.corpora / "winobias").rglob("dev_type*_conll")):
            keys = list(map(natural_spacing, read_corpus(path, Losses())))
            right = sum(
                any(set(key.clusters[0]) <= set(cluster) for cluster in response.clusters)
                for key, response in zip(keys, predict(self.nlp, keys), strict=True)
            )
            print(f"WinoBias {path.stem}: {right / len(keys):.1%}")

    def decoding(self) -> None:
        system = resolver_of(self.nlp).model.system
        with_speakers = self.f1(self.documents, speakers=True)
        system.change_settings(decoding="best")
        print(
            f"with the corpus's speakers: {with_speakers:.1f}; each link decided alone: {self.f1(self.documents):.1f}"
        )
        system.change_settings(decoding="entities")

    def floats(self) -> None:
        """Compares with the run's own float weights, from before any rounding."""
        if self.options.state:
            int8, system = self.f1(self.documents), resolver_of(self.nlp).model.system
            weights = torch.load(self.options.state, weights_only=True)["weights"]
            system.network(for_training=False).load_state_dict(weights, strict=False)
            system.use_floats()
            print(f"int8: {int8:.2f}, fp32: {self.f1(self.documents):.2f}")


def _is_pronoun(document: Document, mention: Mention) -> bool:
    return document.text[slice(*mention)].lower() in THIRD_PERSON


def _replaceable_pronouns(document: Document) -> set[int]:
    """Where the third-person pronouns start that have a noun phrase to refer to."""
    nouns = [token.start for token in document.tokens if token.pos in ("NOUN", "PROPN")]
    named = (c for c in document.clusters if any(start <= noun < end for start, end in c for noun in nouns))
    return {mention[0] for cluster in named for mention in cluster if _is_pronoun(document, mention)}


def main() -> None:
    parts = ["calibration", "replacements", "robustness", "winobias", "decoding", "floats"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder with gum and winobias")
    parser.add_argument("--model", default="fast")
    parser.add_argument("--split", default="dev", choices=["dev", "test"])
    parser.add_argument("--state", type=Path, help="the training run's paths.resume file, to compare int8 with fp32")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    benchmark = Benchmark(options)
    for part in options.only:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
