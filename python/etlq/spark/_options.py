"""Spark's options, all of which are text, as the arguments of `etlq.open` and `Case.query`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields

from etlq import _case
from etlq._result import Result


@dataclass(frozen=True)
class Options:
    """Each has the name of its option."""

    paths: list[str]
    query: str
    schemas: list[str]
    plugins: list[str]
    symbols: list[str]
    lists: dict[str, str]
    windows: str | None
    guess: bool
    carve: bool
    numeric: bool
    unique_packets: bool
    code_page: int | None
    tz: str
    threads: int
    notes: bool

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> Options:
        options = {name.lower(): value for name, value in given.items()}
        known = [field.name for field in fields(cls)]
        # A misspelt `query` would give every event.
        if unknown := sorted(options.keys() - {"path", *known}):
            raise ValueError(f"the format etl has no option `{unknown[0]}`; it has {', '.join(known)}")

        def several(name: str) -> list[str]:
            text = options.get(name, "")
            return json.loads(text) if text.lstrip("[ ").startswith('"') or text == "[]" else [text] if text else []

        def truth(name: str) -> bool:
            if (text := options.get(name, "false").lower()) not in ("true", "false"):
                raise ValueError(f"the option `{name}` is true or false, not {text!r}")
            return text == "true"

        def number(name: str) -> int | None:
            if name in options and not options[name].isdecimal():
                raise ValueError(f"the option `{name}` is a number, not {options[name]!r}")
            return int(options[name]) if name in options else None

        if not all("=" in entry for entry in several("lists")):
            raise ValueError("the option `lists` takes NAME=FILE, as in bad=hosts.txt")
        return cls(
            paths=several("path") + several("paths"),
            query=options.get("query", ""),
            schemas=several("schemas"),
            plugins=several("plugins"),
            symbols=several("symbols"),
            lists=dict(entry.split("=", 1) for entry in several("lists")),
            windows=options.get("windows"),
            guess=truth("guess"),
            carve=truth("carve"),
            numeric=truth("numeric"),
            unique_packets=truth("unique_packets"),
            code_page=number("code_page"),
            tz=options.get("tz", "utc"),
            threads=number("threads") or 1,
            notes=truth("notes"),
        )

    def result(self, paths: list[str]) -> Result:
        """The query on these files. Its columns and their types are the same for any, and for none."""
        case = _case.open(
            paths,
            schemas=self.schemas,
            plugins=self.plugins,
            symbols=self.symbols,
            lists=self.lists,
            windows=self.windows,
            guess=self.guess,
            carve=self.carve,
            code_page=self.code_page,
            tz=self.tz,
            threads=self.threads,
            lenient=not paths,
        )
        return case._uniform_query(self.query, numeric=self.numeric, unique_packets=self.unique_packets)
