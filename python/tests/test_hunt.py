import pytest
from support import SAMPLE, is_same, json_rows

import etlq

RULES = """
title: Script host
author: Its author
level: high
logsource: {product: windows, category: process_creation}
detection: {s: {Image|endswith: '\\powershell.exe'}, condition: s}
---
title: Signed
logsource: {product: windows, category: image_load}
detection: {s: {Signed: 'false'}, condition: s}
---
title: Broken
logsource: {product: windows, category: image_load}
detection: {s: {Image: a}, condition: other}
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "rules.yml").write_text(RULES)
    return tmp_path / "rules.yml"


def test_a_hunt_gives_the_rows_of_the_command(case, rules, tmp_path):
    (tmp_path / "iocs.txt").write_text("db.contoso[.]com\n")
    printed = json_rows("hunt", "--rules", rules, "--iocs", tmp_path / "iocs.txt", SAMPLE)
    assert len(printed) > 2
    for matches in (case.hunt(rules=rules, iocs=tmp_path / "iocs.txt"), case.hunt(rules=rules, indicators="db.contoso.com")):
        assert is_same(list(matches), printed)
        assert list(matches.to_pandas()["rule.author"].dropna()) == ["Its author"]


def test_the_summary_the_coverage_and_the_notes(case, rules):
    matches = case.hunt("@rule.level >= medium | select process", rules=rules)
    assert [(row["rule.title"], row["count"]) for row in matches.summary()] == [("Script host", 1)]
    assert {rule["title"]: rule["lacking"] for rule in matches.coverage() if rule["reach"] == "no_fields"} == {
        "Signed": ["Signed"]
    }
    assert any("`Broken` cannot run" in note for note in matches.notes)
    assert any("of 2 rules loaded, 1 could have matched" in note for note in matches.notes)


def test_what_cannot_be_hunted_with_raises(case, rules):
    with pytest.raises(FileNotFoundError):
        case.hunt(rules="missing.yml")
    with pytest.raises(etlq.InputError, match="no rule and no indicator"):
        case.hunt()
    with pytest.raises(etlq.QueryError, match=r"hunt\(\)"):
        case.query("@rule")
    with pytest.raises(etlq.ExportError):
        case.hunt(rules=rules).write(rules, "csv")
