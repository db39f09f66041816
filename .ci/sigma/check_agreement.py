"""Matches and non-matches agree with pySigma, for each rule and each event of its source that has all its fields."""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import synth
import yaml
from sigma.backends.sqlite import sqliteBackend
from sigma.collection import SigmaCollection
from sigma.exceptions import SigmaError

ETLQ, REFERENCE = sys.argv[1], Path(sys.argv[2])
SYSMON = "5770385f-c22a-43e0-bf4c-06f5698ffbd9"
CATEGORIES = {
    1: ["process_creation"],
    7: ["image_load"],
    10: ["process_access"],
    11: ["file_event"],
    12: ["registry_event"],
    13: ["registry_event", "registry_set"],
    17: ["pipe_created"],
}
SERVICES = {
    "11cd958a-c507-4ef3-b3f2-5fd9dfbd2c78": "windefend",
    "54849625-5478-4994-a5ba-3e3b0328c30d": "security",
    "de7b24ea-73c8-4a09-985d-5bdadcfa9017": "taskscheduler",
    "1418ef04-b0b4-4623-bf7e-d74ab47bbdaa": "wmi",
}
TRACELOGGING_CHANNEL = 11

Json = dict[str, Any]


def sources_of(event: Json) -> list[str]:
    if event["guid"] != SYSMON:
        return [SERVICES[event["guid"]]]
    by_type = {"Create": "registry_add", "Delete": "registry_delete"}.get(event["data"].get("EventType", "")[:6])
    return [*CATEGORIES[event["id"]], "sysmon", *([by_type] if by_type and event["id"] == 12 else [])]


def fields_of(event: Json) -> Json:
    return {name.replace(" ", ""): value for name, value in event["data"].items()} | {"EventID": str(event["id"])}


def fields_in(selection: object) -> Iterator[str]:
    if isinstance(selection, list):
        for part in selection:
            yield from fields_in(part)
    elif isinstance(selection, dict):
        for key, value in selection.items():
            yield key.split("|")[0]
            if "|fieldref" in key:
                yield from [value] if isinstance(value, str) else value


def matches_of_etlq(events: list[Json]) -> set[tuple[int, str]]:
    """Each event is logged at the second of its index."""
    records = []
    for index, event in enumerate(events):
        names = b"".join(synth.field(name, synth.WSTR) for name in event["data"])
        schema = (synth.EXT_SCHEMA, synth.u16(len(names) + 5) + synth.u8(0) + synth.astr("E") + names)
        payload = b"".join(map(synth.wstr, event["data"].values()))
        at = index * 10**7 + 1
        records.append(
            synth.event(event["guid"], event["id"], payload, channel=TRACELOGGING_CHANNEL, at=at, ext=[schema])
        )
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "events.etl")
        trace.write_bytes(synth.trace(records, buffer_size=65536))
        options = ["--rules", str(REFERENCE / "rules.zip"), "-f", "jsonl", "-q", "select elapsed, @rule.id as rule"]
        printed = subprocess.run([ETLQ, "hunt", *options, trace], capture_output=True, check=True).stdout
    return {(int(row["elapsed"]), row["rule"]) for row in map(json.loads, printed.splitlines())}


def database_of(events: list[Json]) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    database.create_function("regexp", 2, lambda pattern, text: text is not None and bool(re.search(pattern, text)))
    columns = {name.lower() for event in events for name in fields_of(event)}
    database.execute(f"CREATE TABLE logs ({', '.join(f'`{name}` TEXT COLLATE NOCASE' for name in columns)})")
    for index, fields in enumerate(map(fields_of, events)):
        names, marks = "".join(f", `{name}`" for name in fields), ", ?" * len(fields)
        database.execute(f"INSERT INTO logs (rowid{names}) VALUES (?{marks})", [index, *fields.values()])
    return database


def main() -> None:
    events = [json.loads(line) for line in (REFERENCE / "events.jsonl").read_text(encoding="utf-8").splitlines()]
    ours, database, rules = matches_of_etlq(events), database_of(events), zipfile.ZipFile(REFERENCE / "rules.zip")
    known = [(sources_of(event), fields_of(event).keys()) for event in events]
    pairs, matches, unconverted, differences = 0, 0, 0, []
    for name in [name for name in rules.namelist() if name.endswith(".yml")]:
        rule = yaml.load(rules.read(name), yaml.CSafeLoader)
        source = rule["logsource"].get("category", rule["logsource"].get("service"))
        fields = set(fields_in(list(rule["detection"].values())))
        served = [index for index, (sources, has) in enumerate(known) if source in sources and fields <= has]
        if not served:
            continue
        try:
            queries = sqliteBackend().convert(SigmaCollection.from_dicts([rule]))
        except SigmaError:
            unconverted += 1
            continue
        conditions = [query.split(" WHERE ", 1)[1] for query in queries]
        theirs = {row for where in conditions for (row,) in database.execute(f"SELECT rowid FROM logs WHERE {where}")}
        pairs, matches = pairs + len(served), matches + len(theirs.intersection(served))
        differences += [(name, index) for index in served if (index in theirs) != ((index, rule["id"]) in ours)]
    print(f"{pairs} pairs of a rule and an event, {matches} of them matches; pySigma refuses {unconverted} rules")
    if differences or matches < len(events):
        sys.exit(f"{len(differences)} differ, such as {differences[:5]}")


main()
