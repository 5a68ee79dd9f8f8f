import json
import os
import signal
import threading
import time

import pytest
from conftest import TEXT

ray = pytest.importorskip("ray")

import psutil  # noqa: E402
import pyarrow as pa  # noqa: E402
import pyarrow.parquet as pq  # noqa: E402

from spacy_e2e_coref.formats import InputError  # noqa: E402
from spacy_e2e_coref.ray_job import resolve_corpus  # noqa: E402

CLUSTERS = [[[0, 11], [27, 30]], [[17, 25], [38, 40]]]


@pytest.fixture(scope="module", autouse=True)
def local_ray():
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=200 << 20, _node_ip_address="127.0.0.1")
    yield
    ray.shutdown()


def test_a_killed_worker_and_a_bad_record_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_e2e_coref.ray_job.BLOCK_BYTES", 40_000)
    lines = [json.dumps({"id": i, "text": TEXT + " Snow fell." * 20, "extra": [i, "mixed"]}) for i in range(1000)]
    lines.insert(700, "{broken")
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    killed, output = [], tmp_path / "out"

    def kill_a_worker_midway():
        deadline = time.monotonic() + 200
        while not killed and time.monotonic() < deadline:
            workers = [p for p in psutil.Process().children(recursive=True) if is_worker(p)]
            if workers and any(output.glob("*.jsonl")):
                killed.append(len(list(output.glob("*.jsonl"))))
                workers[0].send_signal(signal.SIGKILL)
            time.sleep(0.05)

    threading.Thread(target=kill_a_worker_midway, daemon=True).start()
    summary = resolve_corpus(str(tmp_path / "in.jsonl"), str(output), workers=2)
    written = [json.loads(line) for path in output.iterdir() for line in path.read_text().splitlines()]
    assert killed[0] < len(list(output.iterdir()))
    assert sorted(record["id"] for record in written if "id" in record) == list(range(1000))
    assert all(r["clusters"][:2] == CLUSTERS and r["extra"] == [r["id"], "mixed"] for r in written if "id" in r)
    assert (summary.records, summary.failures, "line 701" in summary.errors[0]) == (1001, 1, True)


def is_worker(process):
    try:
        return "JsonLinesWorker" in " ".join(process.cmdline())
    except psutil.Error:
        return False


def test_parquet(tmp_path):
    pq.write_table(pa.table({"id": [1, 2], "body": [TEXT, None]}), tmp_path / "in.parquet")
    summary = resolve_corpus(str(tmp_path / "in.parquet"), str(tmp_path / "out"), field="body", workers=1)
    good, bad = pq.read_table(tmp_path / "out").sort_by("id").to_pylist()
    assert (good["clusters"], good["coref_error"], bad["clusters"], summary.failures) == (CLUSTERS, None, None, 1)
    with pytest.raises(InputError, match="new or empty"):
        resolve_corpus(str(tmp_path / "in.parquet"), str(tmp_path / "out"))
