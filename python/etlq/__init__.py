"""Query Windows Event Trace Log (.etl) files, on any system.

    import etlq

    case = etlq.open("triage.zip", "logs/")
    frame = case.query("name == 'DiskIo/Read' | select time, process, path").to_pandas()
    for row in case.query("level <= warning"):
        print(row["time"], row["data"])

The query language is that of the `etlq` command, whose `--help` sums it up.
"""

import atexit

from etlq._case import Case, open
from etlq._errors import Error, ExportError, InputError, InputNotFoundError, QueryError, RunError, SchemaError
from etlq._findings import Damage, DamageWarning, Listing, NoteWarning
from etlq._hunt import Matches
from etlq._native import VERSION, begin_exit as _begin_exit
from etlq._result import Result

__version__ = VERSION

__all__ = [
    "Case",
    "Damage",
    "DamageWarning",
    "Error",
    "ExportError",
    "InputError",
    "InputNotFoundError",
    "Listing",
    "Matches",
    "NoteWarning",
    "QueryError",
    "Result",
    "RunError",
    "SchemaError",
    "open",
]

atexit.register(_begin_exit)

# So that tracebacks name them as users do.
for _exception in (Error, ExportError, InputError, InputNotFoundError, QueryError, RunError, SchemaError):
    _exception.__module__ = __name__
