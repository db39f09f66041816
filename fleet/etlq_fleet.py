"""A PySpark job that runs etlq on each trace of a fleet, and leaves one Parquet dataset.

    spark-submit etlq_fleet.py [--query QUERY] --output FOLDER TRACES...

FOLDER/events holds the rows, each with the path of its `trace`. FOLDER/failures holds a row for
each trace on which etlq met a fault. The rows that survive in a damaged trace are kept.
"""

# pyarrow has no type annotations.
# mypy: disable-error-code="import-untyped"

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pyspark import Accumulator, AccumulatorParam
from pyspark.sql import SparkSession
from pyspark.sql.pandas.types import from_arrow_schema

ENDINGS = (".etl", ".etl.gz", ".zip")
FAILURE_COLUMNS = "trace string, status int, rows long, message string"
BATCH_ROWS = 8192
# etlq's exit status when the arguments, the query or a schema is wrong, whatever the trace.
USAGE = 2
# As the `timeout` command has it.
TIMED_OUT = 124

# The exit status, the rows kept and the message, by trace. A task that is run again adds nothing.
Failures = dict[str, tuple[int, int, str]]


class MergeFailures(AccumulatorParam[Failures]):  # type: ignore[misc, unused-ignore]
    """Brings the failures from the executors to the driver."""

    def zero(self, value: Failures) -> Failures:
        return {}

    def addInPlace(self, value1: Failures, value2: Failures) -> Failures:
        value1.update(value2)
        return value1


@dataclass(frozen=True)
class Result:
    """What a run of etlq has left. There can be rows in spite of a fault."""

    status: int
    message: str
    table: pq.ParquetFile | None


@dataclass(frozen=True)
class Etlq:
    """How to run etlq on an executor."""

    command: Sequence[str]
    timeout: float

    @contextmanager
    def run(self, query: str, trace: str) -> Iterator[Result]:
        with tempfile.TemporaryDirectory(prefix="etlq-") as folder:
            output = Path(folder, "rows.parquet")
            command = [*self.command, f"--query={query}", f"--output={output}", "--", trace]
            try:
                ran = subprocess.run(command, capture_output=True, timeout=self.timeout, check=False)
                status, message = ran.returncode, ran.stderr.decode(errors="replace").strip()
            except subprocess.TimeoutExpired:
                status, message = TIMED_OUT, f"etlq was stopped after {self.timeout:g} seconds"
            if not output.exists():
                yield Result(status, message, None)
                return
            with pq.ParquetFile(output) as table:
                yield Result(status, message, table)


def find_traces(paths: Iterable[Path]) -> list[str]:
    """The files that are named, and the traces at any depth of the folders."""

    def stop(error: OSError) -> None:
        sys.exit(f"cannot list {error.filename}: {error.strerror}")

    found: set[str] = set()
    for path in map(os.path.abspath, paths):
        if not os.path.isdir(path):
            found.add(path)
            continue
        for folder, _, names in os.walk(path, onerror=stop):
            found.update(os.path.join(folder, n) for n in names if n.lower().endswith(ENDINGS))
    return sorted(found)


def shown(trace: str) -> str:
    """A path as valid Unicode, which Spark's strings have to be."""
    return os.fsencode(trace).decode(errors="backslashreplace")


def declared_columns(etlq: Etlq, query: str, trace: str) -> list[pa.Schema | str]:
    """The columns that hold for every trace, or what is wrong with the query, or nothing.

    Without any row, built-in fields have their types and all that depends on payloads is text.
    """
    with etlq.run(f"{query}\n| limit 0" if query.strip() else "limit 0", trace) as result:
        if result.table is not None:
            return [result.table.schema_arrow]
        return [result.message] if result.status == USAGE else []


def dataset_schema(declared: pa.Schema) -> pa.Schema:
    """etlq's columns in the types that Spark has."""
    fields = [("trace", pa.string())]
    for field in declared:
        if pa.types.is_timestamp(field.type):
            fields += [(field.name, pa.timestamp("us", "UTC")), (f"{field.name}_ns", pa.int64())]
        elif field.type == pa.uint64():
            fields.append((field.name, pa.decimal128(20, 0)))
        else:
            fields.append((field.name, getattr(field.type, "storage_type", field.type)))
    names = [name.lower() for name, _ in fields]
    if clash := next((name for name in names if names.count(name) > 1), None):
        sys.exit(f"the job adds a column `{clash}`; give the query's another name with `as`")
    return pa.schema(fields)


def as_text(column: pa.Array) -> pa.Array:
    """A column that has a type of its own in this trace, but may have another in the next."""
    if pa.types.is_binary(column.type):
        return pa.array([None if cell is None else cell.hex() for cell in column.to_pylist()], "str")
    if pa.types.is_timestamp(column.type):
        # As etlq prints times: to 100 ns.
        text = column.cast(pa.timestamp("ns")).cast(pa.string())
        return pc.replace_substring_regex(text, r"^(.*) (.*)00$", r"\1T\2Z")
    return column.cast(pa.string())


def conform(batch: pa.RecordBatch, declared: pa.Schema, trace: str) -> Iterator[pa.Array]:
    """The columns of `batch`, ready to be cast to those of `dataset_schema`."""
    yield pa.repeat(shown(trace), batch.num_rows)
    for field in declared:
        column = batch.column(field.name)
        if pa.types.is_timestamp(field.type):
            yield pc.floor_temporal(column, unit="microsecond")
        yield as_text(column) if pa.types.is_string(field.type) else column


@dataclass(frozen=True)
class Reader:
    """Turns the paths of traces into their rows, on an executor."""

    etlq: Etlq
    query: str
    declared: pa.Schema
    failures: Accumulator[Failures]

    def rows(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            for path in batch.column("path").to_pylist():
                yield from self.read(os.fsdecode(path))

    def read(self, trace: str) -> Iterator[pa.RecordBatch]:
        schema, rows = dataset_schema(self.declared), 0
        with self.etlq.run(self.query, trace) as result:
            for batch in result.table.iter_batches(BATCH_ROWS) if result.table else ():
                columns = zip(conform(batch, self.declared, trace), schema.types, strict=True)
                yield pa.record_batch([column.cast(to) for column, to in columns], schema=schema)
                rows += batch.num_rows
        if result.status != 0:
            self.failures.add({shown(trace): (result.status, rows, result.message)})
        elif result.message:
            print(f"{shown(trace)}: {result.message}", file=sys.stderr)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Run etlq on each trace, into one dataset.")
    add = parser.add_argument
    add("traces", nargs="+", type=Path, help="files or folders, at the same path on every executor")
    add("-o", "--output", required=True, help="a folder or URL that Spark can write to")
    add("-q", "--query", default="", help="runs on each trace alone (default: every event)")
    add("-s", "--schema", action="append", default=[], help="as for etlq; repeatable")
    add("--plugin", action="append", default=[], help="as for etlq; repeatable")
    add("--numeric", action="store_true", help="as for etlq")
    add("--etlq", default="etlq", help="the program, as the executors find it")
    add("--tasks", type=int, help="how many to make (default: four for each core)")
    add("--timeout", type=float, default=3600, help="seconds for each trace (default: 3600)")
    add("--overwrite", action="store_true", help="replace an earlier result")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    traces = find_traces(arguments.traces)
    if not traces:
        sys.exit(f"no file ends in {', '.join(ENDINGS)}")

    spark = SparkSession.builder.appName("etlq").getOrCreate()
    spark.conf.set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS")
    context, query = spark.sparkContext, arguments.query
    command = [
        arguments.etlq,
        f"--threads={context.getConf().get('spark.task.cpus', '1')}",
        *(f"--schema={path}" for path in arguments.schema),
        *(f"--plugin={path}" for path in arguments.plugin),
        *(["--numeric"] if arguments.numeric else []),
    ]
    etlq = Etlq(command, arguments.timeout)
    tasks = min(len(traces), arguments.tasks or 4 * context.defaultParallelism)
    paths = context.parallelize(traces, tasks)

    # The first trace that opens will do. If none does, the failures are all there is to write.
    found = paths.flatMap(lambda trace: declared_columns(etlq, query, trace)).take(1)
    declared = found[0] if found else pa.schema([])
    if isinstance(declared, str):
        sys.exit(declared)

    failures: Accumulator[Failures] = context.accumulator({}, MergeFailures())
    mode = "overwrite" if arguments.overwrite else "errorifexists"
    sources = spark.createDataFrame(paths.map(lambda trace: (os.fsencode(trace),)), "path binary")
    columns = from_arrow_schema(dataset_schema(declared))
    events = sources.mapInArrow(Reader(etlq, query, declared, failures).rows, columns)
    events.write.parquet(f"{arguments.output}/events", mode)

    failed = [(trace, *failure) for trace, failure in sorted(failures.value.items())]
    table = spark.createDataFrame(context.parallelize(failed, 1), FAILURE_COLUMNS)
    table.write.parquet(f"{arguments.output}/failures", mode)
    print(f"{len(traces)} traces, of which {len(failed)} are in {arguments.output}/failures")


if __name__ == "__main__":
    main()
