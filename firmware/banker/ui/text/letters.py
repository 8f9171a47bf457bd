"""Which letters the screen's fonts have."""

EXTENDED = (0x100, 0x180)  # Latin Extended-A: the first, and one past the last
PUNCTUATION = "\u2013\u2018\u2019\u201a\u201c\u201d\u201e\u2026\u202f"  # dash, quotes, ellipsis, narrow no-break space


def is_in_font(letter: str) -> bool:
    return ord(letter) < EXTENDED[1] or letter == "€" or letter in PUNCTUATION
