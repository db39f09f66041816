"""The first rows of a result as an HTML table, in which all text from a trace stays text."""

from html import escape

from etlq import _native
from etlq._findings import Findings

MOST_ROWS = 20
MOST_CHARACTERS = 300
# Without these, Jupyter typesets whatever stands between two dollar signs, as in `C:\$Extend\$UsnJrnl`.
NO_FORMULAS = "tex2jax_ignore mathjax_ignore"
CELL_STYLE = "text-align: left; vertical-align: top; white-space: pre-wrap"


def table(query: _native.Query) -> str:
    """Runs the query as far as the table goes."""
    rows, found = query.preview(MOST_ROWS + 1, MOST_CHARACTERS)
    findings = Findings(found)
    size = f"The first {MOST_ROWS} rows" if len(rows) > MOST_ROWS else f"{len(rows)} row{'s' * (len(rows) != 1)}"
    damage = [f"Damage: {line}" for line in findings.summary_of_damage().splitlines()]
    lines = [size, *damage, *(f"Note: {note}" for note in findings.notes)]
    heading = "".join(_cell("th", _native.printable(name)) for name in query.columns())
    body = "".join(f"<tr>{''.join(_cell('td', text) for text in row)}</tr>" for row in rows[:MOST_ROWS])
    return (
        f'<div class="{NO_FORMULAS}"><table><thead><tr>{heading}</tr></thead><tbody>{body}</tbody></table>'
        f"{''.join(f'<p>{escape(line)}</p>' for line in lines)}</div>"
    )


def _cell(tag: str, text: str | None) -> str:
    return f'<{tag} style="{CELL_STYLE}">{"<i>null</i>" if text is None else escape(text)}</{tag}>'
