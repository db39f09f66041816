"""Mistakes are exceptions; damage and notes are values and warnings."""

import io
import pickle
import subprocess
import warnings

import duckdb
import pyarrow
import pandas
import pytest
from support import COMMAND, SAMPLE, run

import etlq

USES = {
    "loop": list,
    "count": etlq.Result.count,
    "pandas": etlq.Result.to_pandas,
    "polars": etlq.Result.to_polars,
    "stream": pyarrow.table,
    "duckdb": lambda result: duckdb.sql("FROM result").fetchall(),
    "write": lambda result: result.write(io.BytesIO(), "csv"),
}


def test_a_mistake_keeps_its_caret_and_hint(case):
    query = "name == 'ü' | cuont by pid"
    with pytest.raises(etlq.QueryError) as raised:
        case.query(query)
    error = pickle.loads(pickle.dumps(raised.value))
    printed = subprocess.run([COMMAND, query, SAMPLE], capture_output=True, encoding="utf-8").stderr
    assert printed == f"etlq: error: {error}\n" and "^" in printed
    assert query[slice(*error.span)] == "cuont" and error.query == query
    assert f"{error.message}\n" in printed and f"hint: {error.hint}" in printed


@pytest.mark.parametrize(
    ("attempt", "kind", "text"),
    [
        (lambda: etlq.open(), etlq.InputError, "no input"),
        (lambda: etlq.open("nowhere.etl"), FileNotFoundError, "nowhere.etl: no such file"),
        (lambda: etlq.open(SAMPLE, b"junk" * 100), etlq.InputError, "<bytes>: .*carve=True"),
        (lambda: etlq.open(io.StringIO("x")), TypeError, "binary"),
        (lambda: etlq.open(7), TypeError, "not int"),
        (lambda: etlq.open(SAMPLE, schemas=["nowhere.yaml"]), etlq.SchemaError, "nowhere.yaml"),
        (lambda: etlq.open(SAMPLE, tz="Mars"), ValueError, "Europe/Berlin"),
        (lambda: etlq.open(SAMPLE, code_page=1), ValueError, "1250"),
        (lambda: etlq.open(SAMPLE, threads=0), ValueError, "from 1"),
        (lambda: etlq.open(SAMPLE, lists={"a": "nowhere.txt"}), FileNotFoundError, "list in nowhere.txt"),
        (lambda: etlq.open(SAMPLE, lists={"a": ["x", float("nan")]}), TypeError, "nan"),
        (lambda: etlq.open(SAMPLE, lists={"a": b"x"}), TypeError, "is a bytes"),
        (lambda: etlq.open(SAMPLE, lists={"a": io.StringIO("x")}), TypeError, "a file's path"),
        (lambda: etlq.open(SAMPLE, lists={"a": pandas.DataFrame({"host": ["x"]})}), TypeError, "one column"),
        (lambda: etlq.open(SAMPLE).query("pid in list('a')"), etlq.QueryError, "lists="),
        (lambda: etlq.open(SAMPLE).query(before="soon"), ValueError, "5s"),
        (lambda: etlq.open(SAMPLE).report("timelin"), etlq.QueryError, "nearest is `timeline`"),
        (lambda: etlq.open(SAMPLE).fields("count"), etlq.QueryError, "whole events"),
        (lambda: bool(etlq.open(SAMPLE).query()), TypeError, "count"),
    ],
)
def test_each_mistake_says_what_is_wrong(attempt, kind, text):
    with pytest.raises(kind, match=text):
        attempt()


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_each_use_warns_of_damage_and_notes(cut, use):
    result = etlq.open(cut).query("CommandLin contains 'order'")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        use(result)
    said = [(warning.category, str(warning.message)) for warning in caught]
    assert said == [
        (etlq.DamageWarning, "\n".join(map(str, result.damage))),
        *((etlq.NoteWarning, note) for note in result.notes),
    ]
    assert "the nearest is `CommandLine`" in result.notes[-1]


def test_damage_is_known_without_a_run_and_is_the_commands(cut):
    damage = etlq.open(cut).query().damage
    printed = [line for line in run(cut).stderr.decode().splitlines() if "error" in line]
    assert printed == [f"etlq: error: {place}" for place in damage] != []
    assert all(place.file == str(cut) and f"{place.offset:#x}" in place.message for place in damage)
    assert etlq.open(cut).info().damage == etlq.open(cut).fields().damage == etlq.open(cut).reports().damage == damage


def test_a_warning_names_the_users_line_each_time(cut):
    result = etlq.open(cut).query("count")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for _ in range(2):
            list(result)
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_a_warning_can_be_an_error(cut):
    warnings.simplefilter("error", etlq.DamageWarning)
    with pytest.raises(etlq.DamageWarning):
        etlq.open(cut).query().to_pandas()
    with pytest.raises(pyarrow.ArrowInvalid, match="cut short"):
        pyarrow.table(etlq.open(cut).query())


def test_lenient_opening_keeps_the_failure():
    with pytest.warns(etlq.DamageWarning, match="nowhere.etl"):
        case = etlq.open("nowhere.etl", SAMPLE, lenient=True)
    assert case.traces == [str(SAMPLE)]
    assert [place.file for place in case.query().damage] == ["nowhere.etl"]


def test_lenient_opening_of_nothing_is_not_silent():
    with pytest.warns(etlq.DamageWarning, match="no input"):
        etlq.open([], lenient=True)


def test_a_failing_file_object_is_reported():
    class Failing:
        def read(self, size):
            if size:
                raise ConnectionError("the share is gone")
            return b""

    with pytest.raises(etlq.InputError, match="the share is gone"):
        etlq.open(Failing())
