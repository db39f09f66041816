"""Exports, and the table in a notebook."""

import io
import os
import shutil
import sqlite3
from html.parser import HTMLParser

import pytest
from support import SAMPLE, run

import etlq


@pytest.mark.parametrize("extension", "jsonl json csv tsv pcapng perfetto.json folded etl parquet db".split())
def test_a_file_equals_the_commands(case, tmp_path, extension):
    case.query().write(tmp_path / f"own.{extension}")
    run(SAMPLE, "-o", tmp_path / f"expected.{extension}")
    assert (tmp_path / f"own.{extension}").read_bytes() == (tmp_path / f"expected.{extension}").read_bytes()


def test_a_file_object_gets_all_bytes_though_it_takes_few_at_a_time(case):
    class Slow(io.BytesIO):
        def write(self, data):
            return super().write(data[:1000])

    case.query().write(file := Slow(), "CSV")
    assert file.getvalue() == run("-f", "csv", SAMPLE).stdout


def test_formulas_are_guarded_unless_that_is_turned_off(case):
    result = case.query("select '=1+1' as sum | limit 1")
    result.write(guarded := io.BytesIO(), "csv")
    result.write(plain := io.BytesIO(), "csv", formula_guard=False)
    assert (guarded.getvalue(), plain.getvalue()) == (b"sum\n'=1+1\n", b"sum\n=1+1\n")


def test_no_input_is_replaced_even_from_another_folder(folder):
    (folder / "bad.txt").write_text("x\n")
    result = etlq.open("testdata/sample.etl", lists={"bad": "bad.txt"}).query()
    os.chdir("testdata")
    for name in ("sample.etl", "../bad.txt"):
        with pytest.raises(etlq.ExportError, match="also an input"):
            result.write(name, "csv", force=True)
    assert (folder / "testdata/sample.etl").read_bytes() == SAMPLE.read_bytes()


def test_a_file_that_python_has_opened_is_an_input_too(tmp_path):
    copy = shutil.copy(SAMPLE, tmp_path)
    with open(copy, "rb") as file, pytest.raises(etlq.ExportError, match="also an input"):
        etlq.open(file).query("limit 1").write(copy, force=True)


def test_another_trace_takes_force(case, tmp_path):
    other = shutil.copy(SAMPLE, tmp_path)
    with pytest.raises(etlq.ExportError, match="force=True"):
        case.query("limit 1").write(other)
    case.query("limit 1").write(other, force=True)
    assert os.path.getsize(other) < SAMPLE.stat().st_size


@pytest.mark.parametrize(
    ("query", "name", "kind", "text"),
    [
        ("count", "old.pcapng", etlq.ExportError, "holds events"),
        ("", "old.xlsx", etlq.ExportError, "format= takes jsonl"),
        ("", "nowhere/new.csv", FileNotFoundError, "cannot write to nowhere"),
    ],
)
def test_a_failure_leaves_the_folder_as_it_was(case, folder, query, name, kind, text):
    for old in ("old.pcapng", "old.xlsx"):
        (folder / old).write_text("old")
    with pytest.raises(kind, match=text):
        case.query(query).write(name)
    assert {path.name: path.read_text() for path in folder.iterdir() if path.is_file()} == {
        "old.pcapng": "old",
        "old.xlsx": "old",
    }


def test_an_open_database_is_not_replaced(case, tmp_path):
    database = sqlite3.connect(tmp_path / "a.db")
    database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
    with pytest.raises(etlq.ExportError, match="is in use"):
        case.query().write(tmp_path / "a.db")
    database.close()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_text_from_a_trace_stays_text_in_a_notebook():
    harmless, markup = "powershell.exe", "<img src=x>\u202e&b"
    trace = SAMPLE.read_bytes().replace(harmless.encode("utf-16-le"), markup.encode("utf-16-le"))
    page = Page(etlq.open(trace).query("name == 'Process/Start' | select CommandLine as `<b>`, `<u>`")._repr_html_())
    assert set(page.tags) == {"div", "table", "thead", "tbody", "tr", "th", "td", "i", "p"}
    assert page.texts[0] == "<b>" and "<img src=x>\\u{202e}&b" in page.texts[2]
    assert "2 rows" in page.texts and "`<u>`" in page.texts[-1]


def test_a_notebook_shows_the_first_rows_and_the_damage(cut):
    page = Page(etlq.open(cut).query("select time")._repr_html_())
    assert page.tags.count("td") == 20 and "The first 20 rows" in page.texts
    assert any("cut short" in text for text in page.texts)
