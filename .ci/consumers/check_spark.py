"""The fleet job, in Spark's local mode, keeps the rows that etlq finds and lists the broken files."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from harness import ETLQ, REPOSITORY, SAMPLE, etlq, expect_printed, expect_same, traces


def check(folder: Path) -> None:
    broken = folder / "broken"
    broken.mkdir()
    cut, junk = broken / "cut.etl", broken / "junk.etl"
    cut.write_bytes(SAMPLE.read_bytes()[: SAMPLE.stat().st_size * 2 // 3 + 1])
    junk.write_text("This is no trace.\n" * 100)
    job: list[str | Path] = [sys.executable, REPOSITORY / "fleet" / "etlq_fleet.py", "--etlq", ETLQ, "--tasks=4"]
    subprocess.run([*job, "--output", folder / "all", broken, *traces()], check=True)

    counts = {str(trace): int(etlq("--count", trace)) for trace in [cut, *traces()]}
    sql = f"SELECT trace, count(*) FROM '{folder}/all/events/*.parquet' GROUP BY ALL"
    expected = sorted((trace, count) for trace, count in counts.items() if count)
    expect_same("events of each trace", sorted(duckdb.execute(sql).fetchall()), [*expected])

    failed = []
    for trace in [cut, junk, *traces()]:
        status = subprocess.run([ETLQ, "--count", trace], capture_output=True, check=False).returncode
        if status != 0:
            failed.append((str(trace), status, counts.get(str(trace), 0), True))
    sql = f"""SELECT trace, status, rows, contains(message, 'etlq: error: ')
        FROM '{folder}/all/failures/*.parquet'"""
    expect_same("failures", sorted(duckdb.execute(sql).fetchall()), [*sorted(failed)])


if __name__ == "__main__":
    # Spark would listen on the network.
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    with TemporaryDirectory() as scratch:
        check(Path(scratch))
        # The sample starts at 2025-01-15T09:30:00Z.
        expect_printed("A fleet, with Spark", Path(scratch), "Windows Kernel", "1736933400000000000")
