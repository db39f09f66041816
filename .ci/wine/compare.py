"""Runs the same commands with etlq for Linux and, under Wine, with etlq for Windows, and compares what they do.

    compare.py LINUX_BINARY WINDOWS_BINARY LINUX_PLUGINS WINDOWS_PLUGINS

Each system works in its own copy of one folder. The exit status, both streams and every file in the folder must come
out equal, byte for byte. Each case also says what Linux must give, so that two equal failures do not pass.
"""

import difflib
import gzip
import os
import re
import shlex
import subprocess
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLE = REPOSITORY / "testdata" / "sample.etl"
SECONDS_FOR_A_COMMAND = 300


@dataclass
class Case:
    arguments: str
    # A pattern for what Linux prints, on either stream.
    prints: str = ""
    status: int = 0
    # The one file that the command writes. Without one, the folder must stay as it is.
    writes: str | None = None
    # For what only Windows accepts: the arguments that mean the same there.
    on_windows: str | None = None
    # Where the output has paths that etlq has put together, Windows' separator counts as a slash.
    joins_paths: bool = False
    standard_input: str = os.devnull


def readme_cases() -> list[Case]:
    readme = (REPOSITORY / "README.md").read_text(encoding="utf-8")
    shown, with_schema = re.findall(r"^(?:\$ etlq|cargo run --) (.*)", readme, re.MULTILINE)
    return [Case(shown, "powershell.exe +explorer.exe"), Case(with_schema, "Contoso-Orders")]


def sample_cases() -> list[Case]:
    by_file = "-f tsv 'count by file | sort file'"
    # The second is a copy, so only a note names it.
    both_logs = r"logs/a\.etl\t\d+\n.*logs/b\.etl"
    tcp = "-f jsonl 'protocol == \"TCP\"' testdata/sample.etl"
    exports = ["csv", "json", "parquet", "sqlite", "pcapng", "folded", "etl"]
    return [
        Case("-f jsonl -j 1 testdata/sample.etl", "Process/Start"),
        Case("-f jsonl -j 4 testdata/sample.etl", "Process/Start"),
        Case("info testdata/sample.etl", "Windows Kernel"),
        Case("report cpu --symbols testdata/symbols testdata/profile.etl", "Image::pixel"),
        Case("fields testdata/sample.etl", "CommandLine"),
        Case("--tz Europe/Berlin -f csv 'select time | limit 1' testdata/sample.etl", r"T10:30:.*\+01:00"),
        Case("-f jsonl --query-file utf16.txt 'données 日本/träce.etl'", "Zoë"),
        Case("'level <=' testdata/sample.etl", "error", status=2),
        Case("-f jsonl cut.etl", "Process/", status=1),
        Case("--count missing.etl", "no such file", status=1),
        Case("--count --carve image.bin", r"^[1-9]\d+\n"),
        Case("--count -", r"^[1-9]\d+\n", standard_input="logs/a.etl"),
        # Plugins, in C and in Rust.
        Case("--plugin plugins/shipped.so -f csv 'count by warehouse' testdata/sample.etl", "north"),
        Case(f"--plugin plugins {tcp}", "tcp_flags"),
        # Wildcards, which no shell has expanded, and folders.
        Case(f"{by_file} 'logs/*.etl'", both_logs, joins_paths=True),
        Case(f"{by_file} 'logs/?.etl'", both_logs, on_windows=rf"{by_file} 'logs\?.ETL'", joins_paths=True),
        Case(f"{by_file} logs", both_logs, joins_paths=True),
        Case("--count 'logs/*.none'", "no file matches", status=1),
        # Bundles.
        Case(f"{by_file} bundle.zip", both_logs),
        Case(f"{by_file} bundle.tar.gz", both_logs),
        Case("-f jsonl sample.etl.gz", "Process/Start"),
        # Output files.
        *(Case(f"testdata/sample.etl -o new.{extension}", writes=f"new.{extension}") for extension in exports),
        Case("testdata/sample.etl -f perfetto -o new.trace", writes="new.trace"),
        Case("testdata/sample.etl -f parquet", "^PAR1"),
        Case("testdata/sample.etl -f sqlite", "^SQLite format 3"),
        Case("'limit 1' testdata/sample.etl -o new.csv", writes="new.csv"),
        Case("'limit 1' testdata/sample.etl -o new.sqlite", writes="new.sqlite"),
        Case("testdata/sample.etl -o 'données 日本/é.csv'", writes="données 日本/é.csv"),
        Case("logs/a.etl -o logs/a.etl --force", "is also an input", status=2),
        Case("logs -o testdata/../logs/a.etl --force", "is also an input", status=2, joins_paths=True),
        Case("logs/a.etl -o link.etl --force", "is also an input", status=2),
        Case("logs/a.etl -o logs/b.etl", "is a trace", status=2),
        Case("'limit 3' logs/a.etl -o new.etl --force", writes="new.etl"),
        Case("logs/a.etl -o read-only.csv", "is read-only", status=2),
        Case("logs/a.etl -o read-only.csv --force", writes="read-only.csv"),
        Case("--count 'logs/a.*' testdata/sample.etl", "is a copy", joins_paths=True),
        Case("--count logs/a.etl 'level <= 3'", "no such file or folder; a query comes first", status=1),
    ]


def real_cases(traces: Path) -> list[Case]:
    """Between them: the kernel with stacks, .NET, compression, TraceLogging, manifests, 32 bits, packets and WPP."""
    names = [
        "AMSITrace",
        "DynamicEvents",
        "HTTP_Server",
        "PktMon",
        "ShutdownPerfDiagLogger",
        "WindowsUpdate",
        "diskio",
        "gcevents",
        "powershell",
        "process_data_32_v3",
    ]
    cases = [Case(f"-f jsonl real/{name}.etl", '"provider"') for name in names]
    cases.append(Case("-f jsonl -s real/wpp real/wpp/wpptypes-sample.etl", '"message":"'))
    cases.append(Case("real/PktMon.etl -o real.pcapng", writes="real.pcapng"))
    cases.append(Case("real/net.4.5.2.x64.etl -o real.folded", writes="real.folded"))
    return cases if traces.is_dir() else []


def fill(folder: Path, plugins: Path, traces: Path) -> None:
    sample = SAMPLE.read_bytes()
    files = {
        "testdata/sample.etl": sample,
        "testdata/orders.yaml": SAMPLE.with_name("orders.yaml").read_bytes(),
        "testdata/profile.etl": SAMPLE.with_name("profile.etl").read_bytes(),
        "testdata/symbols/thumbs.pdb": (SAMPLE.parent / "symbols" / "thumbs.pdb").read_bytes(),
        "logs/a.etl": sample,
        "logs/b.etl": sample,
        "logs/notes.txt": b"No trace.\r\n",
        "données 日本/träce.etl": sample,
        "utf16.txt": "select 'Zoë' as who, time\r\n| limit 1\r\n".encode("utf-16"),
        "cut.etl": sample[: len(sample) * 2 // 3 + 1],
        "image.bin": bytes(1001) + sample + bytes(1001),
        "sample.etl.gz": gzip.compress(sample),
        "read-only.csv": b"kept\n",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / "read-only.csv").chmod(0o444)
    (folder / "link.etl").hardlink_to(folder / "logs/a.etl")
    with zipfile.ZipFile(folder / "bundle.zip", "w", zipfile.ZIP_DEFLATED) as bundle:
        for name in ("logs/a.etl", "logs/b.etl"):
            bundle.write(folder / name, name)
    with tarfile.open(folder / "bundle.tar.gz", "w:gz") as tar:
        tar.add(folder / "logs", "logs")
    (folder / "plugins").symlink_to(plugins)
    (folder / "real").symlink_to(traces)


def contents(folder: Path) -> dict[str, bytes]:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {str(file.relative_to(folder)): file.read_bytes() for file in files if not file.is_symlink()}


def run(command: list[str], case: Case, folder: Path) -> dict[str, bytes]:
    """The status, the streams, and each file that was written or removed."""
    before = contents(folder)
    with (folder / case.standard_input).open("rb") as given:
        ran = subprocess.run(command, cwd=folder, stdin=given, capture_output=True, timeout=SECONDS_FOR_A_COMMAND)
    after = contents(folder)
    changed = {name: after.get(name, b"") for name in before | after if before.get(name) != after.get(name)}
    return {"<status>": b"%d" % ran.returncode, "<stdout>": ran.stdout, "<stderr>": ran.stderr, **changed}


def unmet_expectations(case: Case, linux: dict[str, bytes]) -> list[str]:
    printed = (linux["<stdout>"] + linux["<stderr>"]).decode(errors="replace")
    written = [name for name, content in linux.items() if content and not name.startswith("<")]
    status = int(linux["<status>"])
    if status == case.status and re.search(case.prints, printed) and written == ([case.writes] if case.writes else []):
        return []
    return [f"Linux ends with {status}, writes {written}, and prints:", printed[:2000]]


def differences(linux: dict[str, bytes], windows: dict[str, bytes]) -> list[str]:
    found = []
    for name in linux | windows:
        if linux.get(name) != windows.get(name):
            one, other = (list(map(repr, result.get(name, b"").splitlines(True)[:2000])) for result in (linux, windows))
            lines = difflib.unified_diff(one, other, "Linux", "Windows", n=0, lineterm="")
            found += [f"{name} differs", *(line[:400] for line in list(lines)[:12])]
    return found


def main() -> int:
    linux_binary, windows_binary, linux_plugins, windows_plugins = (Path(path).resolve() for path in sys.argv[1:])
    traces = Path(os.environ.get("ETLQ_SHARED", REPOSITORY.parent / "shared"), "traces").resolve()
    cases = readme_cases() + sample_cases() + real_cases(traces)
    failed = 0
    with TemporaryDirectory() as scratch:
        linux_folder, windows_folder = Path(scratch, "linux"), Path(scratch, "windows")
        fill(linux_folder, linux_plugins, traces)
        fill(windows_folder, windows_plugins, traces)
        for case in cases:
            linux = run([str(linux_binary), *shlex.split(case.arguments)], case, linux_folder)
            arguments = shlex.split((case.on_windows or case.arguments).replace(".so ", ".dll "))
            windows = run(["wine", str(windows_binary), *arguments], case, windows_folder)
            if case.joins_paths:
                windows = {name: re.sub(rb"\\+", b"/", content) for name, content in windows.items()}
            faults = unmet_expectations(case, linux) + differences(linux, windows)
            print(f"{'FAILED' if faults else 'ok'}: etlq {shlex.join(arguments)}", *faults, sep="\n    ", flush=True)
            failed += bool(faults)
    print(f"wine: {len(cases) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
