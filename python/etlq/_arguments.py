"""Takes arguments in each form that users give them, and hands the native module one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network
from numbers import Integral
from typing import Protocol, TypeAlias
from uuid import UUID

from etlq import _native


class Readable(Protocol):
    """A file that is open in binary mode."""

    def read(self, size: int, /) -> bytes: ...


Path: TypeAlias = "str | os.PathLike[str]"
Paths: TypeAlias = "Path | Iterable[Path] | None"
Input: TypeAlias = "Path | bytes | bytearray | memoryview | Readable"
Entry: TypeAlias = "str | int | UUID | IPv4Address | IPv6Address | IPv4Network | IPv6Network"
Lists: TypeAlias = "Mapping[str, Path | Iterable[Entry]]"
Extent: TypeAlias = "int | str | timedelta"

# The command's limit.
MOST_THREADS = 65535


def path_of(given: Path) -> str:
    """No shell has expanded a `~` here."""
    return os.path.expanduser(os.fsdecode(given))


def paths_of(given: Paths) -> list[str]:
    if given is None:
        return []
    return [path_of(given)] if isinstance(given, str | os.PathLike) else [path_of(path) for path in given]


def anchored(path: str) -> str:
    """For what is read only when a query needs it, by when a notebook may be in another folder."""
    return os.path.abspath(path) if os.path.exists(path) else path


def inputs_of(given: Iterable[object]) -> Iterator[_native._Input]:
    for one in given:
        if isinstance(one, str | os.PathLike):
            yield path_of(one)
        elif isinstance(one, bytes | bytearray | memoryview):
            yield "<bytes>", bytes(one)
        elif hasattr(one, "read"):
            if not isinstance(one.read(0), bytes):
                raise TypeError("a trace has to be opened in binary mode, with 'rb'")
            name = getattr(one, "name", None)
            yield name if isinstance(name, str) else "<file>", one.read
        elif isinstance(one, Iterable):
            yield from inputs_of(one)
        else:
            raise TypeError(f"an input is a path, bytes or a binary file, not {type(one).__name__}")


def threads_of(given: int | None) -> int | None:
    if given is not None and not 1 <= given <= MOST_THREADS:
        raise ValueError(f"threads is a number from 1 to {MOST_THREADS}, or None for all cores")
    return given


def lists_of(given: Lists | None) -> dict[str, _native.List]:
    return {name: _list_of(name, source) for name, source in (given or {}).items()}


def _list_of(name: str, source: Path | Iterable[Entry]) -> _native.List:
    if isinstance(source, str | os.PathLike):
        return _native.List.read(path_of(source))
    # Each can be iterated, but gives numbers, raw lines or the names of columns, which would find nothing.
    if isinstance(source, bytes | bytearray) or hasattr(source, "read") or len(getattr(source, "shape", ())) > 1:
        raise TypeError(f"the list {name!r} is a {type(source).__name__}; give a file's path, or one column of entries")
    entries = (_entry_of(name, entry) for entry in source)
    # Every text contains an empty one.
    return _native.List.of([entry for entry in entries if entry.strip()])


def _entry_of(name: str, entry: object) -> str:
    if isinstance(entry, str):
        # As `readlines()` leaves them.
        return entry.rstrip("\r\n")
    # A missing value of a data frame would be looked for as "nan" or "None".
    if not isinstance(entry, Integral | UUID | IPv4Address | IPv6Address | IPv4Network | IPv6Network):
        raise TypeError(f"the list {name!r} holds {entry!r}, which is no text, integer, UUID or address")
    return str(entry)


def choices(
    lists: dict[str, _native.List],
    *,
    numeric: bool = False,
    unique_packets: bool = False,
    before: Extent = 0,
    after: Extent = 0,
    uniform: bool = False,
) -> _native.Choices:
    return {
        "lists": lists,
        "numeric": numeric,
        "unique_packets": unique_packets,
        "before": _extent_of(before),
        "after": _extent_of(after),
        "uniform": uniform,
    }


def _extent_of(given: Extent) -> str:
    return f"{given // timedelta(microseconds=1)}us" if isinstance(given, timedelta) else str(given)
