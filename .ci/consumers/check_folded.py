"""flamegraph.pl reads every line of the folded stacks, and arrives at etlq's totals."""

import re
import subprocess
import tempfile
from pathlib import Path

from harness import etlq, expect_printed, expect_same, rows, traces


def total(folded: str) -> int:
    """The weight of the flame graph's root. The script warns of lines that it cannot read."""
    ran = subprocess.run(
        ["flamegraph.pl"], input=folded, capture_output=True, check=True, encoding="utf-8"
    )
    root = re.search(r"<title>all \(([\d,]+) samples", ran.stdout)
    assert root and not ran.stderr, ran.stderr
    return int(root[1].replace(",", ""))


for trace in traces():
    counted = rows("stack | stats count(), sum(cpu + 1)", trace)
    if counted and counted[0][0]:
        queries = ("", "stack | stats sum(cpu + 1) by name, stack")
        totals = tuple(total(etlq("-f", "folded", "-q", query, trace)) for query in queries)
        expect_same(f"flamegraph.pl has the totals of {trace.name}", [totals], counted)

with tempfile.TemporaryDirectory() as scratch:
    expect_printed("Folded stacks", Path(scratch), "")
    assert "OrderService.exe" in Path(scratch, "cpu.svg").read_text()
