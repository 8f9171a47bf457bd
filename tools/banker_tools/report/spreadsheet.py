"""The ledger as CSV that a spreadsheet opens with its letters right, and with no name taken for a formula."""

import csv
import io
import re
from pathlib import Path

from banker_tools.report.ledger import Ledger

_HEADINGS = ("Step", "Round", "Minute", "What happened", "Cause", "Space", "From", "To", "Amount")
_ENCODING = "utf-8-sig"  # Without the mark, Excel reads the system's code page.
# Where the decimal sign is a comma, Excel starts a new cell at each semicolon, even inside these quotes.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\t\r\n]|[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def render(ledger: Ledger) -> bytes:
    rows: list[list[str | int]] = [[*_HEADINGS, *map(ledger.wording.account, ledger.accounts)]]
    for entry in ledger.entries:
        moment, party = entry.moment, ledger.wording.account
        told = entry.text.replace("\xa0", " ")  # A search for "200 €" should find it.
        row: list[str | int] = [moment.step, moment.round, moment.seconds // 60, told, entry.cause, entry.space]
        row += ["", "", ""] if entry.amount is None else [party(entry.payer), party(entry.payee), entry.amount]
        row += [
            entry.balances.get(account, 0) if entry.balances and account < len(moment.state.names) else ""
            for account in ledger.accounts
        ]
        rows.append(row)
    text = io.StringIO(newline="")
    csv.writer(text).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode(_ENCODING, errors="replace")


def is_ledger(path: Path) -> bool:
    opening = ",".join(_HEADINGS).encode(_ENCODING)
    with path.open("rb") as file:
        return file.read(len(opening)) == opening
