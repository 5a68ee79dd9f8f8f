import json
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

ROOT = Path(__file__).parent.parent
TEXT = "Maria Okoye runs a bakery. She opened it in May."

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def make_nlp(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("e2e_coref", config=config)
    return nlp


def texts_of(doc):
    return [[mention.text for mention in cluster] for cluster in doc._.coref_clusters]


def offsets_of(doc):
    return [[(m.start_char, m.end_char) for m in cluster] for cluster in doc._.coref_clusters]


def read_cases(name):
    return [json.loads(line) for line in (ROOT / "tests/data" / name).read_bytes().splitlines()]


def run_python(code, **options):
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=200, **options)
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="session")
def nlp():
    return make_nlp()


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    from tiny_model import save_tiny_encoder

    save_tiny_encoder(folder := tmp_path_factory.mktemp("encoder"))
    return folder


@pytest.fixture(scope="session")
def long_text():
    return "\n\n".join(case["text"] for case in read_cases("links.jsonl"))


@pytest.fixture
def cli(monkeypatch, capsysbinary):
    """Run the command in this process, and return its exit code, output and messages."""
    import io

    from spacy_e2e_coref.cli import main

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["e2e-coref", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exit_info:
            main()
        out, err = (stream.decode() for stream in capsysbinary.readouterr())
        code = exit_info.value.code
        return (1, out, err + code) if isinstance(code, str) else (code, out, err)

    return run
