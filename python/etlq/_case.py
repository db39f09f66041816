"""Opening traces, and what can be asked of them."""

from __future__ import annotations

from collections.abc import Iterable

from etlq import _arguments, _native
from etlq._arguments import Extent, Input, Lists, Path, Paths
from etlq._findings import Damage, Findings, Listing, listing_of
from etlq._hunt import Matches
from etlq._result import Result


def open(
    *inputs: Input | Iterable[Input],
    schemas: Paths = (),
    plugins: Paths = (),
    symbols: Paths = (),
    lists: Lists | None = None,
    windows: Path | None = None,
    user_folders: bool = True,
    guess: bool = False,
    carve: bool = False,
    code_page: int | None = None,
    tz: str = "utc",
    threads: int | None = None,
    keep_repeats: bool = False,
    lenient: bool = False,
) -> Case:
    """Opens traces as one timeline.

    Args:
        inputs: Traces, archives, folders and wildcards; the bytes of a trace or an archive, or a binary file with
            one; or lists of these.
        schemas: YAML, manifests, DLLs, MOF, TMF and PDB files, or folders and zips of them.
        plugins: Native plugins, or folders of them. A plugin is trusted code.
        symbols: PDBs for function names: a folder, a symbol store, a PDB, or `srv*CACHE*URL`.
        lists: What `list("NAME")` stands for in queries: by name, the path of a file with an entry on each line, or
            the entries.
        windows: A copy of a Windows folder, for missing schemas.
        user_folders: Also use the schemas and plugins that the user has installed, as the command does.
        guess: Guess the fields of events that have no schema. `decoded` stays false for them.
        carve: Search for buffers at any offset of any file, such as a memory dump.
        code_page: That of 8-bit text which is not UTF-8, in place of 1252.
        tz: The zone for `bin`, `text` and text exports: utc, local, trace, +01:00 or Europe/Berlin.
        threads: How many each query uses, in place of one for each core.
        keep_repeats: Keep the events that several traces hold, which otherwise count once.
        lenient: If an input gives no trace, count that as damage and read the others.

    Raises:
        InputError: An input gives no trace.
        SchemaError: A schema or a plugin is wrong.
    """
    named_lists = _arguments.lists_of(lists)
    settings: _native.Settings = {
        "schemas": _arguments.paths_of(schemas),
        "plugins": _arguments.paths_of(plugins),
        "symbols": _arguments.paths_of(symbols),
        "windows": None if windows is None else _arguments.anchored(_arguments.path_of(windows)),
        "user_folders": user_folders,
        "guess": guess,
        "carve": carve,
        "keep_repeats": keep_repeats,
        "code_page": None if code_page is None else str(code_page),
        "threads": _arguments.threads_of(threads),
        "tz": str(tz),
        "lenient": lenient,
    }
    return Case(_native.open(list(_arguments.inputs_of(inputs)), settings), named_lists)


class Case:
    """Open traces with their schemas, from `etlq.open`.

    Later queries use the index and the tables that earlier ones have built. Any number of threads can ask at once.

    Attributes:
        traces: Their names. A member of an archive is `a.zip!b.etl`.
        damage: The inputs that could not be read in full. Damage inside a trace is found by queries.
        notes: What else there is to say of the inputs and the schemas.
    """

    def __init__(self, native: _native.Case, lists: dict[str, _native.List]) -> None:
        self._unless_closed: _native.Case | None = native
        self._lists = lists
        findings = Findings(native.findings())
        self.traces: list[str] = native.traces()
        self.damage: list[Damage] = findings.damage
        self.notes: list[str] = findings.notes
        findings.warn()

    def query(
        self,
        text: str = "",
        *,
        lists: Lists | None = None,
        numeric: bool = False,
        unique_packets: bool = False,
        before: Extent = 0,
        after: Extent = 0,
    ) -> Result:
        """Checks a query, which runs when its result is used. An empty one gives every event.

        Args:
            text: The query.
            lists: Further lists, as for `open`. They bring values into a query without any quoting.
            numeric: Give numbers in place of the names from maps and status codes.
            unique_packets: Keep one copy of a packet that was logged at several components.
            before: Also give so many events, or a time such as "5s", before each match.
            after: The same behind each match.

        Raises:
            QueryError: The query is wrong.
        """
        choices = _arguments.choices(
            self._lists_with(lists), numeric=numeric, unique_packets=unique_packets, before=before, after=after
        )
        return Result(self._open_case.query(text, choices), self.notes)

    def hunt(
        self,
        query: str = "",
        *,
        rules: Paths = (),
        iocs: Paths = (),
        indicators: str | Iterable[str] = (),
        sources: Paths = (),
        lists: Lists | None = None,
        numeric: bool = False,
        unique_packets: bool = False,
    ) -> Matches:
        """A row for each event and each Sigma rule or indicator that matches it.

        Args:
            query: Filters and shapes those rows. It can name `@rule`, `@indicator` and `@evidence`.
            rules: Sigma rules: files, folders or zips.
            iocs: Files of indicators, one on each line or as CSV with a header.
            indicators: Further indicators, as the lines of such a file.
            sources: YAML files that map more log sources of rules to events.
            lists: As for `query`. They also give the values of the placeholders in rules.
            numeric: As for `query`.
            unique_packets: As for `query`.

        Raises:
            InputError: A file cannot be read, or there is nothing to hunt with. A broken rule is only a note.
            QueryError: The query is wrong.
        """
        all_lists = self._lists_with(lists)
        lines = [indicators] if isinstance(indicators, str) else [str(indicator) for indicator in indicators]
        paths_of = _arguments.paths_of
        hunt = _native.Hunt(paths_of(rules), paths_of(iocs), lines, paths_of(sources), all_lists)
        choices = _arguments.choices(all_lists, numeric=numeric, unique_packets=unique_packets)
        return Matches(self._open_case, hunt, query, choices, self.notes)

    def report(self, name: str, *, lists: Lists | None = None, numeric: bool = False) -> Result:
        """A saved query, such as "timeline", "dns" or "cpu"."""
        choices = _arguments.choices(self._lists_with(lists), numeric=numeric)
        return Result(self._open_case.report(name, choices), self.notes)

    def processes(self, *, numeric: bool = False) -> Result:
        """A row for each process. Ids are reused, so it is `parent_key` that leads to the parent's `key`."""
        return Result(self._open_case.processes(_arguments.choices({}, numeric=numeric)), self.notes)

    def info(self) -> Listing:
        """A dict for each trace: its header, host, times, providers, losses and damage."""
        return listing_of(*self._open_case.info(), self.notes)

    def fields(self, filter: str = "", *, lists: Lists | None = None, numeric: bool = False) -> Listing:
        """A dict for each kind of event that passes the filter, with the name, type and an example of each field."""
        return listing_of(*self._open_case.fields(filter, self._lists_with(lists), numeric), self.notes)

    def reports(self) -> Listing:
        """The `name`, `title` and `origin` of each report that these traces can answer."""
        return listing_of(*self._open_case.reports(self._lists), self.notes)

    def close(self) -> None:
        """Lets go of the files, once no result of this case is left either."""
        self._unless_closed = None

    def __enter__(self) -> Case:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return (
            f"<etlq.Case of {self.traces[0]!r}>"
            if len(self.traces) == 1
            else f"<etlq.Case of {len(self.traces)} traces>"
        )

    @property
    def _open_case(self) -> _native.Case:
        if self._unless_closed is None:
            raise ValueError("the case is closed")
        return self._unless_closed

    def _uniform_query(self, text: str, *, numeric: bool, unique_packets: bool) -> Result:
        """For Spark: the columns and their types do not depend on the traces."""
        choices = _arguments.choices(self._lists, numeric=numeric, unique_packets=unique_packets, uniform=True)
        return Result(self._open_case.query(text, choices), self.notes)

    def _lists_with(self, more: Lists | None) -> dict[str, _native.List]:
        return self._lists | _arguments.lists_of(more)
