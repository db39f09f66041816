"""Spark registers the `DefaultSource` of each package whose name starts with `pyspark_`."""

from etlq.spark import EtlDataSource as DefaultSource

__all__ = ["DefaultSource"]
