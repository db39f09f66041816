"""Has etlq name addresses of a real program, by way of a synthetic trace with a sample at each."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import cases
import synth

ETLQ, PROGRAMS = sys.argv[1], Path(sys.argv[2])


def output_of(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout


def names(pdb: Path, offsets: list[int], symbols: str) -> tuple[list[str | None], str]:
    """The function at each offset of the PDB's image, and what etlq says on standard error."""
    identity = re.search(r"Age: (\d+)\s+GUID: \{(.*)\}", output_of("llvm-pdbutil", "dump", "--summary", pdb))
    assert identity
    records = [
        cases.process("a.exe"),
        cases.thread(),
        cases.pdb_identity(f"D:\\build\\{pdb.name}", identity[2], int(identity[1])),
        cases.image("\\a.dll"),
    ]
    for index, offset in enumerate(offsets):
        records += cases.sample(cases.USER_BASE + offset, at=100 + 10 * index)
    with tempfile.TemporaryDirectory() as scratch:
        trace = Path(scratch, "a.etl")
        trace.write_bytes(synth.trace(records))
        query = 'name == "PerfInfo/SampleProf" | select stack'
        ran = subprocess.run(
            [ETLQ, "-f", "jsonl", "--symbols", symbols, query, trace], capture_output=True, encoding="utf-8"
        )
    assert ran.returncode == 0, ran.stderr
    frames = [json.loads(row)["stack"][0].removeprefix("a.dll!") for row in ran.stdout.splitlines()]
    return [None if frame == hex(offset) else frame for frame, offset in zip(frames, offsets, strict=True)], ran.stderr
