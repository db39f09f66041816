"""The module as a guest in a process: signals, threads, forks, and input that could end it."""

import os
import random
import signal
import subprocess
import sys
import threading

import pytest
from support import COMMAND, INSTALLED_COMMAND, SAMPLE, python

import etlq

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these use signals, pipes and fork")

# Each `expand` multiplies the rows by 100, so nobody sees the end of this.
ENDLESS = " | ".join(f"expand split('{' ' * 99}', ' ') as part{number}" for number in range(6))
PATIENCE = 60


def output_of(program, *arguments):
    process = python(program, *arguments)
    out, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    return out


@pytest.mark.parametrize(
    "use",
    [
        "result.count()",
        "collections.deque(result, 0)",
        "result.write('rows.csv')",
        "result.write(open(os.devnull, 'wb'), 'csv')",
        "result.to_polars()",
        "result.notes",
        "etlq.open('pipe')",
    ],
)
def test_ctrl_c_stops_work_that_leaves_the_gil_free(folder, use):
    os.mkfifo("pipe")
    program = f"""
import collections, etlq, os, signal, sys, threading
{"import polars" * ("polars" in use)}
signal.signal(signal.SIGINT, signal.default_int_handler)
case = etlq.open(sys.argv[1])
result = case.query(sys.argv[2])
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {use}
except KeyboardInterrupt:
    print(case.query("limit 3").count(), sorted(os.listdir()), flush=True)
    # A child may query only if nothing is running any more.
    if os.fork() == 0:
        print(case.query("limit 1").count(), flush=True)
        os._exit(0)
    os.wait()
"""
    assert output_of(program, SAMPLE, ENDLESS) == "3 ['pipe', 'testdata']\n1\n"


def test_python_ends_while_a_consumer_reads_ahead():
    program = """
import etlq, pyarrow.dataset, sys
reader = pyarrow.RecordBatchReader.from_stream(etlq.open(sys.argv[1]).query(sys.argv[2] + " | select pid"))
print(pyarrow.dataset.Scanner.from_batches(reader).head(2).num_rows)
"""
    assert output_of(program, SAMPLE, ENDLESS) == "2\n"


def test_leaving_a_loop_or_a_stream_stops_the_query():
    program = """
import etlq, os, pyarrow, sys, time
case = etlq.open(sys.argv[1])
working = lambda: [name for name in os.listdir("/proc/self/task") if open(f"/proc/self/task/{name}/comm").read() == "etlq\\n"]
rows = iter(case.query(sys.argv[2]))
reader = pyarrow.RecordBatchReader.from_stream(case.query(sys.argv[2] + " | select pid"))
print(bool(next(rows)), len(reader.read_next_batch()) > 0, len(working()) >= 2)
del rows, reader
while True:
    try:
        if not working():
            break
    except OSError:
        time.sleep(0.01)
# One that is still running does not hold up the end either.
next(left := iter(case.query(sys.argv[2])))
"""
    if sys.platform != "linux":
        pytest.skip("only Linux lists threads")
    assert output_of(program, SAMPLE, ENDLESS) == "True True True\n"


@pytest.mark.parametrize("after_opening", ["", "faulthandler.enable()"])
def test_a_truncated_file_is_damage(folder, after_opening):
    if after_opening and sys.platform != "linux":
        pytest.skip("only Linux tells a raised signal from a fault")
    program = f"""
import etlq, faulthandler, os
case = etlq.open("testdata/sample.etl")
{after_opening}
os.truncate("testdata/sample.etl", 0)
print(case.query().damage)
"""
    assert "truncated" in output_of(program)


def test_a_forked_process_can_query_or_is_told_why_not():
    program = """
import etlq, os, sys
def in_child(work):
    if os.fork() == 0:
        try:
            print(work(), flush=True)
        except etlq.RunError as error:
            print("forked" in str(error), flush=True)
        os._exit(0)
    os.wait()
case = etlq.open(sys.argv[1])
count = case.query("limit 3").count
count()
in_child(count)
next(rows := iter(case.query(sys.argv[2])))
in_child(count)
in_child(lambda: list(rows))
"""
    assert output_of(program, SAMPLE, ENDLESS) == "3\nTrue\nTrue\n"


def test_deep_nesting_needs_no_large_stack_of_pythons(case):
    found = []

    def ask():
        for depth in (60, 100_000):
            for query in (
                "select " + "lower(" * depth + "name" + ")" * depth,
                f"select json('{'[' * depth}{']' * depth}')",
            ):
                try:
                    found.append(len(list(case.query(query + " | limit 1"))))
                except etlq.QueryError:
                    found.append("refused")

    usual = threading.stack_size(512 << 10)
    thread = threading.Thread(target=ask)
    thread.start()
    threading.stack_size(usual)
    thread.join()
    assert found[:3] == [1, 1, "refused"] and len(found) == 4


def test_a_name_that_c_cannot_hold_is_an_exception(case):
    with pytest.raises(etlq.Error):
        case.query("select pid as `a\0b`").to_arrow()


def test_scrambled_traces_give_as_many_rows_in_each_form():
    chance, original = random.Random(17), SAMPLE.read_bytes()
    for _ in range(10):
        trace = bytearray(original)
        for _ in range(300):
            trace[chance.randrange(1024, len(trace))] = chance.randrange(256)
        result = etlq.open(trace).query()
        assert len(list(result)) == len(result.to_pandas()) == result.count() > 0


@pytest.mark.parametrize(
    "line",
    [
        "etlq --version",
        "etlq --nonsense",
        "etlq 'cuont by' $SAMPLE",
        "etlq nowhere.etl",
        "etlq -f raw 'select name | limit 2' - < $SAMPLE",
        "etlq -f jsonl $SAMPLE | head -c 10; echo ${PIPESTATUS[0]}",
        "etlq $SAMPLE > /dev/full",
        "etlq $SAMPLE -o rows.csv 2>&- >&-; cksum rows.csv",
        "ulimit -f 1; etlq $SAMPLE -o big.jsonl 2>&-; ls -A | grep -c 'part\\|big'",
        "cp $SAMPLE $'\\xff.etl'; etlq -c $'\\xff.etl'",
    ],
)
def test_the_command_behaves_as_the_binary(folder, line):
    def run(program):
        environment = os.environ | {"PROGRAM": program, "SAMPLE": str(SAMPLE)}
        ran = subprocess.run(
            ["bash", "-c", f'etlq() {{ "$PROGRAM" "$@"; }}; {line}'], env=environment, capture_output=True
        )
        return ran.returncode, ran.stdout, ran.stderr

    assert run(INSTALLED_COMMAND) == run(COMMAND)


@pytest.mark.parametrize(("output", "status"), [([], -signal.SIGINT), (["-o", "rows.csv"], 128 + signal.SIGINT)])
def test_ctrl_c_ends_the_command_and_leaves_no_file(folder, output, status):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [INSTALLED_COMMAND, ENDLESS, SAMPLE, *output]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal
    ) as process:
        while not (list(folder.glob(".etlq-*")) if output else process.stdout.read(1)):
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (status, b"")
    assert os.listdir() == ["testdata"]
