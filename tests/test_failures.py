"""A full disk or an interrupt during a command leaves every file as it was."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import ROOT

COMMANDS = [
    "predict in.jsonl --output out.jsonl",
    "resolve in.jsonl --output out.jsonl",
    "visualize in.jsonl --output out.html",
    "convert in.jsonl out.jsonl",
    "evaluate --key in.jsonl --response in.jsonl --errors out.html",
    "analyse in.jsonl --output out.html",
    "label in.jsonl --output . --model fast",
    "tune model in.jsonl",
    "fetch gum --output . --archives .",
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copy(ROOT / "assets/dev.jsonl", tmp_path / "in.jsonl")
    shutil.copytree(ROOT / "tests/data/format-1/pipeline", tmp_path / "model")
    shutil.make_archive(tmp_path / "gum", "xztar", tmp_path / "model")
    for name in ("out.jsonl", "out.html"):
        (tmp_path / name).write_text("an earlier result")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_room(cli, folder, command):
    import spacy_e2e_coref.evaluation.plots  # noqa: F401  matplotlib writes a cache when it is first imported

    before = contents(folder)
    with files_limited_to(200):
        code, _, message = cli(*command.split())
    assert (code, "File too large" in message) == (1, True)
    assert contents(folder) == before


@pytest.mark.parametrize("command", COMMANDS)
def test_interrupt_just_before_the_end(cli, folder, monkeypatch, command):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = contents(folder)
    monkeypatch.setattr(Path, "replace", interrupt)
    monkeypatch.setattr(Path, "rename", interrupt)
    assert cli(*command.split())[0] == 130
    assert contents(folder) == before


def test_a_model_is_replaced_whole_or_not_at_all(nlp, folder):
    before = contents(folder)
    with files_limited_to(100_000), pytest.raises(OSError, match=r"tokenizer\.json"):
        nlp.get_pipe("e2e_coref").to_disk(folder / "model/e2e_coref")
    assert contents(folder) == before
