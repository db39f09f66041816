import os
import shutil
import sys
import warnings

import pytest
from support import SAMPLE

import etlq


@pytest.fixture(autouse=True)
def without_expected_warnings():
    """Real traces have damage and notes. The tests of those ask for them."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.simplefilter("ignore", etlq.DamageWarning)
        warnings.simplefilter("ignore", etlq.NoteWarning)
        warnings.simplefilter("ignore", ResourceWarning)
        yield


@pytest.fixture
def case():
    return etlq.open(SAMPLE)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a copy of the sample."""
    (tmp_path / "testdata").mkdir()
    shutil.copy(SAMPLE, tmp_path / "testdata")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cut(tmp_path):
    """A trace that has lost its end."""
    path = tmp_path / "cut.etl"
    path.write_bytes(SAMPLE.read_bytes()[: SAMPLE.stat().st_size * 2 // 3 + 1])
    return path


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    from pyspark.sql import SparkSession

    # Spark would listen on the network, and start whichever Python is first on the path.
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    settings = {
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        # The run is too short for the optimising compiler to pay.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    }
    session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()
