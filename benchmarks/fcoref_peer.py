"""Time F-coref for `speed.py`, in an environment of its own (it needs transformers<5).

Reads one JSON job a line, {"texts": [...], "one_by_one": bool}, and answers each with the
CPU seconds that it took. The head is random: speed barely depends on the weights.
"""

import json
import logging
import sys
import tempfile
import time

import spacy
import torch
from fastcoref import FCoref
from fastcoref.coref_models.modeling_fcoref import FCorefModel
from transformers import AutoConfig, AutoTokenizer

ENCODER = "distilbert/distilroberta-base"
HEAD = {"max_span_length": 30, "top_lambda": 0.25, "ffnn_size": 1024, "dropout_prob": 0.3, "max_segment_len": 512}


def load_peer() -> FCoref:
    config = AutoConfig.from_pretrained(ENCODER)
    config.coref_head = HEAD
    with tempfile.TemporaryDirectory() as folder:
        FCorefModel.from_pretrained(ENCODER, config=config).save_pretrained(folder)
        AutoTokenizer.from_pretrained(ENCODER).save_pretrained(folder)
        return FCoref(folder, device="cpu", nlp=spacy.blank("en"), enable_progress_bar=False)


def main() -> None:
    torch.set_num_threads(1)
    logging.disable(logging.WARNING)
    peer = load_peer()
    peer.predict(["She warms it up."])
    for line in sys.stdin:
        job = json.loads(line)
        batches = [[text] for text in job["texts"]] if job["one_by_one"] else [job["texts"]]
        started = time.process_time()
        for batch in batches:
            peer.predict(batch)
        print(time.process_time() - started, flush=True)


if __name__ == "__main__":
    main()
