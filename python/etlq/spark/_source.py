"""The data source: it plans on the driver, and reads one file in each task."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pyspark.sql.datasource import DataSource, DataSourceReader, InputPartition
from pyspark.sql.types import StructType

from etlq._errors import InputError, RunError
from etlq._findings import DamageWarning, NoteWarning
from etlq.spark._files import File, find_files
from etlq.spark._options import Options

if TYPE_CHECKING:
    import pyarrow

    from etlq.spark._table import Table


class EtlDataSource(DataSource):  # type: ignore[misc, unused-ignore]
    """The format `etl`: a partition for each trace or archive, and one schema for all."""

    @classmethod
    def name(cls) -> str:
        return "etl"

    def schema(self) -> StructType:
        return _table_of(Options.parse(self.options)).spark_schema()

    def reader(self, schema: StructType) -> DataSourceReader:
        own = self.schema()
        if schema.simpleString() != own.simpleString():
            raise ValueError(
                f"the query decides the schema, which is {own.simpleString()}; cast its columns afterwards"
            )
        return _Reader(Options.parse(self.options))


def _table_of(options: Options) -> Table:
    """Also finds the mistakes in the query and the schemas, before any task starts."""
    # Spark imports this module whenever it starts, also where there is no pyarrow.
    import pyarrow

    from etlq.spark._table import Table

    with warnings.catch_warnings():
        # That there is no trace is meant.
        warnings.simplefilter("ignore", DamageWarning)
        return Table(pyarrow.schema(options.result([])), options.notes)


class _Reader(DataSourceReader):  # type: ignore[misc, unused-ignore]
    def __init__(self, options: Options) -> None:
        self._options = options
        self._table = _table_of(options)

    def partitions(self) -> Sequence[InputPartition]:
        return [InputPartition(file) for file in find_files(self._options.paths, every_file=self._options.carve)]

    def read(self, partition: InputPartition) -> Iterator[pyarrow.RecordBatch]:
        import pyarrow

        file: File = partition.value
        if file.failure:
            yield self._table.messages(file.path, "failure", [file.failure])
            return
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DamageWarning)
            warnings.simplefilter("ignore" if self._options.notes else "always", NoteWarning)
            try:
                result = self._options.result([file.path])
                for batch in pyarrow.RecordBatchReader.from_stream(result):
                    yield self._table.rows(file.path, batch)
                failures, notes = [place.message for place in result.damage], result.notes
            # What stops a stream arrives as pyarrow's error.
            except (InputError, RunError, pyarrow.ArrowInvalid) as error:
                failures, notes = [str(error)], []
        yield self._table.messages(file.path, "failure", failures)
        if self._options.notes:
            yield self._table.messages(file.path, "note", notes)
