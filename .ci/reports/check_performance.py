"""The reports on performance agree with TraceEvent's baselines, with sums over the JSON rows, and with built traces."""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
ETLQ = Path(sys.argv[1]).resolve()
SHARED = Path(sys.argv[2]) if len(sys.argv) > 2 else REPOSITORY.parent / "shared"
sys.path.append(str(SHARED / "tools"))
synth = import_module("synth")
u8, u16, u32, u64, wstr = synth.u8, synth.u16, synth.u32, synth.u64, synth.wstr

PERFVIEW, ONE_PROCESS, BACKGROUND_GC, INDUCED_GC, MUCH_JIT = (
    SHARED / "traces" / f"{name}.etl"
    for name in ("net.4.5.2.x64", "diskio", "DynamicEvents", "gcevents", "diaghub.user_paged.1")
)
SAMPLE = REPOSITORY / "testdata" / "sample.etl"
RUNTIME = "e13c0d23-ccbc-4e12-931b-d9cc2eee27e4"
KERNEL_DISK = "c7bde69a-e1e0-4177-b6ef-283ad1525271"
TICKS_PER_SECOND = 10_000_000

Row = tuple[Any, ...]
Event = dict[str, Any]


def etlq(*arguments: str | Path) -> list[str]:
    ran = subprocess.run([ETLQ, *arguments], capture_output=True, check=False)
    if ran.returncode:
        sys.exit(f"etlq {arguments} ended with {ran.returncode}: {ran.stderr.decode()}")
    return ran.stdout.decode().split("\n")[:-1]


@cache
def report_rows(name: str, *traces: Path) -> list[Event]:
    query = REPOSITORY / "session" / "reports" / f"{name}.etlq"
    return [json.loads(line) for line in etlq("-f", "jsonl", "--query-file", query, *traces)]


def report(name: str, columns: str, *traces: Path) -> list[Row]:
    """Those columns of a report, with durations in ticks."""

    def value(row: Event, column: str) -> Any:
        is_duration = column in ("total", "longest", "duration") and row[column] is not None
        return round(row[column] * TICKS_PER_SECOND) if is_duration else row[column]

    return [tuple(value(row, column) for column in columns.split()) for row in report_rows(name, *traces)]


def total(name: str, column: str, trace: Path) -> Any:
    return sum(value for (value,) in report(name, column, trace))


@cache
def default_rows(trace: Path) -> list[Event]:
    return [json.loads(line) for line in etlq("-f", "jsonl", trace)]


def events(trace: Path, *names: str) -> list[Event]:
    """The default rows of those names, each with its payload fields and its time in ticks."""
    named = (row for row in default_rows(trace) if row.get("name") in names)
    return [{"process": None, "pid": None, "at": ticks(row["time"])} | row | row.get("data", {}) for row in named]


def ticks(time: str) -> int:
    seconds, fraction = time.removesuffix("Z").split(".")
    return int(datetime.fromisoformat(f"{seconds}+00:00").timestamp()) * TICKS_PER_SECOND + int(fraction)


def baseline(trace: Path, pattern: str) -> list[str]:
    return re.findall(pattern, trace.with_suffix(".baseline.txt").read_text(encoding="utf-8"), re.MULTILINE)


def baseline_count(trace: Path, name: str) -> int:
    return sum(map(int, baseline(trace, rf"^COUNT [^/]+/{name}:(\d+)")))


def summed(amounts: Iterable[tuple[Row, int]]) -> list[Row]:
    """Each key with the number, the sum and the largest of its amounts."""
    groups = defaultdict(list)
    for key, amount in amounts:
        groups[key].append(amount)
    return [(*key, len(group), sum(group), max(group)) for key, group in groups.items()]


def expect_rows(what: str, got: list[Row], expected: list[Row]) -> None:
    if not expected or Counter(got) != Counter(expected):
        missing, extra = Counter(expected) - Counter(got), Counter(got) - Counter(expected)
        sys.exit(f"{what}: of {len(expected)} rows, it lacks {list(missing)[:5]}, and has {list(extra)[:5]}")
    print(f"ok: {what}, {len(got)} rows")


def expect_figure(what: str, got: int, expected: int) -> None:
    if not expected or got != expected:
        sys.exit(f"{what}: {got}, and not {expected}")
    print(f"ok: {what}, {got}")


def built(folder: Path, name: str, records: list[Any], days_later: int = 0) -> Path:
    path = folder / f"{name}.etl"
    start = synth.START + days_later * 86_400 * TICKS_PER_SECOND
    path.write_bytes(synth.trace(sorted(records, key=lambda record: record.at), start=start))
    return path


def life(name: str, pid: int, tid: int, start: int, end: int) -> list[Any]:
    """The start and the end of a process with one thread."""
    process = u64(start) + u32(pid, 4, 1, 0) + u64(0) + u32(0, 0) + synth.astr(name) + wstr(name) + wstr("") * 2
    thread = u32(pid, tid) + bytes(60)
    return [
        synth.kernel(0x0301, process, version=4, at=start, pid=4, tid=8),
        synth.kernel(0x0501, thread, version=2, at=start + 1, pid=4, tid=8),
        synth.kernel(0x0502, thread, version=2, at=end - 1, pid=pid, tid=tid),
        synth.kernel(0x0302, process, version=4, at=end, pid=pid, tid=tid),
    ]


def check_cpu(folder: Path) -> None:
    for trace in (PERFVIEW, ONE_PROCESS):
        samples = events(trace, "PerfInfo/SampleProf")
        busy = Counter((e["process"], e["pid"]) for e in samples if e["ThreadId"] or int(e["Flags"], 16) % 4)
        expected = [(*key, count, round(100 * count / busy.total(), 2)) for key, count in busy.items()]
        expect_rows(f"cpu of {trace.name}", report("cpu-by-process", "process pid samples percent", trace), expected)
    theirs = baseline_count(PERFVIEW, "PerfInfo/Sample")
    expect_figure("cpu has TraceEvent's samples", total("cpu-by-process", "samples", PERFVIEW), theirs)

    def sample(at: int, tid: int, count: int) -> Any:
        return synth.perfinfo(0x0F2E, u64(0x1000) + u32(tid) + u16(count), version=1, at=at)

    records = [*life("a.exe", 100, 104, 10, 50), sample(20, 104, 1), sample(30, 0, 1)]
    records += [*life("a.exe", 100, 104, 60, 90), sample(70, 104, 3)]
    traces = built(folder, "cpu", records), built(folder, "cpu-later", records, days_later=2)
    expected = [("a.exe", 100, 1, 12.5), ("a.exe", 100, 3, 37.5)] * 2
    expect_rows("cpu with reused ids", report("cpu-by-process", "process pid samples percent", *traces), expected)


def check_waits(folder: Path) -> None:
    columns = "pid tid reason waits total longest"
    switched_out: dict[int, Event] = {}
    waits = []
    for switch in events(ONE_PROCESS, "Thread/CSwitch"):
        if out := switched_out.pop(switch["NewThreadId"], None):
            key = (switch["pid"], out["OldThreadId"], out["OldThreadWaitReason"])
            waits.append((key, switch["at"] - out["at"]))
        if switch["OldThreadId"] and switch["OldThreadState"] != "Terminated":
            switched_out[switch["OldThreadId"]] = switch
    expect_rows(f"waits of {ONE_PROCESS.name}", report("waits-by-thread", columns, ONE_PROCESS), summed(waits))

    ready, terminated, waiting = 1, 4, 5
    user_request, preempted = 6, 32

    def swap(at: int, old: int, new: int, state: int = waiting, reason: int = user_request, cpu: int = 0) -> Any:
        payload = u32(new, old) + u8(8, 8, 0, 0, reason, 1, state, 0) + u32(0, 0)
        return synth.perfinfo(0x0524, payload, at=at, cpu=cpu)

    records = [*life("a.exe", 100, 104, 1, 500), *life("b.exe", 200, 204, 3, 990), *life("c.exe", 300, 104, 600, 980)]
    records += [swap(10, 104, 204), swap(30, 204, 0, ready, preempted), swap(45, 0, 104, cpu=1), swap(70, 0, 204)]
    # The switches back in at 90 and out at 150 are lost.
    records += [swap(80, 204, 0), swap(100, 204, 0), swap(107, 0, 204), swap(200, 0, 204)]
    # A thread ends, and another takes its id.
    records += [swap(499, 104, 0, terminated, cpu=1), swap(700, 0, 104), swap(710, 104, 0), swap(712, 0, 104)]
    expected = [
        ("a.exe", 100, 104, "UserRequest", 1, 35, 35),
        ("b.exe", 200, 204, "WrPreempted", 1, 40, 40),
        ("b.exe", 200, 204, "UserRequest", 1, 7, 7),
        ("c.exe", 300, 104, "UserRequest", 1, 2, 2),
    ]
    # A wait does not reach from one trace into the next.
    records.append(swap(900, 204, 0))
    traces = built(folder, "waits", records), built(folder, "waits-later", [swap(5, 0, 204)], days_later=2)
    expect_rows("waits with lost switches and reused ids", report("waits-by-thread", f"process {columns}", *traces), expected)


def check_disk(folder: Path) -> None:
    for trace in (PERFVIEW, ONE_PROCESS):
        # The clocks of both count 100 ns. Default rows have no path, so the report's rows are added up over it.
        expected: Counter[Row] = Counter()
        for event in events(trace, "DiskIo/Read", "DiskIo/Write", "DiskIo/FlushBuffers"):
            key = (event["process"], event["pid"], event["name"].split("/")[1], event["DiskNumber"])
            amounts = (1, event.get("TransferSize", 0), event["HighResResponseTime"])
            expected.update({(key, column): amount for column, amount in enumerate(amounts)})
        got: Counter[Row] = Counter()
        for row in report("disk", "process pid operation disk requests bytes total", trace):
            got.update({(row[:4], column): amount or 0 for column, amount in enumerate(row[4:])})
        expect_rows(f"disk of {trace.name}", list(got.items()), list(expected.items()))
    theirs = baseline_count(PERFVIEW, "DiskIO/(?:Read|Write|FlushBuffers)")
    expect_figure("disk has TraceEvent's requests", total("disk", "requests", PERFVIEW), theirs)

    query = 'name == "DiskIo/Read" | stats sum(TransferSize) by process, stack'
    by_stack = sum(int(line.split()[-1]) for line in etlq("-f", "folded", query, PERFVIEW))
    read = sum(event["TransferSize"] for event in events(PERFVIEW, "DiskIo/Read"))
    expect_figure("reads by stack have all bytes", by_stack, read)

    transfer = u32(1, 0, 4096, 0) + u64(0, 0xFFFF_8000_0000_1000, 0xFFFF_8000_0000_2000, 25)
    records = [
        *life("a.exe", 100, 104, 1, 90),
        *life("bystander.exe", 200, 204, 3, 95),
        synth.perfinfo(0x0400, u64(0xFFFF_8000_0000_1000) + wstr(r"C:\a.txt"), at=10),
        synth.perfinfo(0x010A, transfer + u32(104), version=3, at=40),
        synth.event(KERNEL_DISK, 10, transfer, at=41, pid=200, tid=204),
        synth.event(KERNEL_DISK, 14, u32(1, 0) + u64(7, 0), at=50, pid=200, tid=204),
    ]
    columns = "process operation requests bytes total longest provider path"
    rows: list[Row] = [
        ("a.exe", "Read", 1, 4096, 25, 25, "Windows Kernel", r"C:\a.txt"),
        (None, "Read", 1, 4096, 25, 25, "Microsoft-Windows-Kernel-Disk", r"C:\a.txt"),
        (None, "Flush", 1, None, 7, 7, "Microsoft-Windows-Kernel-Disk", None),
    ]
    expect_rows("disk with both providers", report("disk", columns, built(folder, "disk", records)), rows)


def check_interrupts(folder: Path) -> None:
    net, storage, unknown = (0xFFFF_F800_0000_0000 + number * 0x10_0000 for number in (1, 2, 3))

    def driver(name: str, base: int) -> Any:
        payload = u64(base, 0x1_0000) + bytes(40) + wstr(rf"\SystemRoot\System32\drivers\{name}")
        return synth.kernel(0x1403, payload, at=1, pid=0, tid=0)

    def call(hook: int, routine: int, start: int, end: int, rest: bytes = b"") -> Any:
        return synth.perfinfo(hook, u64(synth.FIRST_TICK + start, routine + 0x40) + rest, at=end)

    isr = u8(1) + u16(0x51) + u8(0)
    records = [
        *(driver("ndis.sys", net), driver("storport.sys", storage)),
        *(call(0x0F44, net, 10, 15), call(0x0F45, net, 20, 27), call(0x0F42, net, 30, 41)),
        *(call(0x0F43, net, 50, 52, isr), call(0x0F32, storage, 60, 63, isr + u32(0))),
        *(call(0x0F5F, storage, 70, 83, isr), call(0x0F44, unknown, 90, 91)),
        # An I/O timer, and the framework's note of a driver's routine, which has no time.
        *(call(0x0F46, net, 21, 25), synth.perfinfo(0x0F62, u64(net), at=12)),
    ]
    expected = [
        ("ndis.sys", "DPC", 3, 23, 11),
        ("ndis.sys", "ISR", 1, 2, 2),
        ("storport.sys", "ISR", 2, 16, 13),
        (hex(unknown + 0x40), "DPC", 1, 1, 1),
    ]
    got = report("interrupts", "module type calls total longest", built(folder, "interrupts", records))
    expect_rows("interrupts", got, expected)


def check_gc(folder: Path) -> None:
    columns = "pid generation type pauses total longest"
    for trace in (PERFVIEW, BACKGROUND_GC, INDUCED_GC):
        seen = defaultdict(list)
        pauses = []
        for event in events(trace, "GC/SuspendEEStart", "GC/Start", "GC/RestartEEStop"):
            seen[event["pid"]].append(event)
            if event["name"] == "GC/RestartEEStop":
                suspension, *starts, restart = seen.pop(event["pid"])
                kind = (starts[0]["Depth"], starts[0]["Type"]) if starts else (None, suspension["Reason"])
                if suspension["Reason"].startswith("SuspendForGC"):
                    pauses.append(((event["pid"], *kind), restart["at"] - suspension["at"]))
        expect_rows(f"gc of {trace.name}", report("gc", columns, trace), summed(pauses))
    theirs = baseline_count(PERFVIEW, "GC/Stop")
    expect_figure("gc has a pause for each of TraceEvent's collections", total("gc", "pauses", PERFVIEW), theirs)
    times = baseline(INDUCED_GC, r"^EVENT ([\d,.]+): \S+/GC/(?:SuspendEEStart|RestartEEStop) ")
    microseconds = [int(re.sub("[,.]", "", time)) for time in times]
    theirs = sum(microseconds[1::2]) - sum(microseconds[::2])
    expect_figure("gc has TraceEvent's microseconds", round(total("gc", "total", INDUCED_GC) / 10), theirs)

    def pause(start: int, end: int, runtime: int, reason: int, generation: int | None) -> list[Any]:
        """With several heaps, each of the three events may come from another thread."""
        instance = u16(runtime)
        return [
            synth.event(RUNTIME, 9, u32(reason, 0) + instance, version=1, at=start, tid=1),
            *(
                synth.event(RUNTIME, 1, u32(1, depth, 0, 0) + instance, version=1, at=start + 5, tid=2)
                for depth in [generation]
                if depth is not None
            ),
            synth.event(RUNTIME, 3, instance, version=1, at=end, tid=3),
        ]

    for_gc, for_debugger = 1, 5
    records = [*pause(10, 30, 7, for_gc, 0), *pause(12, 50, 8, for_gc, 2), *pause(60, 90, 7, for_debugger, None)]
    oldest = ((9, u16(for_gc), 20), (1, u32(1, 0), 22), (3, b"", 23))
    records += [synth.event(RUNTIME, number, payload, at=at, pid=200) for number, payload, at in oldest]
    expected: list[Row] = [
        (100, 0, "NonConcurrentGC", 1, 20, 20),
        (100, 2, "NonConcurrentGC", 1, 38, 38),
        (200, None, "SuspendForGC", 1, 3, 3),
    ]
    expect_rows("gc with two runtimes and old events", report("gc", columns, built(folder, "gc", records)), expected)


def check_allocations(folder: Path) -> None:
    columns = "pid heap type ticks bytes"
    for trace in (PERFVIEW, INDUCED_GC):
        sums = summed(
            ((e["pid"], e["AllocationKind"], e["TypeName"]), int(e["AllocationAmount64"], 16))
            for e in events(trace, "GC/AllocationTick")
        )
        expect_rows(f"allocations of {trace.name}", report("allocations-by-type", columns, trace), [row[:-1] for row in sums])
        theirs = baseline_count(trace, "GC/AllocationTick")
        expect_figure("allocations has TraceEvent's ticks", total("allocations-by-type", "ticks", trace), theirs)

    huge = 5 << 30
    typed = u32(huge % 2**32, 1) + u16(7) + u64(huge, 1) + wstr("Big[]") + u32(0)
    records = [
        synth.event(RUNTIME, 10, u32(102_400, 0) + u16(7), version=1),
        synth.event(RUNTIME, 10, typed, version=2),
    ]
    got = report("allocations-by-type", columns, built(folder, "allocations", records))
    expect_rows("allocations, old and huge", got, [(100, "Small", None, 1, 102_400), (100, "Large", "Big[]", 1, huge)])


def check_exceptions() -> None:
    for trace in (PERFVIEW, SAMPLE):
        times = defaultdict(list)
        for event in events(trace, "Exception/Start"):
            times[event["process"], event["ExceptionType"], event["ExceptionMessage"]].append(event["time"])
        expected = [(*key, len(each), each[0], each[-1]) for key, each in times.items()]
        got = report("exceptions", "process type message throws first last", trace)
        expect_rows(f"exceptions of {trace.name}", got, expected)
    theirs = baseline_count(PERFVIEW, "Exception/Start")
    expect_figure("exceptions has TraceEvent's throws", total("exceptions", "throws", PERFVIEW), theirs)


def check_jit() -> None:
    for trace in (PERFVIEW, ONE_PROCESS, MUCH_JIT):
        started = {}
        expected = []
        for event in events(trace, "Method/JittingStarted", "Method/LoadVerbose"):
            if event["name"] == "Method/JittingStarted":
                started[event["tid"]] = event
            elif start := started.pop(event["tid"], None):
                method = f"{event['MethodNamespace']}.{event['MethodName']}"
                code = (start["MethodILSize"], event["MethodSize"], event["OptimizationTier"])
                expected.append((event["pid"], method, event["at"] - start["at"], *code))
        expect_rows(f"jit of {trace.name}", report("jit", "pid method duration il native tier", trace), expected)
    theirs = baseline_count(PERFVIEW, "Method/JittingStarted")
    expect_figure("jit has TraceEvent's compilations", len(report_rows("jit", PERFVIEW)), theirs)


with tempfile.TemporaryDirectory() as scratch:
    for check in (check_cpu, check_waits, check_disk, check_interrupts, check_gc, check_allocations):
        check(Path(scratch))
check_exceptions()
check_jit()
