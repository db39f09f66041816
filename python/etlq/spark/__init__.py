"""Traces as a data source of Spark 4, which finds it by itself where this package is installed.

    events = spark.read.format("etl").option("query", "level <= warning").load("/share/traces")

`python -m etlq.spark` is a job that writes such rows to Parquet.
"""

from etlq.spark._source import EtlDataSource

__all__ = ["EtlDataSource"]
