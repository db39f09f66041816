"""The reports by function agree with shares that are worked out here, from the stacks of real traces."""

import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

REPOSITORY = Path(__file__).resolve().parents[2]
ETLQ = Path(sys.argv[1]).resolve()
SHARED = Path(sys.argv[2]) if len(sys.argv) > 2 else REPOSITORY.parent / "shared"
PERFVIEW, ONE_PROCESS = (SHARED / "traces" / f"{name}.etl" for name in ("net.4.5.2.x64", "diskio"))
PROFILE = (REPOSITORY / "testdata" / "profile.etl", "--symbols", REPOSITORY / "testdata" / "symbols")
WAITING_CODE = ("ntoskrnl", "ntkrnl", "hal", "ntdll", "kernelbase", "kernel32", "user32", "win32k", "win32u", "wow64")
RUNTIME_CODE = ("clr.", "coreclr.", "mscorwks.", "ntoskrnl.", "ntdll.", "kernelbase.", "kernel32.", "advapi32.", "wow64")

Arguments = tuple[str | Path, ...]


class Cost(NamedTuple):
    """What one event adds to the function that `owns` it, and to all on its `stack`."""

    who: tuple[int, ...]
    owns: str
    stack: list[str]
    amount: float


def rows(*arguments: str | Path) -> list[dict[str, Any]]:
    printed = subprocess.run([ETLQ, "-f", "jsonl", *arguments], capture_output=True, check=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


def functions(stack: list[str] | None) -> list[str]:
    return [re.sub(r"(^|(?<=!))0x[0-9a-f]+$", "?", frame) for frame in stack or []]


def innermost(stack: list[str], outside: tuple[str, ...]) -> str:
    callers = (frame for frame in stack if not ("!" in frame and frame.lower().startswith(outside)))
    return next(callers, stack[0] if stack else "(no stack)")


def samples(trace: Arguments) -> Iterator[Cost]:
    columns = "pid, stack, Count, ThreadId, Flags, module(InstructionPointer) as module, symbol(InstructionPointer) as name"
    for row in rows(f"name == 'PerfInfo/SampleProf' | select {columns}", *trace):
        if row["ThreadId"] or int(row["Flags"], 16) % 4:
            stack = functions(row["stack"])
            running = "!".join(filter(None, (row["module"], row["name"] or "?")))
            yield Cost((row["pid"],), stack[0] if stack else running, stack, row["Count"])


def waits(trace: Arguments) -> Iterator[Cost]:
    since: dict[int, float] = {}
    for row in rows("name == 'Thread/CSwitch' | select elapsed, pid, stack, data", *trace):
        new, old = row["data"]["NewThreadId"], row["data"]["OldThreadId"]
        if new in since:
            stack = functions(row["stack"])
            yield Cost((row["pid"], new), innermost(stack, WAITING_CODE), stack, row["elapsed"] - since.pop(new))
        if old and row["data"]["OldThreadState"] != "Terminated":
            since[old] = row["elapsed"]


def allocations(trace: Arguments) -> Iterator[Cost]:
    for row in rows("name == 'GC/AllocationTick' | select pid, stack, AllocationAmount64", *trace):
        stack = functions(row["stack"])
        yield Cost((row["pid"],), innermost(stack, RUNTIME_CODE), stack, int(row["AllocationAmount64"], 16))


def check(report: str, who: tuple[str, ...], trace: Arguments, costs: Iterator[Cost]) -> None:
    own: dict[Any, float] = defaultdict(float)
    total: dict[Any, float] = defaultdict(float)
    for cost in costs:
        own[(*cost.who, cost.owns.lower())] += cost.amount
        for function in {function.lower() for function in cost.stack or [cost.owns]}:
            total[(*cost.who, function)] += cost.amount
    whole = sum(own.values())
    got = rows("report", report, *trace)
    keys = [(*(row[column] for column in who), row["function"].lower()) for row in got]
    if not total or Counter(keys) != Counter(list(total)):
        sys.exit(f"{report} of {trace[0]}: the rows differ in {list(set(keys) ^ set(total))[:5]}")
    for key, row in zip(keys, got, strict=True):
        shares = 100 * own[key] / whole, 100 * total[key] / whole
        if abs(row["own"] - shares[0]) > 0.0051 or abs(row["total"] - shares[1]) > 0.0051:
            sys.exit(f"{report} of {trace[0]}: {row} should have the shares {shares}")
    print(f"ok: {report} of {Path(trace[0]).name}, {len(got)} rows")


for profile in ((PERFVIEW,), (ONE_PROCESS,), PROFILE):
    check("cpu", ("pid",), profile, samples(profile))
check("waits", ("pid", "tid"), (ONE_PROCESS,), waits((ONE_PROCESS,)))
check("allocations", ("pid",), (PERFVIEW,), allocations((PERFVIEW,)))
