"""Puts glyphs into the frame. This is the hottest loop on the unit, so it is machine code."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr8 = bytearray  # Viper knows the name by itself.


@micropython.viper
def stamp(frame: ptr8, common: ptr8, latin: ptr8, text: ptr8, length: int, width: int, tall: int, x: int, y: int):  # type: ignore[no-untyped-def]
    """Flips the pixels of `length` bytes of UTF-8, which must lie wholly on the screen. `tall`: 2 bytes a column."""
    shift = y & 7
    place = (y >> 3) * 128 + x
    read = 0
    while read < length:
        code = text[read]
        read += 1
        if code >> 6 == 2:
            continue  # the rest of a letter that is already drawn
        glyphs = common
        glyph = 31  # the question mark
        if code < 32:
            glyph = 0
        elif code < 127:
            glyph = code - 32
        elif code == 0xC2 and text[read] == 0xA3:
            glyph = 95  # the pound
        elif code == 0xC3 or (code == 0xC2 and text[read] >= 0xA0):
            glyphs = latin
            glyph = (code & 1) * 64 + text[read] - 0xA0
        elif code >> 1 == 0x62 or (code == 0xE2 and text[read] == 0x80):
            glyph = 0  # left for `rare_letters`
        elif code == 0xE2 and text[read] == 0x82 and text[read + 1] == 0xAC:
            glyph = 96  # the euro
        source = (glyph * width) << tall
        end = place + width
        while place < end:
            column = glyphs[source]
            if tall:
                column |= glyphs[source + 1] << 8
            source += 1 + tall
            column <<= shift
            target = place
            while column:
                frame[target] ^= column & 255
                column >>= 8
                target += 128
            place += 1
