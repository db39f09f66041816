"""The result of a hunt."""

from __future__ import annotations

from collections.abc import Collection

from etlq import _native
from etlq._findings import Listing, listing_of
from etlq._result import Result


class Matches(Result):
    """The rows of a hunt. Its `notes` name the rules that cannot run, and say how many could have matched."""

    def __init__(
        self, case: _native.Case, hunt: _native.Hunt, query: str, choices: _native.Choices, known_notes: Collection[str]
    ) -> None:
        super().__init__(case.hunt(hunt, query, choices), known_notes)
        self._case, self._hunt, self._choices, self._known_notes = case, hunt, choices, known_notes

    def summary(self) -> Result:
        """The number of matches for each rule and indicator, the most severe first."""
        return Result(self._case.hunt(self._hunt, self._hunt.summary(self.query), self._choices), self._known_notes)

    def coverage(self) -> Listing:
        """A dict for each rule. Its `reach` says whether it could have matched, and `lacking` names missing fields."""
        return listing_of(*self._case.coverage(self._hunt), self._known_notes)
