"""DuckDB, pandas and SQLite read the tables and the JSON, and find what etlq finds."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas
from harness import etlq, expect_printed, expect_same, manual_section, rows, traces

AGGREGATES = (
    "stats count() as n, sum(pid) as a, distinct(tid) as b, max(number(keywords)) as c, "
    "min(number(time)) as d, sum(len(undecoded)) as e, count(message) as f, "
    "sum(number(data.TransferSize)) as g by provider, name, level"
)
DUCKDB_AGGREGATES = """
    SELECT provider, name, level, count(*), sum(pid), count(DISTINCT tid), max(keywords),
        min(time) // 100 + 116444736000000000, sum(octet_length(undecoded)), count(message),
        sum(CAST(data ->> 'TransferSize' AS UBIGINT))
    FROM events GROUP BY ALL"""
CELLS = "select time, elapsed, provider, name, pid, cpu, decoded, process, message, payload, data"
# Fields whose types differ from provider to provider.
MIXED = "select Status, Flags, Size, ProcessId, ImageBase, FileName, Result"


def as_number(value: object) -> object:
    """Text that is a number as that number, so that a value equals itself in any column type."""
    try:
        return int(value, 0) if isinstance(value, str) else value
    except ValueError:
        return value


def check_parquet(folder: Path) -> None:
    path = folder / "events.parquet"
    database = duckdb.connect()

    etlq(*traces(), "-o", path)
    database.execute(f"CREATE VIEW events AS SELECT * REPLACE (epoch_ns(time) AS time) FROM '{path}'")
    got = database.execute(DUCKDB_AGGREGATES).fetchall()
    expect_same("DuckDB's aggregates", sorted(got, key=repr), sorted(rows(AGGREGATES, *traces()), key=repr))

    etlq(CELLS, *traces(), "-o", path)
    sql = f"SELECT * EXCLUDE (time) REPLACE (lower(hex(payload)) AS payload) FROM '{path}'"
    got = [(*row[:-1], json.loads(row[-1] or "null")) for row in database.execute(sql).fetchall()]
    expect_same("DuckDB's cells", got, [row[1:] for row in rows(CELLS, *traces())])

    etlq(MIXED, *traces(), "-o", path)
    got = [tuple(map(as_number, row)) for row in database.execute(f"FROM '{path}'").fetchall()]
    expected = [tuple(map(as_number, row)) for row in rows(MIXED, *traces())]
    expect_same("DuckDB's widened cells", got, expected)
    check_pandas(path)


def check_pandas(path: Path) -> None:
    query = "select FileObject, keywords, pid"
    etlq("--numeric", query, *traces(), "-o", path)
    frame = pandas.read_parquet(path).astype(object)
    got = [tuple(None if cell is pandas.NA else cell for cell in row) for row in frame.itertuples(index=False)]
    expected = [tuple(map(as_number, row)) for row in rows("--numeric", query, *traces())]
    expect_same("pandas' integers among nulls", got, expected)


def check_json(folder: Path) -> None:
    """The manual's call reads each trace."""
    (call,) = re.findall(r"read_json\(.*?\}\)", manual_section("JSON"), re.DOTALL)
    path = folder / "each.jsonl"
    sql = f"SELECT count(*), count(time), count(data), sum(pid) FROM {call.replace('events.jsonl', str(path))}"
    got, expected = [], []
    for trace in traces():
        etlq(trace, "-o", path)
        got += duckdb.execute(sql).fetchall()
        expected += rows("stats count(), count(time), count(data), sum(@pid)", trace)
    expect_same("DuckDB's sums of JSON rows", got, expected)


def check_sqlite(folder: Path) -> None:
    path = folder / "events.db"
    etlq(CELLS, *traces(), "-o", path)
    with closing(sqlite3.connect(path)) as database:
        verdict = database.execute("PRAGMA integrity_check").fetchall()
        expect_same("SQLite's integrity check", verdict, [("ok",)])
        got = [
            (*plain, payload.hex(), json.loads(data or "null"))
            for *plain, payload, data in database.execute("SELECT * FROM events")
        ]
    expect_same("SQLite's cells", got, rows(CELLS, *traces()))


if __name__ == "__main__":
    for heading, check in [("Parquet", check_parquet), ("SQLite", check_sqlite), ("JSON", check_json)]:
        with TemporaryDirectory() as scratch:
            check(Path(scratch))
            expect_printed(heading, Path(scratch), "Windows Kernel")
