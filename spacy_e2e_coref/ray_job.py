"""Resolve a corpus on a Ray cluster. Needs the `ray` extra."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import ray
import torch
from pyarrow import fs
from spacy.util import minibatch

from .formats.errors import InputError
from .ray_sink import ERROR_FIELD, Sink, Summary
from .records import JSON_LINES_SUFFIXES, Record, json_line, load_pipeline, make_record, parse_json_lines, with_clusters
from .render.export import to_json

BLOCK_BYTES = 1 << 20  # a task of some twenty seconds, where Ray's own size would be one of an hour
ROWS_PER_READ = 16
WORKERS_PER_WRITER = 32
_CLUSTERS_TYPE = pa.list_(pa.list_(pa.list_(pa.int64())))


def resolve_corpus(
    source: str, output: str, *, field: str = "text", workers: int | None = None, model: str = "fast", **settings: Any
) -> Summary:
    """Add `clusters` to each record of the JSON lines or Parquet files at `source`, a path or URI that all nodes see.

    `output` is a new folder, which gets files of the same format. Ray redoes the work of a worker that dies.
    """
    files, is_parquet = _list_files(source)
    if _list(output):
        raise InputError(output, None, "the output folder must be new or empty")
    load_pipeline(model, **settings)  # a wrong setting should fail here and not on every worker
    if not ray.is_initialized():
        ray.init()
    cores = int(ray.cluster_resources()["CPU"])
    workers = min(workers or cores, cores)
    # Reading and writing are light. If they asked for cores, they would wait until the workers had finished.
    in_out: dict[str, Any] = {"num_cpus": 0, "concurrency": 1 + workers // WORKERS_PER_WRITER}
    if is_parquet:
        dataset = ray.data.read_parquet([path for path, _ in files], filesystem=files[0][1], **in_out)
    else:
        paths = ray.data.from_items([{"path": path} for path, _ in files], override_num_blocks=len(files))
        dataset = paths.map_batches(_JsonLinesReader(files[0][1], field).read, batch_size=1, **in_out)
    dataset.context.target_max_block_size = BLOCK_BYTES
    resolved = dataset.map_batches(
        ParquetWorker if is_parquet else JsonLinesWorker,
        fn_constructor_args=(source, field, model, settings),
        batch_format="pyarrow",
        batch_size=None,
        num_cpus=1,
        compute=ray.data.ActorPoolStrategy(size=workers),
    )
    sink = Sink(output, file_format="parquet" if is_parquet else "jsonl")
    resolved.write_datasink(sink, ray_remote_args={"num_cpus": 0}, concurrency=in_out["concurrency"])
    return sink.summary


class _Worker:
    """One pipeline, on one core."""

    def __init__(self, source: str, field: str, model: str, settings: dict[str, Any]) -> None:
        torch.set_num_threads(1)
        self.source, self.field, self.nlp = source, field, load_pipeline(model, **settings)


class JsonLinesWorker(_Worker):
    def __call__(self, batch: pa.Table) -> pa.Table:
        lines = []
        for line, error in zip(batch["line"].to_pylist(), batch[ERROR_FIELD].to_pylist(), strict=True):
            fields = json.loads(line)
            if error is None:
                fields = with_clusters(fields, self.nlp(fields[self.field]))
            lines.append(json_line(fields))
        return batch.set_column(0, "line", pa.array(lines, pa.large_binary()))


class ParquetWorker(_Worker):
    def __call__(self, batch: pa.Table) -> pa.Table:
        clusters: list[Any] = []
        errors: list[str | None] = []
        for row in batch.select([name for name in batch.column_names if name == self.field]).to_pylist():
            try:
                clusters.append(to_json(self.nlp(make_record(row, self.field, self.source, None).text))["clusters"])
                errors.append(None)
            except InputError as error:
                clusters.append(None)
                errors.append(str(error))
        batch = batch.select([name for name in batch.column_names if name not in ("clusters", ERROR_FIELD)])
        batch = batch.append_column("clusters", pa.array(clusters, _CLUSTERS_TYPE))
        return batch.append_column(ERROR_FIELD, pa.array(errors, pa.string()))


@dataclass(frozen=True)
class _JsonLinesReader:
    """Ray's own reader gives up a whole file for one bad line, and forces one schema on all records."""

    filesystem: fs.FileSystem
    field: str

    def read(self, batch: dict[str, Sequence[str]]) -> Iterator[pa.Table]:
        for path in map(str, batch["path"]):
            with self.filesystem.open_input_stream(path) as stream:
                for items in minibatch(parse_json_lines(io.BufferedReader(stream), self.field, path), ROWS_PER_READ):
                    errors = [None if isinstance(item, Record) else str(item) for item in items]
                    rows = (item.fields if isinstance(item, Record) else {ERROR_FIELD: str(item)} for item in items)
                    lines = pa.array(map(json_line, rows), pa.large_binary())
                    yield pa.table({"line": lines, ERROR_FIELD: pa.array(errors, pa.string())})


def _list(location: str) -> list[tuple[str, fs.FileSystem]]:
    filesystem, path = fs.FileSystem.from_uri(location if "://" in location else Path(location).absolute())
    if filesystem.get_file_info(path).is_file:
        return [(path, filesystem)]
    found = filesystem.get_file_info(fs.FileSelector(path, allow_not_found=True, recursive=True))
    return [(name, filesystem) for name in sorted(info.path for info in found if info.is_file)]


def _list_files(source: str) -> tuple[list[tuple[str, fs.FileSystem]], bool]:
    files = _list(source)
    parquet = [file for file in files if file[0].lower().endswith(".parquet")]
    json_lines = [file for file in files if file[0].lower().removesuffix(".gz").endswith(JSON_LINES_SUFFIXES)]
    if bool(parquet) == bool(json_lines):
        raise InputError(
            source, None, f"expected .jsonl files or .parquet files, but found {'both' if parquet else 'neither'}"
        )
    return parquet or json_lines, bool(parquet)
