"""A job that runs a query on each trace of a fleet, and leaves two Parquet datasets.

    python -m etlq.spark [--query QUERY] --output FOLDER TRACES...

FOLDER/events holds the rows, each with the path of its `trace`. FOLDER/failures holds what could not be read.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence

from pyspark import StorageLevel
from pyspark.sql import SparkSession

from etlq._errors import Error
from etlq.spark._files import find_files
from etlq.spark._options import Options


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m etlq.spark", description="Run a query on each trace, into one dataset.")
    add = parser.add_argument
    add("traces", nargs="+", help="files or folders, at the same path on every executor")
    add("-o", "--output", required=True, help="a folder or URL that Spark can write to")
    add("-q", "--query", default="", help="runs on each trace alone (default: every event)")
    add("-s", "--schema", action="append", default=[], help="as for etlq; repeatable")
    add("--plugin", action="append", default=[], help="as for etlq; repeatable")
    add("--numeric", action="store_true", help="as for etlq")
    add("--overwrite", action="store_true", help="replace an earlier result")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the job, and gives its exit status."""
    given = _parse(arguments)
    options = {
        "query": given.query,
        "schemas": json.dumps(given.schema),
        "plugins": json.dumps(given.plugin),
        "numeric": str(given.numeric),
    }
    # Spark would take long to start, and then bury the message in a trace of its own.
    try:
        Options.parse(options).result([])
        files = len(find_files(given.traces))
    except Error as error:
        print(f"etlq: error: {error}", file=sys.stderr)
        return 2

    spark = SparkSession.builder.appName("etlq").getOrCreate()
    spark.conf.set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS")
    mode = "overwrite" if given.overwrite else "errorifexists"
    # Both datasets come from one reading.
    rows = spark.read.format("etl").options(**options).load(given.traces).persist(StorageLevel.DISK_ONLY)
    failures = rows.where("failure IS NOT NULL").select("trace", "failure")
    rows.where("failure IS NULL").drop("failure").write.parquet(f"{given.output}/events", mode)
    failures.coalesce(1).write.parquet(f"{given.output}/failures", mode)
    print(f"{files} files, of which {failures.select('trace').distinct().count()} are in {given.output}/failures")
    rows.unpersist()
    return 0


if __name__ == "__main__":
    sys.exit(main())
