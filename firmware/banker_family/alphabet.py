"""What naming a board has to know of Unicode. MicroPython knows none of it, so each platform fills in four methods."""

from banker.ui.text.letters import is_in_font

# First and past the last: Latin letters, punctuation and signs. Any other script has several readings, so it gets none.
SPELT = ((0x80, 0x300), (0x1E00, 0x1F00), (0x2010, 0x2190), (0xFB00, 0xFB07), (0xFF01, 0xFF5F), (0xFFE0, 0xFFE7))
_CONTROL_SPACES = "\t\n\x0b\x0c\r\x1c\x1d\x1e\x1f\x85"


class Alphabet:
    def category(self, letter: str) -> str:
        """Its general category, such as "Lu"."""
        raise NotImplementedError

    def fold(self, text: str) -> str:
        """As `str.casefold`."""
        raise NotImplementedError

    def compose(self, text: str) -> str:
        """In normal form C."""
        raise NotImplementedError

    def spell(self, letter: str) -> str:
        """In ASCII, as the anyascii library has it."""
        raise NotImplementedError

    def tidy(self, text: str) -> str:
        """One line with single spaces, and nothing invisible that a terminal or the firmware could act on."""
        kept = []
        for letter in text:
            category = self.category(letter)
            if category[0] == "Z" or letter in _CONTROL_SPACES:
                kept.append(" ")
            elif category not in ("Cc", "Cf", "Cs"):
                kept.append(letter)
        return self.compose(" ".join("".join(kept).split()))

    def key(self, text: str) -> str:
        """For comparing names whatever their case, spacing and punctuation."""
        return "".join([letter for letter in self.fold(text) if self.category(letter)[0] in "LN"])

    def is_lower(self, word: str) -> bool:
        categories = ["Ll" if letter in "ªº" else self.category(letter) for letter in word]
        return "Ll" in categories and "Lu" not in categories

    def with_capital(self, text: str) -> str:
        """In the font, a capital lies 32 places before its small letter, or just before it."""
        capitals = [chr(ord(text[0]) - back) for back in (32, 1) if ord(text[0]) > back]
        found = [each for each in capitals if self.category(each) == "Lu" and self.fold(each) == text[0]]
        return found[0] + text[1:] if found else text

    def in_font(self, text: str) -> str:
        """What has no spelling, such as an emoji, is left out."""
        letters = [letter if is_in_font(letter) else self.spell_for_font(letter) for letter in text]
        return " ".join("".join(letters).split())

    def can_show(self, text: str) -> bool:
        """Whether it can be read once it is in the font."""
        unspelt = [letter for letter in text if not is_in_font(letter) and not _is_spelt(letter)]
        return bool(self.in_font(text)) and not any(self.category(letter)[0] == "L" for letter in unspelt)

    def spell_for_font(self, letter: str) -> str:
        """In ASCII. A sign that is an emoji would become its name between colons."""
        spelt = self.spell(letter) if _is_spelt(letter) else ""
        return "" if len(spelt) > 2 and spelt[0] == spelt[-1] == ":" else spelt


def _is_spelt(letter: str) -> bool:
    return any(first <= ord(letter) < end for first, end in SPELT)
