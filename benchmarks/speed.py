"""Time the component beside F-coref, in one run on the same texts and cores. See docs/speed.md.

python benchmarks/speed.py CORPORA --peer-python PEER/bin/python
"""

import argparse
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import spacy
import torch
from spacy.language import Language

from spacy_e2e_coref import resolve, to_json, visualize
from spacy_e2e_coref.formats import Losses
from spacy_e2e_coref.records import load_pipeline
from spacy_e2e_coref.training.recipes import gum

ROUNDS = 3
GENRES = ("wikipedia", "fairytaleqa", "sotu", "squality-stories", "qmsum-ami", "topical-chat")


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def wall_seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def word_count(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def first_words(text: str, count: int) -> str:
    return text[: len(text) - len(text.split(maxsplit=count)[-1])] if len(text.split()) > count else text


def drain(nlp: Language, texts: list[str], **options: int) -> None:
    for _ in nlp.pipe(texts, **options):
        pass


class Benchmark:
    def __init__(self, corpora: Path, model: str, peer_python: str | None, seed: int) -> None:
        self.corpora, self.model, self.peer_python = corpora, model, peer_python
        self.random = random.Random(seed)
        self.novel = (corpora / "novels/original/145_middlemarch.txt").read_text(encoding="utf-8")
        self.raw = {
            genre: [
                json.loads(line)["text"] for line in (corpora / f"raw-text/{genre}.jsonl").read_bytes().splitlines()
            ]
            for genre in GENRES
        }

    def pipeline(self) -> Language:
        nlp = load_pipeline(self.model)
        nlp("She warms it up.")
        return nlp

    def documents(self, per_genre: int) -> list[str]:
        return [first_words(text, 1000) for texts in self.raw.values() for text in self.random.sample(texts, per_genre)]

    def snippets(self, words: int, per_genre: int) -> list[str]:
        return [" ".join(text.split()[20 : 20 + words]) for text in self.documents(per_genre)]

    def peer(self) -> None:
        """Rounds alternate between the two systems. Each of ours has a new pipeline, so no text is in a cache."""
        jobs = {
            "OntoGUM test": ([document.text for document in gum(self.corpora / "gum", Losses())["test"]], False),
            "documents": (self.documents(4), False),
            "30-word texts": (self.snippets(30, 50), False),
            "one sentence": (self.snippets(15, 10), True),
        }
        assert self.peer_python, "this part needs --peer-python"
        command = [self.peer_python, str(Path(__file__).with_name("fcoref_peer.py"))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"}, **pipes) as peer:
            for name, (texts, one_by_one) in jobs.items():
                ours = []
                for round_number in range(ROUNDS):
                    nlp = self.pipeline()
                    work = partial(list, map(nlp, texts)) if one_by_one else partial(drain, nlp, texts)
                    ours.append(cpu_seconds(work))
                    if round_number == 0:
                        print(json.dumps({"texts": texts, "one_by_one": one_by_one}), file=peer.stdin, flush=True)
                        theirs = float(peer.stdout.readline())
                seconds, words = statistics.median(ours), word_count(texts)
                print(
                    f"{name}: {words / seconds:,.0f} words per CPU-second, F-coref {words / theirs:,.0f}: "
                    f"{theirs / seconds:.1f} times ({1000 * seconds / len(texts):.1f} ms a text)"
                )
            peer.stdin.close()

    def startup(self) -> None:
        bare = "import spacy; nlp = spacy.blank('en')"
        ours = f"{bare}; nlp.add_pipe('e2e_coref', config={{'model': {{'source': {self.model!r}}}}}); nlp('Al hid it.')"
        times = [
            [
                wall_seconds(partial(subprocess.run, [sys.executable, "-c", script], check=True))
                for script in (bare, ours)
            ]
            for _ in range(2 * ROUNDS + 1)
        ]
        bare_time, our_time = map(statistics.median, zip(*times, strict=True))
        print(f"start to first result: {our_time:.2f} s, {our_time / bare_time:.2f} times spacy.blank alone")

    def length(self) -> None:
        """Each length has a process of its own, whose peak memory is then its own."""
        costs = {}
        for words in (16_000, 160_000, word_count([self.novel])):
            command = [sys.executable, __file__, str(self.corpora), "--model", self.model, "--novel-words", str(words)]
            seconds, megabytes = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            costs[words] = seconds / words
            print(
                f"{words:,} words: {seconds:.1f} s, {costs[words] / costs[16_000]:.2f} times per word, {megabytes} MB"
            )

    def scaling(self) -> None:
        texts, nlp = self.documents(40), self.pipeline()
        drain(nlp, texts)
        novel = first_words(self.novel, 80_000)
        nlp(novel)
        one, one_novel = wall_seconds(partial(drain, nlp, texts)), wall_seconds(partial(nlp, novel))
        processes = wall_seconds(partial(drain, nlp, texts, n_process=2, batch_size=20))
        torch.set_num_threads(2)
        threads, threads_novel = wall_seconds(partial(drain, nlp, texts)), wall_seconds(partial(nlp, novel))
        torch.set_num_threads(1)
        print(f"two processes: {one / processes:.2f} times; two threads: {one / threads:.2f} times")
        print(f"two threads on one long text: {one_novel / threads_novel:.2f} times")

    def degenerate(self) -> None:
        size = 200_000
        letters = partial(self.random.choices, "abcdefghijklmnopqrstuvwxyz", k=5)
        texts = {
            "ordinary": self.novel[:size],
            "one word repeated": "she " * size,
            "one name repeated": "Anna " * size,
            "no spaces": "".join(self.novel[: 2 * size].split()),
            "no sentence ends": " ".join(word.strip(".!?") for word in self.novel[: 2 * size].split()),
            "distinct names": " ".join(
                f"{''.join(letters()).title()} met {''.join(letters()).title()}." for _ in range(size // 10)
            ),
        }
        costs = {name: cpu_seconds(partial(self.pipeline(), text[:size])) for name, text in texts.items()}
        print("per character:", ", ".join(f"{name} {cost / costs['ordinary']:.1f}" for name, cost in costs.items()))

    def outputs(self) -> None:
        """Each output is timed on fresh Docs, so it pays for whatever it needs."""
        outputs = {
            "resolve": resolve,
            "to_json": to_json,
            "visualize": visualize,
            "every token's clusters": lambda doc: [token._.coref_clusters for token in doc],
        }
        for size, texts in (("sentences", self.snippets(15, 50)), ("novel", [first_words(self.novel, 120_000)])):
            nlp, docs = self.pipeline(), []
            predicting = cpu_seconds(partial(docs.extend, map(nlp, texts)))
            shares = {
                name: cpu_seconds(partial(list, map(output, [doc.copy() for doc in docs]))) / predicting
                for name, output in outputs.items()
            }
            print(f"added to prediction on {size}:", ", ".join(f"{name} {share:.1%}" for name, share in shares.items()))


def main() -> None:
    parts = ["peer", "startup", "length", "scaling", "degenerate", "outputs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder with gum, novels and raw-text")
    parser.add_argument("--peer-python", help="a Python with fastcoref==2.1.6 and transformers<5")
    parser.add_argument("--model", default="fast")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seed", type=int, default=0, help="chooses the texts")
    parser.add_argument("--novel-words", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    torch.set_num_threads(1)
    if options.novel_words:
        novel = (options.corpora / "novels/original/145_middlemarch.txt").read_text(encoding="utf-8")
        seconds = cpu_seconds(partial(load_pipeline(options.model), first_words(novel, options.novel_words)))
        print(json.dumps([seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024]))
        return
    print(f"spaCy {spacy.__version__}, {torch.backends.cpu.get_cpu_capability()}, model {options.model}")
    benchmark = Benchmark(options.corpora, options.model, options.peer_python, options.seed)
    for part in options.only:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
