"""tshark dissects the exported packets, and finds in them what the events say."""

import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from harness import etlq, expect_printed, expect_same, rows, traces

PACKETS = "provider == 'Microsoft-Windows-PktMon' and id in (160, 170)"
FIELDS = ["time_epoch", "len", "cap_len", "packet_flags_direction", "interface_name", "protocols"]


def dissect(capture: Path) -> list[list[str]]:
    fields = [argument for field in FIELDS for argument in ("-e", f"frame.{field}")]
    command: list[str | Path] = ["tshark", "-n", "-r", capture, "-T", "fields", *fields]
    ran = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
    return [line.split("\t") for line in ran.stdout.splitlines()]


def epoch(time: str) -> str:
    second, fraction = time.rstrip("Z").split(".")
    return f"{datetime.fromisoformat(second).replace(tzinfo=UTC).timestamp():.0f}.{fraction}00"


def check(trace: Path, capture: Path) -> None:
    columns = "time, OriginalPayloadSize, LoggedPayloadSize, DirTag, ComponentId"
    packets = rows(f"{PACKETS} | select {columns}", trace)
    if not packets:
        return
    components = "provider == 'Microsoft-Windows-PktMon' and id == 20 | select Id, Description"
    names = {number: name for number, name in rows(components, trace)}
    expected = [
        (epoch(time), original, logged, {"Rx": 1, "Tx": 2}[direction], names[component], True)
        for time, original, logged, direction, component in packets
    ]
    etlq(PACKETS, trace, "-o", capture)
    got = [
        (
            time,
            int(original),
            int(logged),
            int(direction, 0),
            name,
            ":ip:" in layers and "malformed" not in layers,
        )
        for time, original, logged, direction, name, layers in dissect(capture)
    ]
    expect_same(f"tshark dissects {trace.name}", got, expected)

    # In these traces, the copies of a packet still share an id.
    etlq(trace, "--unique-packets", "-o", capture)
    distinct = rows(f"{PACKETS} | stats distinct(PktGroupId)", trace)
    expect_same("and one copy of each packet", [(len(dissect(capture)),)], distinct)


with tempfile.TemporaryDirectory() as folder:
    for each in traces():
        check(each, Path(folder, "out.pcapng"))
    expect_printed("pcapng", Path(folder), "telemetry.contoso.com")
