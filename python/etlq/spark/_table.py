"""A query's columns in the types that Spark has, between the trace's path and the messages."""

from __future__ import annotations

import os
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from etlq._frames import storage_type

# The digits of the largest unsigned 64-bit integer, for which Spark has no type.
UNSIGNED = pa.decimal128(20, 0)


class Table:
    """Makes batches that all have one schema."""

    def __init__(self, of_query: pa.Schema, has_notes: bool) -> None:
        self._message_columns = ["failure", "note"] if has_notes else ["failure"]
        fields = [("trace", pa.string())]
        for field in of_query:
            if pa.types.is_timestamp(field.type):
                fields += [(field.name, pa.timestamp("us", "UTC")), (f"{field.name}_ns", pa.int64())]
            else:
                fields.append((field.name, UNSIGNED if field.type == pa.uint64() else storage_type(field.type)))
        fields += [(name, pa.string()) for name in self._message_columns]
        names = [name.lower() for name, _ in fields]
        if clash := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"the format etl adds a column `{clash}`; give the query's another name with `as`")
        self._schema = pa.schema(fields)

    def spark_schema(self) -> StructType:
        return from_arrow_schema(self._schema)

    def rows(self, path: str, batch: pa.RecordBatch) -> pa.RecordBatch:
        """A batch of the query's own."""
        size = batch.num_rows
        columns = [_paths(path, size), *_with_microseconds(batch), *(pa.nulls(size) for _ in self._message_columns)]
        typed = [column.cast(to) for column, to in zip(columns, self._schema.types, strict=True)]
        return pa.record_batch(typed, schema=self._schema)

    def messages(self, path: str, column: str, texts: list[str]) -> pa.RecordBatch:
        """A row for each text, in which all the query's columns are null."""
        given = {"trace": _paths(path, len(texts)), column: pa.array(texts, pa.string())}
        columns = [given.get(field.name, pa.nulls(len(texts), field.type)) for field in self._schema]
        return pa.record_batch(columns, schema=self._schema)


def _paths(path: str, count: int) -> pa.Array:
    """Spark's strings have to be valid Unicode, and paths need not."""
    return pa.repeat(os.fsencode(path).decode(errors="backslashreplace"), count)


def _with_microseconds(batch: pa.RecordBatch) -> Iterator[pa.Array]:
    """The columns, with each time twice: as Spark can hold it, and whole."""
    for column in batch.columns:
        if pa.types.is_timestamp(column.type):
            yield pc.floor_temporal(column.cast(pa.timestamp("ns")), unit="microsecond")
        yield column
