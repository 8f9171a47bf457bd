"""Sums of money as people write them, and the one currency that they are in."""

import re
import unicodedata
from collections import Counter
from decimal import Decimal

from banker.games.classic.own_board import HIGHEST_SUM, LONGEST_SIGN
from banker_family.naming import sign_and_place
from banker_tools.boards.currencies import is_currency, is_sign, plain_sign
from banker_tools.boards.findings import Cell, Findings
from banker_tools.boards.own_board import STREETS

_SIGN = r"[^\d\s.,'()+=%-]{1,4}\.?"
_AMOUNT = re.compile(
    rf"""(?P<before>{_SIGN})?\ ?\+?
    (?P<whole>[1-9]\d{{0,2}}(?P<group>[.,'\ ])\d{{3}}(?:(?P=group)\d{{3}})*|\d+)
    (?:(?!(?P=group))[.,](?P<fraction>\d*|-{{1,2}})|:-)?
    \ ?(?P<after>{_SIGN}|[a-z]{{5,8}})?""",
    re.VERBOSE | re.IGNORECASE,
)
_SCALES = re.compile(r"k|m|mn|mio|mil|mln|bn|millions?|thousands?|'?000s?", re.IGNORECASE)
_LIKE_DIGITS = "OoIlSBZ\u041e\u043e\u039f\u03bf"
_FIGURE = re.compile(r"[-+\u2212(]?\d[\d.,'\u2019 ]*(?:[eE][-+]?\d+)?[-)%]?")
_LIMITS = f"The screen has room for whole sums from 1 to {HIGHEST_SUM}"
_MILLIONS = f"{_LIMITS}: if your box counts in millions, divide every sum by 10000 (2M becomes 200)"


def is_blank(text: str) -> bool:
    """Accountants' formats show nothing as a dash."""
    return text.casefold().strip("$£€ ") in ("", "-", "\u2013", "\u2014", "n/a", "na", "nan", "none", "null")


def is_nothing(text: str) -> bool:
    """As files mark a sum that a space does not have."""
    return is_blank(text) or bool(re.fullmatch(r"\D{0,3}0[.,]?0*\s?\D{0,3}|-1(\.0+)?", text))


def is_number(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text.strip("$£€ ")))


def holds_sums(text: str) -> bool:
    """Loosely: a number with a unit, or a list of numbers. "Route 66" and "5th Avenue" are neither."""
    found = re.fullmatch(r"([^\d#]{0,4}?) ?\d[\d\W]*([^\W\d]{0,10})\.?", text)
    return bool(found and (is_currency(before := found[1].strip("-+([{ ")) or len(before) < 2)) or is_number(text)


def roughly(text: str) -> float:
    """The number in a cell, or 0. It serves to tell what a column holds, and never becomes a sum."""
    found = re.search(r"(-\D?)?(\d[\d.,'\u2019 ]{0,20})", text)
    if not found:
        return 0
    digits = found[2] if found[2][0] == "0" else re.sub(r"[.,'\u2019 ](?=\d{3}(?!\d))", "", found[2])
    whole, fraction = [*re.findall(r"\d+", digits), "0"][:2]
    return float(f"{whole}.{fraction}") * (-1 if found[1] else 1)


class Amounts:
    """`declared` is the cell that gives the currency sign, and may be empty."""

    def __init__(self, findings: Findings, declared: Cell) -> None:
        self._findings = findings
        # A spreadsheet takes a currency that is given as a sum for a number, and keeps the sign in its format.
        sign, self._place = sign_and_place(declared.sign or declared.text)
        self._declared = declared._replace(text=sign)
        self._places: Counter[str] = Counter()
        self._signs: list[Cell] = []
        self._sums_read = 0

    def read(self, cell: Cell, usual: int) -> int:
        """`usual` stands in for an empty cell, and for one that is reported as a problem."""
        if cell.fault or not cell.text:
            return usual
        try:
            return self._parse(cell)
        except ValueError as cause:
            self._findings.problem(cell, f"{cell.quoted} {cause}")
            return usual

    def note_header(self, header: Cell) -> None:
        """Such as "Price (£)"."""
        unit = re.search(r"[(\[](?:in )?(\D{1,12}|'?000s?)[)\]]|([$£€])", header.text)
        sign = unit[1] or unit[2] if unit else re.split("[ _]", header.text)[-1]
        if unit and sign != "M" and _SCALES.fullmatch(sign.strip("$£€ ")):
            self._findings.problem(header, f"{header.quoted} scales its column. {_MILLIONS}")
        elif is_currency(sign) or (unit and len(sign) == 1 and is_sign(sign)):
            self._signs.append(header._replace(text=plain_sign(sign)))

    def currency(self) -> Cell:
        """Once every sum has been read: the sign that they share, if any."""
        self._doubt_rare_signs()
        texts = [sign.text.casefold() for sign in self._signs]
        usual = max(self._signs, key=lambda sign: texts.count(sign.text.casefold()), default=self._declared)
        chosen = self._declared._replace(text=plain_sign(self._declared.text)) if self._declared.text else usual
        for sign in self._signs:
            if sign.text.casefold() != chosen.text.casefold():
                self._findings.problem(
                    sign, f"this is in {sign.text}, but {chosen.place} has {chosen.text}: use one sign"
                )
        return chosen

    def sign_place(self) -> str:
        """As the currency's cell shows it, or else most of the sums. Empty if none does."""
        return self._place or max(self._places, key=self._places.__getitem__, default="")

    def _doubt_rare_signs(self) -> None:
        """A made-up currency is on most sums. Letters on a few are a slip."""
        odd = [sign for sign in self._signs if not self._is_known(sign.text) and sign.fault]
        if len(odd) == 1 or 2 * len(odd) <= min(self._sums_read, len(STREETS)):
            for sign in odd:
                self._findings.problem(sign, sign.fault)
                self._signs.remove(sign)

    def _is_known(self, sign: str) -> bool:
        return is_currency(sign) or plain_sign(sign).casefold() == plain_sign(self._declared.text).casefold()

    def _parse(self, cell: Cell) -> int:
        text = unicodedata.normalize("NFKC", cell.text).replace("\u2019", "'").removeprefix("'")
        text = re.sub("[\u2212\u2013\u2014]", "-", text)
        if re.fullmatch(r"\d([.,]\d{1,15})?[eE]\+?\d\d?", text):
            text = f"{Decimal(text.replace(',', '.')):.4f}"
        if re.fullmatch(r"\D*-\D*\d[^-]*|\(.*\d.*\)|[\d.,]*\d-", text[:40]):
            raise ValueError("is negative: give a sum above 0")
        found = _AMOUNT.fullmatch(text) if len(text) < 40 else None
        before, after = (found["before"] or "", found["after"] or "") if found else ("", "")
        if _SCALES.fullmatch(after.strip("$£€.")) and after != self._declared.text:
            raise ValueError(f"looks like thousands or millions. {_MILLIONS}")
        if (
            not found
            or (before and after)
            or not is_sign(before + after)
            or len(plain_sign(before + after)) > LONGEST_SIGN
        ):
            raise ValueError("is not a sum of money: write it like 200, or leave the cell empty for the classic one")
        touching = before[-1:] + after[:1]
        if touching and touching in _LIKE_DIGITS and not self._is_known(before + after):
            raise ValueError(f'is not a sum of money: it has the letter "{touching}", so write it in digits, like 200')
        if (found["fraction"] or "").strip("0-"):
            raise ValueError(f"is not a whole number. {_LIMITS}")
        amount = int(re.sub(r"\D", "", found["whole"]))
        if not amount:
            raise ValueError("is zero: give a sum above 0, or leave the cell empty for the classic one")
        if amount > HIGHEST_SUM:
            raise ValueError(f"is too large. {_MILLIONS}")
        self._sums_read += 1
        shown, place = sign_and_place(text if before or after else cell.sign)
        if sign := before or after or shown:
            if place and plain_sign(sign) == sign.removesuffix("."):  # "200 dollars" does not say where $ stands.
                self._places[place] += 1
            doubt = f'{cell.quoted} is not a sum of money: write it like 200, or add a row "currency sign, {sign}"'
            self._signs.append(cell._replace(text=plain_sign(sign), fault=doubt * bool(before or after)))
        return amount
