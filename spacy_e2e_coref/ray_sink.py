"""Write the Ray job's results. Apart from the job, so that a writing task need not import spaCy."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from ray.data.datasource import BlockBasedFileDatasink

ERROR_FIELD = "coref_error"


@dataclass(frozen=True)
class Summary:
    records: int
    failures: int
    errors: list[str]  # the first few; the output has them all, under `coref_error`


class Sink(BlockBasedFileDatasink):
    """Writes either format, and counts the failures on the way."""

    summary = Summary(0, 0, [])

    def write(self, blocks: Any, ctx: Any) -> Summary:
        blocks = [block for block in blocks if block.num_rows]
        super().write(blocks, ctx)
        errors = [error for block in blocks for error in pc.drop_null(block[ERROR_FIELD]).to_pylist()]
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
