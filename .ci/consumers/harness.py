"""What the checks share: the program under test, the traces, and the manual's own commands."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLE = REPOSITORY / "testdata" / "sample.etl"
ETLQ = Path(sys.argv[1]).resolve()


def traces() -> list[Path]:
    """The sample, and the real traces if there are any."""
    shared = os.environ.get("ETLQ_SHARED")
    return [SAMPLE, *(sorted(Path(shared, "traces").rglob("*.etl")) if shared else [])]


def etlq(*arguments: str | Path) -> str:
    """The output of a run. It may meet damage, which some real traces have."""
    ran = subprocess.run([ETLQ, *arguments], capture_output=True, check=False)
    if ran.returncode not in (0, 1):
        sys.exit(f"etlq {arguments} ended with {ran.returncode}: {ran.stderr.decode()}")
    return ran.stdout.decode()


def rows(*arguments: str | Path) -> list[tuple[Any, ...]]:
    """The rows as JSON gives them."""
    lines = etlq("-f", "jsonl", *arguments).split("\n")
    return [tuple(json.loads(line).values()) for line in lines if line]


def expect_same(what: str, got: list[tuple[Any, ...]], expected: list[tuple[Any, ...]]) -> None:
    if not expected or len(got) != len(expected):
        sys.exit(f"{what}: {len(got)} rows, and {len(expected)} were expected")
    for number, (one, other) in enumerate(zip(got, expected, strict=True)):
        if one != other:
            sys.exit(f"{what}: row {number} is {one}, and not {other}")
    print(f"ok: {what}, {len(got)} rows")


def manual_section(heading: str) -> str:
    manual = (REPOSITORY / "docs" / "output.md").read_text(encoding="utf-8")
    return manual.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def run_manual(heading: str, folder: Path) -> str:
    """Runs the `sh` blocks below a heading of docs/output.md, and returns what they print."""
    section = manual_section(heading)
    (folder / "testdata").mkdir(exist_ok=True)
    shutil.copy(SAMPLE, folder / "testdata")
    (folder / "bin").mkdir()
    (folder / "bin" / "etlq").symlink_to(ETLQ)
    script = "".join(re.findall(r"^```sh\n(.*?)^```", section, re.MULTILINE | re.DOTALL))
    environment = os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    command = ["sh", "-ec", script]
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")


def expect_printed(heading: str, folder: Path, *texts: str) -> None:
    printed = run_manual(heading, folder)
    if not all(text in printed for text in texts):
        sys.exit(f"the manual's commands for {heading} do not print {texts!r}:\n{printed}")
    print(f"ok: the manual's commands for {heading}")
