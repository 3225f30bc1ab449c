"""Stream rows as Parquet, one row group at a time."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from games.api.exports.formats import Row

MEDIA_TYPE = "application/vnd.apache.parquet"
GROUP_BYTES = 4 * 2**20  # How much row data is buffered before it is compressed and sent.

# Nullable pandas types. Without them, pandas reads an integer column that has a null as floats.
_IN_PANDAS = {"smallint": "Int32", "integer": "Int32", "bigint": "Int64", "boolean": "boolean"}


def file(types: Mapping[str, str], chunks: Iterable[Sequence[Row]]) -> Iterator[bytes]:
    """Yield a Parquet file in pieces. `types` maps each column to its SQL type.

    Something is yielded for every chunk, even if it is empty, so that the server's thread is
    released between chunks.
    """
    # Imported lazily, because pyarrow takes as much memory as the rest of a web process.
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    schema, sink = _schema(types), io.BytesIO()
    group: list[Any] = []
    with ParquetWriter(sink, schema, compression="zstd") as writer:
        for rows in chunks:
            if rows:
                columns = map(_plain, zip(*rows, strict=True), types.values())
                group.append(pa.record_batch(list(columns), schema=schema))
            if sum(batch.get_total_buffer_size() for batch in group) >= GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(group))
                group.clear()
            yield _take(sink)
        if group:
            writer.write_table(pa.Table.from_batches(group))
    yield _take(sink)


def _schema(types: Mapping[str, str]) -> Any:
    import pyarrow as pa

    in_arrow = {
        "bigint": pa.int64(),
        "boolean": pa.bool_(),
        "date": pa.date32(),
        "double precision": pa.float64(),
        "integer": pa.int32(),
        "integer[]": pa.list_(pa.int32()),
        "smallint": pa.int32(),
        "timestamp with time zone": pa.timestamp("us", "UTC"),
    }
    fields = [(name, in_arrow.get(kind, pa.string())) for name, kind in types.items()]
    in_pandas = [
        {"name": name, "pandas_type": str(in_arrow[kind]), "numpy_type": _IN_PANDAS[kind]}
        | {"metadata": None}
        for name, kind in types.items()
        if kind in _IN_PANDAS
    ]
    described = msgspec.json.encode({"index_columns": [], "columns": in_pandas})
    return pa.schema(fields, {"pandas": described})


def _plain(values: Sequence[Any], kind: str) -> Sequence[Any]:
    """Convert UUIDs to text, because pandas and Polars read Parquet's UUID type as bytes."""
    return [value and str(value) for value in values] if kind == "uuid" else values


def _take(sink: io.BytesIO) -> bytes:
    written = sink.getvalue()
    sink.seek(0)
    sink.truncate()
    return written
