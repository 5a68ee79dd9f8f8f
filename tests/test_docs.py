import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT, TEXT, run_python

PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if "```python" in page.read_text("utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    """A page's blocks run in order. Lines that start with "#> " are a block's output."""
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        exec(block, names)
        assert capsys.readouterr().out.splitlines() == re.findall(r"^#> (.*)$", block, re.MULTILINE)


@pytest.fixture
def clone(tmp_path):
    for name in ("spacy_e2e_coref", "configs", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("project.yml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def run(*arguments, cwd):
    result = subprocess.run([sys.executable, "-m", *arguments], cwd=cwd, capture_output=True, text=True, timeout=400)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_sample_workflow(clone):
    assert re.search(
        r"^conll +[\d.]+ +[\d.]+ +[\d.]+$", run("spacy", "project", "run", "train", cwd=clone), re.MULTILINE
    )


def test_from_a_folder_of_annotations_to_a_wheel(clone):
    for split in ("train", "dev"):
        (clone / "my corpus" / split).mkdir(parents=True)
        shutil.copy(ROOT / f"assets/{split}.jsonl", clone / "my corpus" / split)
    config = clone / "configs/finetune.cfg"
    config.write_text(config.read_text().replace("max_steps = 1500", "max_steps = 12"))
    run(
        "spacy",
        "project",
        "run",
        "own",
        ".",
        "--vars.train",
        "my corpus/train",
        "--vars.dev",
        "my corpus/dev",
        cwd=clone,
    )
    (wheel,) = clone.glob("runs/en_coref-*/dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := clone / "elsewhere")
    assert re.search("Requires-Dist: spacy.e2e.coref", next(site.glob("*.dist-info/METADATA")).read_text())
    assert (
        run_python(f"import en_coref; print(len(en_coref.load()({TEXT!r})._.coref_clusters))", cwd=site).stdout == "2\n"
    )


def test_wheel_holds_every_file_of_the_package(clone):
    expected = {path.relative_to(clone).as_posix() for path in clone.glob("spacy_e2e_coref/**/*") if path.is_file()}
    run("build", "--wheel", "--no-isolation", cwd=clone)
    with zipfile.ZipFile(next(clone.glob("dist/*.whl"))) as wheel:
        assert expected <= set(wheel.namelist())
