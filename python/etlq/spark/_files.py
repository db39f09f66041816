"""Finds the files that become partitions. The driver reads only their first bytes."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from etlq import _arguments, _native
from etlq._errors import InputError, InputNotFoundError


class File(NamedTuple):
    path: str
    # Why it is not read, if the driver knows already.
    failure: str | None = None


def find_files(paths: list[str], every_file: bool = False) -> list[File]:
    """The files that are named, and those at any depth of the folders that may hold traces."""
    if not paths:
        raise InputError("name the traces, as in load('/share/traces')")
    found: set[File] = set()
    for path in map(_local, paths):
        # Only `*` and `?` are special: brackets are common in file names.
        matches = [path] if os.path.exists(path) else glob.glob(path.replace("[", "[[]"))
        if not matches:
            raise InputNotFoundError(f"{path}: no such file or folder")
        files = [file for match in matches for file in _files_in(match, every_file)]
        if not files:
            raise InputError(f"{path}: no trace was found in it")
        found.update(files)
    return sorted(found, key=lambda file: file.path)


def _local(path: str) -> str:
    if path.startswith("file:"):
        return os.path.abspath(url2pathname(urlsplit(path).path))
    if "://" in path:
        raise InputError(f"{path}: traces are read from a path that every executor has, such as a mounted share")
    return os.path.abspath(_arguments.path_of(path))


def _files_in(path: str, every_file: bool) -> Iterator[File]:
    if not os.path.isdir(path):
        yield File(path)
        return
    unlisted: list[OSError] = []
    for folder, _, names in os.walk(path, onerror=unlisted.append):
        for file in (os.path.join(folder, name) for name in names):
            is_named_like_trace = file.lower().endswith(".etl")
            # In a mounted image, links lead out of it. Devices and pipes could block.
            if os.path.islink(file) and is_named_like_trace:
                yield File(file, "links in a folder are not followed; name it to read it")
            elif os.path.isfile(file) and not os.path.islink(file):
                if every_file or is_named_like_trace or _native.may_hold_trace(file):
                    yield File(file)
    yield from (File(error.filename, f"cannot be listed: {error.strerror}") for error in unlisted)
