"""The module's speed and memory, beside dissect.etl and the command, in one run.

    python speed.py TRACE [--large TRACE] [--etlq COMMAND]

It needs an optimised wheel, pandas, pyarrow and dissect.etl. TRACE should have a million events or more, and the large
one 1 GB. Each job runs in a process of its own, and the quickest of three counts. The exit status is 1 if a figure
misses its limit.
"""

from __future__ import annotations

import argparse
import itertools
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

RUNS = 3
# dissect.etl would take minutes for all, and its rate does not depend on how many.
EVENTS_FOR_DISSECT = 30_000
# With a payload field among the columns, their types are known only at the end.
FRAMES = {"default columns": "", "payload columns": "select time, process, name, TransferSize, InstructionPointer"}


def seconds_an_event_as_dicts(trace: Path) -> float:
    import etlq

    start = time.perf_counter()
    events = sum(1 for _ in etlq.open(trace).query())
    return (time.perf_counter() - start) / events


def seconds_an_event_in_dissect(trace: Path) -> float:
    """Headers only, which favours it. It has manifests for few providers, and fails on that of .NET."""
    from dissect.etl import ETL

    start = time.perf_counter()
    with trace.open("rb") as file:
        times = [record.header.timestamp for record in itertools.islice(ETL(file), EVENTS_FOR_DISSECT)]
    return (time.perf_counter() - start) / len(times)


def seconds_to_pandas(trace: Path, query: str) -> float:
    import etlq

    # A notebook pays for the imports once.
    etlq.open(trace).query("count").to_pandas()
    start = time.perf_counter()
    frame = etlq.open(trace).query(query).to_pandas()
    seconds = time.perf_counter() - start
    del frame
    return seconds


def seconds_to_parquet(trace: Path, query: str, command: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run(
            [command, "-q", query, trace, "-o", Path(folder, "rows.parquet")], check=True, capture_output=True
        )
        return time.perf_counter() - start


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def megabytes_for_dicts(trace: Path) -> float:
    before = peak_megabytes()
    seconds_an_event_as_dicts(trace)
    return peak_megabytes() - before


def megabytes_for_batches(trace: Path) -> float:
    import pyarrow

    before = peak_megabytes()
    import etlq

    for _ in pyarrow.RecordBatchReader.from_stream(etlq.open(trace).query()):
        pass
    return peak_megabytes() - before


def alone(job: Callable[..., float], *arguments: object) -> float:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, initializer=warnings.simplefilter, initargs=("ignore",)) as process:
        return process.submit(job, *arguments).result()


def quickest(one: Callable[[], float], other: Callable[[], float]) -> tuple[float, float]:
    """They take turns, so that a busy moment of the machine meets both."""
    ones, others = zip(*((one(), other()) for _ in range(RUNS)), strict=True)
    return min(ones), min(others)


def show(job: str, measured: str, figure: float, limit: str, is_met: bool) -> bool:
    print(f"| {job} | {measured} | {figure:.2f} | {limit} | {'yes' if is_met else 'NO'} |", flush=True)
    return is_met


def compare_dicts(trace: Path) -> bool:
    own, other = quickest(
        lambda: alone(seconds_an_event_as_dicts, trace), lambda: alone(seconds_an_event_in_dissect, trace)
    )
    rates = f"{1 / own:,.0f} events/s; dissect.etl, headers only, {1 / other:,.0f}"
    return show("Dicts with decoded fields", rates, other / own, "at least 20 times", other / own >= 20)


def compare_frame(name: str, trace: Path, command: str) -> bool:
    query = FRAMES[name]
    own, other = quickest(
        lambda: alone(seconds_to_pandas, trace, query), lambda: seconds_to_parquet(trace, query, command)
    )
    times = f"{own:.2f} s; the command to Parquet {other:.2f} s"
    return show(f"`to_pandas()`, {name}", times, own / other, "at most 1.5 times", own / other <= 1.5)


def measure_stream(name: str, job: Callable[[Path], float], trace: Path) -> bool:
    megabytes = alone(job, trace)
    return show(
        f"Streaming {trace.stat().st_size / 1e6:,.0f} MB as {name}",
        f"{megabytes:.0f} MB above the interpreter",
        megabytes / 150,
        "at most 1 (150 MB)",
        megabytes <= 150,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the Python module.")
    parser.add_argument("trace", type=Path, help="for speed")
    parser.add_argument("--large", type=Path, help="for memory (default: the same)")
    parser.add_argument(
        "--etlq", default=str(Path(sys.executable).with_name("etlq")), help="the command to compare with"
    )
    given = parser.parse_args()
    print("| Job | Measured | Ratio | Limit | Met |\n|---|---|--:|---|---|")
    met = [
        compare_dicts(given.trace),
        *(compare_frame(name, given.trace, given.etlq) for name in FRAMES),
        measure_stream("dicts", megabytes_for_dicts, given.large or given.trace),
        measure_stream("Arrow batches", megabytes_for_batches, given.large or given.trace),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
