"""Converts the public-domain misc-fixed fonts (Debian's xfonts-base) into the firmware's glyph tables.

Run `python -m banker_tools.fonts [FOLDER]` in a checkout.
"""

import codecs
import gzip
import io
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL.PcfFontFile import PcfFontFile

from banker.ui.text.letters import EXTENDED, PUNCTUATION
from banker_tools.checkout import checkout_root

_FOLDER = Path("/usr/share/fonts/X11/misc")
_COMMON = [chr(code) for code in range(32, 127)] + ["£", "€"]
_LATIN = [chr(code) for code in range(160, 256)]
_RARE = [chr(code) for code in range(*EXTENDED)] + list(PUNCTUATION)
_BYTES_A_LINE = 28
# Two fonts draw their dots as crosses, which read as plus signs. These rows get square ones.
_DOTS = {("BODY", "."): (6,), ("BODY", ":"): (2, 6), ("SMALL", "."): (5,)}
_STAND_INS = {"\u202f": " "}  # Every letter is as wide as any other.
_CAPITALS = {"ß": "\u1e9e"}  # `upper` gives "SS", which would take two places.
_TAIL = 2  # rows by which a capital is shortened, to keep its cedilla or ogonek

Glyph = tuple[int, ...]  # its columns, with the top pixel in the lowest bit


class _Source(NamedTuple):
    name: str
    file: str
    rows: range
    capitals: bool = False


_SOURCES = (
    _Source("SMALL", "5x8", range(8)),
    _Source("BODY", "6x10", range(10)),
    _Source("BOLD", "7x13B", range(13)),
    # Capitals need no room for descenders, which saves four of the screen's rows.
    _Source("LARGE", "10x20", range(1, 17), capitals=True),
)


def _page_codec(name: str) -> codecs.CodecInfo | None:
    """Pillow reads only the 256 letters of one encoding. With "page_1" those are U+0100 to U+01FF."""
    if not name.startswith("page_"):
        return None
    first = int(name.removeprefix("page_")) << 8
    return codecs.CodecInfo(codecs.latin_1_encode, lambda data, errors="": (chr(first + bytes(data)[0]), 1))


@cache
def _page(file: Path, number: int) -> PcfFontFile:
    return PcfFontFile(io.BytesIO(gzip.decompress(file.read_bytes())), f"page_{number}")


def _glyph(folder: Path, source: _Source, letter: str) -> Glyph:
    capital = letter.upper() if letter.upper() in _COMMON + _LATIN + _RARE else _CAPITALS.get(letter, letter)
    drawn = capital if source.capitals else letter
    page, place = divmod(ord(_STAND_INS.get(drawn, drawn)), 256)
    glyph = _page(folder / f"{source.file}.pcf.gz", page).glyph[place]
    assert glyph is not None, f"{source.file} lacks {letter}"
    image = glyph[3].copy()
    if (source.name, letter) in _DOTS:
        image.paste(0, (0, 0, *image.size))
        for top in _DOTS[source.name, letter]:
            image.paste(1, (1, top, 3, top + 2))
    lines = [[bool(image.getpixel((x, y))) for x in range(image.width)] for y in range(image.height)]
    if source.capitals and drawn.isupper() and any(lines[source.rows.stop + 1]):
        for _ in range(_TAIL):
            del lines[_least_missed(lines)]
    return tuple(sum(lines[y][x] << bit for bit, y in enumerate(source.rows)) for x in range(image.width))


def _least_missed(lines: list[list[bool]]) -> int:
    """The row that is most like the next ones."""
    lit = [y for y in range(len(lines) - 2) if any(lines[y])]
    return max(lit, key=lambda y: (lines[y] == lines[y + 1], lines[y] == lines[y + 2]))


def _packed(source: _Source, glyphs: list[Glyph]) -> bytes:
    """Column by column, a column being one or two bytes."""
    return b"".join(column.to_bytes((len(source.rows) + 7) // 8, "little") for glyph in glyphs for column in glyph)


def _whole(folder: Path, letters: list[str]) -> Callable[[_Source], bytes]:
    return lambda source: _packed(source, [_glyph(folder, source, letter) for letter in letters])


def _in_parts(folder: Path, source: _Source) -> bytes:
    """For each rare letter, a letter of Latin-1 and the number of a mark that flips it into shape. Then the marks."""
    bases = {base: _glyph(folder, source, base) for base in _COMMON + _LATIN if base != "€"}
    serves: dict[Glyph, dict[str, str]] = {}  # for each possible mark, the letters that it makes, and from which
    for letter in _RARE:
        glyph = _glyph(folder, source, letter)
        for base, plain in bases.items():
            mark = tuple(one ^ other for one, other in zip(glyph, plain, strict=True))
            serves.setdefault(mark, {}).setdefault(letter, base)
    marks: list[Glyph] = []
    parts: dict[str, bytes] = {}
    while len(parts) < len(_RARE):
        best = max(serves, key=lambda mark: sum(made not in parts for made in serves[mark]))
        parts = {made: bytes([ord(base), len(marks)]) for made, base in serves[best].items()} | parts
        marks.append(best)
    return b"".join(parts[letter] for letter in _RARE) + _packed(source, marks)


def _write(module: str, about: str, table_of: Callable[[_Source], bytes]) -> None:
    lines = [f'"""{about} of the public-domain misc-fixed fonts. Made by `banker_tools.fonts`: do not edit."""\n']
    for source in _SOURCES:
        table = table_of(source)
        lines.append(f"{source.name} = (")
        for start in range(0, len(table), _BYTES_A_LINE):
            lines.append('    b"' + "".join(f"\\x{byte:02x}" for byte in table[start : start + _BYTES_A_LINE]) + '"')
        lines.append(")")
    (checkout_root() / "firmware/banker/ui/display" / module).write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(folder: Path) -> None:
    codecs.register(_page_codec)
    _write("glyphs.py", "ASCII, pound and euro", _whole(folder, _COMMON))
    _write("latin_glyphs.py", "Latin-1", _whole(folder, _LATIN))
    _write("rare_glyphs.py", "The rare letters", lambda source: _in_parts(folder, source))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else _FOLDER)
