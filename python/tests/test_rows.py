"""Rows equal the command's, through dicts, pandas, Polars and DuckDB."""

import json
from datetime import datetime, timedelta
from ipaddress import IPv4Address
from uuid import UUID

import duckdb
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest
from support import REAL_TRACES, SAMPLE, assert_same, json_rows, nanoseconds, run

import etlq

# The first rows of a trace are all alike, so these are spread over it. An unoptimised build takes minutes for all.
SPREAD = 2000


@pytest.fixture(scope="module", params=[SAMPLE, *REAL_TRACES], ids=lambda path: path.name)
def events(request):
    """A result with the default columns, and the command's rows."""
    trace = request.param
    step = int(run("--count", trace).stdout) // SPREAD | 1
    query = f"@offset / 8 % {step} == 0"
    printed = json_rows("-q", query, trace)
    assert printed
    return etlq.open(trace).query(query), printed


def assert_same_table(rows, printed):
    """In a table, `data` is JSON text, and `time` is given here as nanoseconds."""
    for row, expected in zip(rows, printed, strict=True):
        assert row.pop("time") == (nanoseconds(expected["time"]) if "time" in expected else None)
        assert json.loads(row.pop("data") or "null") == expected.get("data")
    assert_same(rows, [{key: row[key] for key in row.keys() - {"time", "data"}} for row in printed])


def test_dicts(events):
    result, printed = events
    assert_same(list(result), printed)


def test_pandas(events):
    result, printed = events
    rows = [
        {key: None if pandas.isna(cell) else cell for key, cell in row.items()}
        for row in result.to_pandas().to_dict("records")
    ]
    assert_same_table([row | {"time": row["time"] and row["time"].value} for row in rows], printed)


def test_polars(events):
    result, printed = events
    assert_same_table(result.to_polars().with_columns(polars.col("time").dt.epoch("ns")).to_dicts(), printed)


def test_duckdb(events):
    result, printed = events
    table = duckdb.sql("SELECT * REPLACE (epoch_ns(time) AS time) FROM result")
    assert_same_table([dict(zip(table.columns, row, strict=True)) for row in table.fetchall()], printed)


@pytest.mark.parametrize(
    "query",
    [
        "name == 'DiskIo/Read' | select time, data.*",
        "select @duration, @net, @packet.saddr, stack, process.parent.start, ProcessId, @payload",
        "stats count(), sum(TransferSize), max(elapsed), values(level) by provider",
        "name == 'nothing'",
    ],
)
def test_typed_columns_equal_the_commands(case, query, tmp_path):
    result = case.query(query)
    assert_same(list(result), json_rows(query, SAMPLE))
    run(query, SAMPLE, "-o", tmp_path / "rows.parquet")
    expected = pyarrow.parquet.read_table(tmp_path / "rows.parquet")
    assert result.to_arrow().equals(expected)
    assert pyarrow.table(result).equals(expected)
    assert polars.DataFrame(result).equals(result.to_polars())
    assert result.to_pandas().shape == expected.shape == (result.count(), len(result.columns))


def test_values_are_native(case):
    query = "@net and @net.remote_port == 443 | select time, provider_guid, @net.remote_addr, @payload, data, elapsed"
    row = next(iter(case.query(query)))
    assert [type(value) for value in row.values()] == [datetime, UUID, IPv4Address, bytes, dict, float]


def test_pandas_keeps_all_bits_beside_nulls(case):
    column = case.query("select InitialProgramCounter, InstructionPointer").to_pandas()["InstructionPointer"]
    pointers = [row["InstructionPointer"] for row in case.query("InstructionPointer | select InstructionPointer")]
    assert column.isna().any() and any(float(pointer) != pointer for pointer in pointers)
    assert column.dropna().tolist() == pointers


def test_rows_share_nothing_that_can_change(case):
    rows = iter(case.query("name == 'DiskIo/Read' | select data, split('a b', ' ') as words"))
    first = next(rows)
    first["data"].clear()
    first["words"].clear()
    first.clear()
    second = next(rows)
    assert second["data"] and second["words"] == ["a", "b"]


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ({"numeric": True}, ["--numeric"]),
        ({"before": 2, "after": timedelta(milliseconds=50)}, ["-B2", "-A50ms"]),
    ],
)
def test_choices_are_the_commands(case, arguments, options):
    query = "name == 'PaymentFailed' or @packet"
    expected = json_rows(*options, query, SAMPLE)
    assert expected != json_rows(query, SAMPLE)
    assert_same(list(case.query(query, **arguments)), expected)


@pytest.mark.parametrize("trace", [trace for trace in REAL_TRACES if trace.name == "PktMon.etl"])
def test_copies_of_packets_can_be_dropped(trace):
    case, expected = etlq.open(trace), int(run("--count", "--unique-packets", trace).stdout)
    assert case.query(unique_packets=True).count() == expected < case.query().count()
