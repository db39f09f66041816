"""What `open` takes, and what a case tells."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest
from support import REPOSITORY, SAMPLE, assert_same, json_rows, run

import etlq

EVENTS = int(run("--count", SAMPLE).stdout)


def test_each_kind_of_input(folder):
    with zipfile.ZipFile("triage.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(SAMPLE, "logs/a.etl")
    data = SAMPLE.read_bytes()
    with open("triage.zip", "rb") as file:
        for given in ["testdata", "testdata/*.etl", "triage.zip", folder.glob("*/*.etl"), data, io.BytesIO(data), file]:
            assert etlq.open(given).query().count() == EVENTS
    both = etlq.open("triage.zip", "testdata")
    assert both.query().count() == EVENTS and "is a copy of" in both.notes[0]
    assert etlq.open("triage.zip", "testdata", keep_repeats=True).query().count() == 2 * EVENTS


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ({"schemas": REPOSITORY / "testdata/orders.yaml"}, ["-s", REPOSITORY / "testdata/orders.yaml"]),
        ({"guess": True}, ["--guess"]),
        ({"carve": True}, ["--carve"]),
    ],
)
def test_settings_are_the_commands(arguments, options):
    expected = json_rows(*options, SAMPLE)
    assert expected != json_rows(SAMPLE)
    assert_same(list(etlq.open(SAMPLE, **arguments).query()), expected)


def test_the_zone_counts_in_queries():
    assert next(iter(etlq.open(SAMPLE, tz="+05:30").query("select text(time) as at")))["at"].endswith("+05:30")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lists_from_files_and_from_values(tmp_path, encoding):
    file = tmp_path / "hosts.txt"
    file.write_bytes("# bad\r\ndb.contoso.com\r\n198.51.100.7\r\n".encode(encoding))
    query = "any contains list('bad')"
    expected = int(run("--count", "--list", f"bad={file}", query, SAMPLE).stdout)
    assert 0 < expected < EVENTS
    case = etlq.open(SAMPLE, lists={"bad": file})
    assert case.query(query).count() == expected
    assert case.query(query, lists={"bad": {"db.contoso.com", "", ip_address("198.51.100.7")}}).count() == expected
    assert case.query(query, lists={"bad": ["db.contoso.com\r\n", "198.51.100.7\n"]}).count() == expected


@pytest.mark.parametrize("place", ["symbols", "symbols;symbols/thumbs.pdb"])
def test_symbols_are_found_from_another_folder_too(monkeypatch, tmp_path, place):
    monkeypatch.chdir(REPOSITORY / "testdata")
    case = etlq.open("profile.etl", symbols=place)
    monkeypatch.chdir(tmp_path)
    assert case.query("symbol(stack[0]) == 'dct' and name == 'PerfInfo/SampleProf'").count() == 15


def test_rows_share_nothing_that_can_be_changed(case):
    result = case.query("name == 'PerfInfo/SampleProf' | select stack, data")
    expected = list(result)
    for row, own in zip(result, expected, strict=True):
        assert row == own
        for part in (*row.values(), row):
            if part is not None:
                part.clear()


def test_descriptions_equal_the_commands(case):
    without_notes = [
        [{**row, "notes": len(row["notes"])} for row in rows] for rows in (case.info(), json_rows("info", SAMPLE))
    ]
    assert_same(*without_notes)
    assert_same(case.fields(), json_rows("fields", SAMPLE))
    assert_same(case.fields("level <= 3"), json_rows("fields", "level <= 3", SAMPLE))
    assert_same(list(case.processes()), json_rows("processes", SAMPLE))
    assert case.reports() == json_rows("report", SAMPLE) != []
    for report in case.reports():
        assert_same(list(case.report(report["name"])), json_rows("report", report["name"], SAMPLE))


def test_threads_share_a_case(case):
    expected = list(case.query("select time, process, path, stack"))
    fresh = etlq.open(SAMPLE)
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda _: list(fresh.query("select time, process, path, stack")), range(8))
    assert list(results) == [expected] * 8


def test_a_result_outlives_its_case():
    with etlq.open(SAMPLE) as case:
        result = case.query()
    assert result.count() == EVENTS
    with pytest.raises(ValueError, match="closed"):
        case.query()
