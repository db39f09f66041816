"""The traces, and the command whose answers are expected."""

import json
import math
import os
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path
from uuid import UUID

REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLE = REPOSITORY / "testdata" / "sample.etl"
INSTALLED_COMMAND = str(Path(sys.executable).with_name("etlq"))
COMMAND = os.environ.get("ETLQ", INSTALLED_COMMAND)
REAL_TRACES = sorted(Path(os.environ["ETLQ_SHARED"], "traces").rglob("*.etl")) if "ETLQ_SHARED" in os.environ else []
EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


def run(*arguments):
    ran = subprocess.run([COMMAND, *arguments], capture_output=True, check=False)
    assert ran.returncode in (0, 1), ran.stderr
    return ran


def json_rows(*arguments):
    return [json.loads(line) for line in run("-f", "jsonl", *arguments).stdout.splitlines()]


def nanoseconds(text):
    """Of a time as the command prints it."""
    seconds = (datetime.fromisoformat(text[:19] + "+00:00") - EPOCH) // timedelta(seconds=1)
    return seconds * 10**9 + int(text[20:27]) * 100


def is_same(value, printed):
    """True if the command prints the value like this in JSON, where nulls may be left out."""
    match value:
        case dict():
            return printed.keys() <= value.keys() and all(is_same(value[key], printed.get(key)) for key in value)
        case list():
            return len(value) == len(printed) and all(map(is_same, value, printed))
        case bool() | None:
            return value is printed
        case int() | Decimal():
            return printed in (value, hex(int(value)))
        case float() if not math.isfinite(value):
            return printed == json.dumps(value)
        case datetime():
            return value.utcoffset() == timedelta(0) and value.isoformat(timespec="microseconds")[:26] == printed[:26]
        case bytes():
            return value.hex() == printed
        case UUID() | IPv4Address() | IPv6Address():
            return type(value)(printed) == value
        case (address, port):
            host, _, printed_port = printed.rpartition(":")
            return is_same(address, host.strip("[]")) and str(port) == printed_port
        case _:
            return value == printed


def assert_same(rows, printed):
    assert len(rows) == len(printed)
    for row, expected in zip(rows, printed, strict=True):
        assert is_same(row, expected), f"{row} is not {expected}"


def python(program, *arguments, **options):
    """Starts another interpreter."""
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)
