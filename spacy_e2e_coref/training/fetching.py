"""Get public corpora at the commits that the project's figures rest on."""

import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Upstream(NamedTuple):
    url: str
    commit: str
    paths: tuple[str, ...]


def _github(repository: str, commit: str, *paths: str) -> Upstream:
    return Upstream(f"https://github.com/{repository}.git", commit, paths)


UPSTREAMS = {
    "gum": [
        _github("amir-zeldes/gum", "72ce5ac14978a324c2fd18d49484e65292cbe316", "splits.md", "dep", "coref/ontogum")
    ],
    "litbank": [
        _github("dbamman/litbank", "3e50db0ffc033d7ccbb94f4d88f6b99210328ed8", "coref/conll"),
        _github("dbamman/lrec2020-coref", "e30de53743d36d1ea2c9e7292c69477fa332713c", "data/litbank_tenfold_splits/0"),
    ],
    "gap": [_github("google-research-datasets/gap-coreference", "83135f26025cdd705c04f77e940d0c9201116b80", ".")],
    "tne": [_github("yanaiela/TNE", "cf4a605366c29c39270b972c90421e3aeecf425e", "data")],
    "winobias": [_github("uclanlp/corefBias", "0bce984dd081bbc10b0622f326727a024c607895", "WinoBias/wino/data")],
    "openboek": [_github("andreasvc/openboek", "23f79692e336e073792cdf870341643c71335f4c", "coref")],
}


def fetch(source: Sequence[Upstream] | Path, target: Path) -> None:
    """Fill the new folder `target` from git repositories or from an archive. It appears only once it is whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".fetch-") as scratch:
        files = Path(scratch, "files").absolute()
        files.mkdir()
        if isinstance(source, Path):
            _unpack(source, files)
        else:
            for number, upstream in enumerate(source):
                _check_out(upstream, Path(scratch, f"{number}.git").absolute(), files)
        files.rename(target)


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive) as members:
            members.extractall(folder, filter="data")
    except (tarfile.TarError, EOFError) as error:
        raise ValueError(f"{archive} is not a whole archive: {error}") from None


def _check_out(upstream: Upstream, repository: Path, folder: Path) -> None:
    """Git checks every file against the commit's hash."""
    if not shutil.which("git"):
        raise ValueError("Fetching a corpus needs git.")
    in_repository = ("--git-dir", str(repository), "--work-tree", str(folder), "-c", "core.autocrlf=false")
    for arguments in (
        ("init", "--quiet", "--bare", str(repository)),
        (*in_repository, "fetch", "--quiet", "--depth", "1", upstream.url, upstream.commit),
        (*in_repository, "checkout", "--quiet", upstream.commit, "--", *upstream.paths),
    ):
        result = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True, check=False)
        if result.returncode:
            raise ValueError(f"Could not get {upstream.url} at {upstream.commit}: {result.stderr.strip()}")
