"""Damage and notes: as values, and as warnings."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Collection
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from etlq import _native

# How many damaged places a summary names.
MOST_NAMED = 3


class DamageWarning(UserWarning):
    """Events or fields may be missing: an input or a trace is damaged, or a plugin has failed."""


class NoteWarning(UserWarning):
    """Something that a query could not look at or did not find, or that Windows has lost."""


class Damage(NamedTuple):
    """Something that could not be read. Reading went on behind it.

    Attributes:
        message: Where, what and why, as a sentence.
        file: The trace, archive or plugin.
        offset: Where in a trace it starts.
        length: How many bytes were skipped there.
    """

    message: str
    file: str | None
    offset: int | None
    length: int | None

    def __str__(self) -> str:
        return self.message


class Findings:
    """What there is to say besides the rows."""

    def __init__(self, found: _native.Findings) -> None:
        self.damage = [Damage(*place) for place in found["damage"]]
        self.notes = found["notes"]

    def summary_of_damage(self) -> str:
        """Empty if there is none."""
        named = [place.message for place in self.damage[:MOST_NAMED]]
        others = len(self.damage) - len(named)
        return "\n".join([*named, f"and {others} more, which `damage` lists"] if others else named)

    def warn(self, known_notes: Collection[str] = ()) -> None:
        """Warns of the damage, and of each note that is not known yet."""
        if self.damage:
            _warn(DamageWarning(self.summary_of_damage()))
        for note in self.notes:
            if note not in known_notes:
                _warn(NoteWarning(note))


class Listing(list[dict[str, Any]]):
    """A list of dicts, with the `damage` and the `notes` that were met on the way."""

    damage: list[Damage]
    notes: list[str]


def listing_of(rows: list[dict[str, Any]], found: _native.Findings, known_notes: Collection[str]) -> Listing:
    listing, findings = Listing(rows), Findings(found)
    listing.damage, listing.notes = findings.damage, findings.notes
    findings.warn(known_notes)
    return listing


def _warn(warning: Warning) -> None:
    """Points at the user's line. `warnings.warn` would stay silent when a notebook's cell is run again."""
    frame: FrameType = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    module = frame.f_globals.get("__name__", "<unknown>")
    warnings.warn_explicit(warning, type(warning), frame.f_code.co_filename, frame.f_lineno, module)
