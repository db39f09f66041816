"""A smaller trace gives a query the same rows as the original, and other readers find all its records."""

# mypy: disable-error-code="import-untyped"

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from dissect.etl import ETL
from harness import etlq, expect_printed, expect_same, rows, traces

COLUMNS = """time, elapsed, provider, name, id, hook, version, level, opcode, task, keywords, cpu, pid, tid,
    process, process_id, activity, message, data, undecoded, ext, path, stack"""
# The header's own fields change with the file.
NOT_HEADER = "not hook == 0"


def filters(trace: Path) -> list[str]:
    """Some that suit the trace: a few events from all over it, its stacks, its paths, and one process."""
    busiest = rows("process_id > 4 | count by process_id | limit 1", trace)
    spread = max(int(etlq("-c", trace)) // 300, 2) | 1
    return [
        f"(cpu + number(time) + coalesce(tid, 0)) % {min(spread, 31)} == 0 | limit 2000",
        "stack | sort tid desc, time desc | limit 300",
        "path | sort time desc | limit 300",
        *(f"process_id == {process} and elapsed < 10s | limit 2000" for process, _ in busiest),
    ]


def check_readers(small: Path) -> None:
    records = int(etlq("-c", small))
    with small.open("rb") as file:
        counts = [sum(1 for buffer in ETL(file).buffers() for _ in buffer)]
    if shared := os.environ.get("ETLQ_SHARED"):
        walked = json.loads(
            subprocess.check_output([sys.executable, Path(shared, "tools", "walk.py"), small])
        )
        header = walked["logfile_header"]
        assert not walked["problems"] and not walked["unexplained_bytes"], walked
        assert header["buffers_written"] * header["buffer_size"] == walked["file_bytes"], walked
        assert header["end_time"] == walked["last_filetime"], walked
        counts.append(walked["events"])
    assert set(counts) == {records}, (counts, records)


with tempfile.TemporaryDirectory() as folder:
    output = Path(folder, "excerpt.etl")
    for original in traces():
        got, expected = [], []
        for condition in filters(original):
            query = f"{NOT_HEADER} and {condition} | select {COLUMNS}"
            etlq(query, original, "-o", output, "--force")
            check_readers(output)
            got += rows(query, output)
            expected += rows(query, original)
        expect_same(f"the same rows from excerpts of {original.name}", [(), *got], [(), *expected])
    expect_printed("ETL", Path(folder), "198")
