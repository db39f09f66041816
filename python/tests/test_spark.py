"""The data source and the job, in Spark's local mode."""

import json
import zipfile

import duckdb
import pytest
from support import REAL_TRACES, REPOSITORY, SAMPLE, json_rows, nanoseconds, run

from etlq.spark import EtlDataSource
from etlq.spark.__main__ import main

pytestmark = pytest.mark.filterwarnings("ignore:::pyspark")


@pytest.fixture
def fleet(tmp_path, cut):
    """A folder with a whole trace in an archive, a damaged one, one that is none, and another file."""
    with zipfile.ZipFile(tmp_path / "triage.zip", "w") as archive:
        archive.write(SAMPLE, "sample.etl")
    (tmp_path / "junk.etl").write_text("This is no trace.\n" * 100)
    (tmp_path / "notes.txt").write_text("Nor is this.\n")
    return tmp_path


def test_counts_equal_the_commands_and_failures_are_rows(spark, fleet):
    files = [fleet / "cut.etl", fleet / "junk.etl", fleet / "triage.zip", *REAL_TRACES]
    # Few columns, because an unoptimised build takes minutes for all.
    rows = spark.read.format("etl").option("query", "select level").load([str(fleet), *map(str, REAL_TRACES)])
    assert rows.rdd.getNumPartitions() == len(files)
    counted = rows.selectExpr("trace", "failure").groupBy("trace", "failure").count().collect()
    for file in files:
        ran, own = run("--count", file), [row for row in counted if row.trace == str(file)]
        assert sum(row["count"] for row in own if row.failure is None) == int(ran.stdout or 0)
        assert any(row.failure for row in own) == (ran.returncode == 1)


def test_values_fit_spark_and_lose_nothing(spark):
    query = "select time, keywords, Amount, data"
    schemas = json.dumps([str(REPOSITORY / "testdata/orders.yaml")])
    rows = spark.read.format("etl").options(query=query, schemas=schemas, notes=True).load(SAMPLE.as_uri())
    got = rows.selectExpr("unix_micros(time)", "time_ns", "keywords", "Amount", "data", "note").collect()
    printed = json_rows("-s", json.loads(schemas)[0], query, SAMPLE)
    assert any(row["Amount"] for row in printed)
    for row, expected in zip([row for row in got if row.note is None], printed, strict=True):
        time, keywords, amount = nanoseconds(expected["time"]), expected["keywords"], expected["Amount"]
        assert row[:4] == (time // 1000, time, keywords and int(keywords, 16), None if amount is None else str(amount))
        assert json.loads(row.data or "null") == expected["data"]
    assert any(row.note for row in got)


def test_the_job_writes_events_and_failures(spark, fleet, tmp_path_factory):
    output = tmp_path_factory.mktemp("job") / "result"
    assert main(["--output", str(output), str(fleet)]) == 0
    counts = duckdb.sql(f"SELECT trace, count(*) FROM '{output}/events/*.parquet' GROUP BY ALL ORDER BY 1").fetchall()
    assert counts == [
        (str(fleet / name), int(run("--count", fleet / name).stdout)) for name in ("cut.etl", "triage.zip")
    ]
    failed = duckdb.sql(f"SELECT DISTINCT trace FROM '{output}/failures/*.parquet' ORDER BY 1").fetchall()
    assert failed == [(str(fleet / "cut.etl"),), (str(fleet / "junk.etl"),)]
    assert main(["--query", "cuont by", "--output", str(output), str(fleet)]) == 2


def test_the_commands_parquet_can_be_read(spark, tmp_path):
    run(SAMPLE, "-o", tmp_path / "events.parquet")
    spark.conf.set("spark.sql.legacy.parquet.nanosAsLong", "true")
    first = spark.read.parquet(str(tmp_path / "events.parquet")).first()
    assert first.time == nanoseconds(json_rows("limit 1", SAMPLE)[0]["time"])


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"querry": "count"}, "no option `querry`"),
        ({"query": "cuont by pid"}, r"\^"),
        ({"query": "select pid as Trace"}, "adds a column `trace`"),
        ({"guess": "yes"}, "true or false"),
        ({"lists": "hosts.txt"}, "NAME=FILE"),
        ({"path": "nowhere"}, "no such file"),
        ({"path": "s3a://bucket/traces"}, "mounted share"),
    ],
)
def test_mistakes_are_found_before_any_task(options, text):
    source = EtlDataSource({"path": str(SAMPLE)} | options)
    with pytest.raises((ValueError, OSError), match=text):
        source.reader(source.schema()).partitions()
