"""Data frames. Each library is imported when it is asked for, and before the query runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from etlq import _native

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

Collect = Callable[[], _native.Batches]


@contextmanager
def _needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"to_{extra}() needs {error.name}: pip install {error.name}"
        raise ModuleNotFoundError(advice, name=error.name) from error


def to_arrow(collect: Collect) -> pyarrow.Table:
    with _needing("arrow"):
        import pyarrow

    return pyarrow.RecordBatchReader.from_stream(collect()).read_all()


def to_polars(collect: Collect) -> polars.DataFrame:
    with _needing("polars"):
        import polars

    return polars.DataFrame(collect())


def to_pandas(collect: Collect) -> pandas.DataFrame:
    with _needing("pandas"):
        import pandas
        import pyarrow

    table = to_arrow(collect)
    # pandas has no type for JSON.
    table = table.cast(pyarrow.schema((field.name, storage_type(field.type)) for field in table.schema))
    # By default, integers with a null among them would become floats, and each text an object.
    types = {
        pyarrow.bool_(): pandas.BooleanDtype(),
        pyarrow.int64(): pandas.Int64Dtype(),
        pyarrow.uint64(): pandas.UInt64Dtype(),
        pyarrow.string(): pandas.StringDtype("pyarrow"),
    }
    return table.to_pandas(types_mapper=types.get)


def storage_type(of: pyarrow.DataType) -> pyarrow.DataType:
    """Text for JSON, and any other type as it is."""
    return getattr(of, "storage_type", of)
