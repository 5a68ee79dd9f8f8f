"""Resolve a corpus on a Ray cluster. Needs the `ray` extra."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import ray
import torch
from pyarrow import fs
from ray.data.datasource import BlockBasedFileDatasink
from spacy.util import minibatch

from .formats.errors import InputError
from .records import JSON_LINES_SUFFIXES, Record, json_line, load_pipeline, make_record, parse_json_lines, with_clusters
from .render.export import to_json

BLOCK_BYTES = 1 << 20  # a task of some twenty seconds, where Ray's own size would be one of an hour
ROWS_PER_READ = 16
_IO_CPUS = 0.1
_CLUSTERS_TYPE = pa.list_(pa.list_(pa.list_(pa.int64())))
_ERROR = "coref_error"


@dataclass(frozen=True)
class Summary:
    records: int
    failures: int
    errors: list[str]  # the first few; the output has them all, under `coref_error`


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
    # Workers take a little under a core each, which leaves room to read and write when every core has one.
    if is_parquet:
        dataset = ray.data.read_parquet([path for path, _ in files], filesystem=files[0][1], num_cpus=_IO_CPUS)
    else:
        paths = ray.data.from_items([{"path": path} for path, _ in files], override_num_blocks=len(files))
        dataset = paths.map_batches(_JsonLinesReader(files[0][1], field).read, batch_size=1, num_cpus=_IO_CPUS)
    dataset.context.target_max_block_size = BLOCK_BYTES
    cores = int(ray.cluster_resources()["CPU"])
    resolved = dataset.map_batches(
        ParquetWorker if is_parquet else JsonLinesWorker,
        fn_constructor_args=(source, field, model, settings),
        batch_format="pyarrow",
        batch_size=None,
        num_cpus=1 - 2 * _IO_CPUS,
        compute=ray.data.ActorPoolStrategy(size=min(workers or cores, cores)),
    )
    sink = _Sink(output, file_format="parquet" if is_parquet else "jsonl")
    resolved.write_datasink(sink, ray_remote_args={"num_cpus": _IO_CPUS})
    return sink.summary


class _Worker:
    """One pipeline, on one core."""

    def __init__(self, source: str, field: str, model: str, settings: dict[str, Any]) -> None:
        torch.set_num_threads(1)
        self.source, self.field, self.nlp = source, field, load_pipeline(model, **settings)


class JsonLinesWorker(_Worker):
    def __call__(self, batch: pa.Table) -> pa.Table:
        lines = []
        for line, error in zip(batch["line"].to_pylist(), batch[_ERROR].to_pylist(), strict=True):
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
        batch = batch.select([name for name in batch.column_names if name not in ("clusters", _ERROR)])
        batch = batch.append_column("clusters", pa.array(clusters, _CLUSTERS_TYPE))
        return batch.append_column(_ERROR, pa.array(errors, pa.string()))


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
                    lines = [
                        json_line(item.fields if isinstance(item, Record) else {_ERROR: str(item)}) for item in items
                    ]
                    yield pa.table({"line": pa.array(lines, pa.large_binary()), _ERROR: pa.array(errors, pa.string())})


class _Sink(BlockBasedFileDatasink):
    """Writes either format, and counts the failures on the way."""

    summary = Summary(0, 0, [])

    def write(self, blocks: Any, ctx: Any) -> Summary:
        blocks = [block for block in blocks if block.num_rows]
        super().write(blocks, ctx)
        errors = [error for block in blocks for error in pc.drop_null(block[_ERROR]).to_pylist()]
        return Summary(sum(block.num_rows for block in blocks), len(errors), errors[:10])

    def write_block_to_file(self, block: Any, file: pa.NativeFile) -> None:
        if self.file_format == "parquet":
            pq.write_table(block.to_arrow(), file)
        else:
            file.write(b"".join(block.to_arrow()["line"].to_pylist()))

    def on_write_complete(self, write_result: Any) -> None:
        super().on_write_complete(write_result)
        parts = write_result.write_returns
        errors = [error for part in parts for error in part.errors][:10]
        self.summary = Summary(sum(part.records for part in parts), sum(part.failures for part in parts), errors)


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
