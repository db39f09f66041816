"""The rows of a query, in each form."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any, Protocol

from etlq import _arguments, _frames, _native, _notebook
from etlq._arguments import Path
from etlq._findings import Damage, Findings

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow


class Writable(Protocol):
    """A file that is open in binary mode."""

    def write(self, data: bytes, /) -> object: ...


class Result:
    """The rows of a query. It holds none: each use runs the query, and warns of damage and notes at the end.

    Iterating gives dicts. pyarrow, Polars and DuckDB take it as a stream of Arrow batches.
    """

    def __init__(self, query: _native.Query, known_notes: Collection[str]) -> None:
        self._query = query
        self._last_run = _LastRun(known_notes)
        self._stream: _native.Batches | None = None

    @property
    def query(self) -> str:
        """The query as it is written."""
        return self._query.text()

    @property
    def columns(self) -> list[str]:
        """The keys of each row, in order."""
        return self._query.columns()

    @property
    def damage(self) -> list[Damage]:
        """What the last whole run could not read. If there has been none, the query runs now."""
        return self._findings().damage

    @property
    def notes(self) -> list[str]:
        """What the last whole run could not look at or did not find. If there has been none, the query runs now."""
        return self._findings().notes

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Streams the rows. Leaving the loop stops the query."""
        rows = self._query.rows()
        try:
            yield from rows
        finally:
            found = rows.finish()
        if found is not None:
            self._last_run.end(found)

    def __bool__(self) -> bool:
        raise TypeError("a result holds no rows by which it could be true or false; ask for its count()")

    def count(self) -> int:
        """The number of rows, which is much quicker to find than the rows."""
        count, found = self._query.count()
        self._last_run.end(found)
        return count

    def explain(self) -> str:
        """How the query would run, for people to read."""
        return self._query.explain()

    def to_arrow(self) -> pyarrow.Table:
        """All rows as a table of pyarrow, with the types of a Parquet export."""
        return _frames.to_arrow(self._collect)

    def to_pandas(self) -> pandas.DataFrame:
        """All rows as a data frame. Integers keep all 64 bits beside nulls, and times their 100 ns."""
        return _frames.to_pandas(self._collect)

    def to_polars(self) -> polars.DataFrame:
        """All rows as a data frame of Polars."""
        return _frames.to_polars(self._collect)

    def write(
        self, to: Path | Writable, format: str | None = None, *, force: bool = False, formula_guard: bool = True
    ) -> None:
        """Writes the rows in one of the command's formats for programs. A file appears whole or not at all.

        Args:
            to: A path, or a binary file.
            format: Such as "csv", "jsonl", "parquet" or "pcapng". The default is that of the path's extension.
            force: Also replace a trace, an archive, a PDB or a read-only file. An input is never replaced.
            formula_guard: In CSV and TSV, put `'` before text that a spreadsheet would run as a formula.

        Raises:
            ExportError: The format is unknown or cannot hold these rows, or the file must not be replaced.
        """
        if isinstance(to, str | os.PathLike):
            found = self._query.write_file(_arguments.path_of(to), format, formula_guard, force)
        else:
            found = self._query.write_stream(lambda data: _write_all(to, data), format, formula_guard)
        self._last_run.end(found)

    def __arrow_c_schema__(self) -> object:
        """The types of the columns, by Arrow's PyCapsule interface."""
        return self._streams().__arrow_c_schema__()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """The rows as a stream of batches, by Arrow's PyCapsule interface."""
        return self._streams().__arrow_c_stream__(requested_schema)

    def __repr__(self) -> str:
        return f"<etlq.Result of {self.query!r}>"

    def _repr_html_(self) -> str:
        return _notebook.table(self._query)

    def _findings(self) -> Findings:
        if self._last_run.findings is None:
            self._last_run.findings = Findings(self._query.findings())
        return self._last_run.findings

    def _collect(self) -> _native.Batches:
        batches, found = self._query.collect()
        self._last_run.end(found)
        return batches

    def _streams(self) -> _native.Batches:
        if self._stream is None:
            self._stream = self._query.stream(self._last_run.end)
        return self._stream


class _LastRun:
    """Apart from the result, because a stream refers to it, and the collector cannot see a circle through a stream."""

    def __init__(self, known_notes: Collection[str]) -> None:
        self.findings: Findings | None = None
        self._known_notes = known_notes

    def end(self, found: _native.Findings) -> None:
        self.findings = Findings(found)
        self.findings.warn(self._known_notes)


def _write_all(file: Writable, data: bytes) -> None:
    """A file without a buffer may take only a part."""
    while isinstance(taken := file.write(data), int) and taken < len(data):
        data = data[taken:]
