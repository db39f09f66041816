"""The examples of docs/python.md print what the page shows."""

import doctest
import re

import pytest
from support import REPOSITORY

PAGE = REPOSITORY / "docs" / "python.md"


@pytest.mark.filterwarnings("ignore:::pyspark")
def test_each_example(spark, folder):
    examples = "\n".join(
        re.findall(r"^```pycon\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    )
    # Spark's own processes stay in the folder where they were started.
    examples = examples.replace('.load("testdata', f'.load("{folder.as_posix()}/testdata')
    test = doctest.DocTestParser().get_doctest(examples, {}, PAGE.name, str(PAGE), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert failed == 0 and tried > 15
