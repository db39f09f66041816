"""The exceptions. The native module raises them by these names."""


class Error(Exception):
    """The base of etlq's own exceptions. Damage in a trace is none: see `Damage`."""


class QueryError(Error, ValueError):
    """A mistake in a query. As text it has a caret under the place, and a hint.

    Attributes:
        message: What is wrong, in one line.
        hint: What may put it right.
        query: The text that `span` is in.
        span: The start and the end of the wrong characters.
    """

    def __init__(
        self,
        text: str,
        message: str | None = None,
        hint: str | None = None,
        query: str | None = None,
        span: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(text)
        self.message = message or text
        self.hint = hint
        self.query = query
        self.span = span


class SchemaError(Error, ValueError):
    """A schema or a plugin is wrong. The text lists each mistake with its file and line."""


class InputError(Error, OSError):
    """An input gives no trace, or the file of a list or a hunt cannot be used."""


class InputNotFoundError(InputError, FileNotFoundError):
    """An input does not exist, or a wildcard matches nothing."""


class ExportError(Error, ValueError):
    """The format is unknown or cannot hold the rows, or the file must not be replaced."""


class RunError(Error, RuntimeError):
    """A query has stopped before its end, as at a limit on memory."""
