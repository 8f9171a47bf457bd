"""Packs many short texts so that each can be unpacked alone, as `packed_texts.c` does.

The commonest pair of symbols becomes a new symbol, again and again. A text is then a few symbols, of one byte or two.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from banker_tools.errors import CannotRun

# As in packed.h.
_IN_ONE_BYTE = 240
_NO_SECOND = 0xFFF
LONGEST_LEFT_PLAIN = 3

_MOST_BYTES = 255
_FEWEST_USES = 3  # A pair takes three bytes in the table.


class Packed(NamedTuple):
    pairs: bytes  # two symbols of 12 bits for each symbol, or a byte and `_NO_SECOND`
    texts: list[bytes]


def can_be_packed(value: object) -> bool:
    return isinstance(value, str) and len(value.encode()) <= _MOST_BYTES


def pack(texts: Sequence[bytes], longest_left_plain: int = LONGEST_LEFT_PLAIN) -> Packed:
    """The shortest are left as they are, with a zero after them, and are read in place."""
    # A symbol is a character here, so that `str.replace` can do the work.
    lines = [text.decode("latin-1") if len(text) > longest_left_plain else "" for text in texts]
    bytes_used = sorted(set("".join(lines)))
    pairs = _join_pairs(lines, _NO_SECOND - len(bytes_used))
    uses = Counter("".join(lines))
    symbols = sorted([*bytes_used, *pairs], key=lambda symbol: -uses[symbol])
    numbers = {symbol: number for number, symbol in enumerate(symbols)}
    table = b""
    for symbol in symbols:
        first, second = map(numbers.__getitem__, pairs[symbol]) if symbol in pairs else (ord(symbol), _NO_SECOND)
        table += (first << 12 | second).to_bytes(3, "big")
    codes = {
        symbol: bytes([number] if number < _IN_ONE_BYTE else [_IN_ONE_BYTE + (number >> 8), number & 0xFF])
        for symbol, number in numbers.items()
    }
    packed = [
        b"".join(map(codes.__getitem__, line)) if len(text) > longest_left_plain else text + b"\0"
        for line, text in zip(lines, texts, strict=True)
    ]
    for text, code in zip(texts, packed, strict=True):
        if len(code) > _MOST_BYTES:
            raise CannotRun(f"this text is too long for the image, so split it: {text.decode()!r}")
    return Packed(table, packed)


def _join_pairs(lines: list[str], most: int) -> dict[str, str]:
    """Rewrites the lines, and returns each new symbol's pair."""
    counts: Counter[str] = Counter()
    holders: defaultdict[str, set[int]] = defaultdict(set)
    for place, line in enumerate(lines):
        for pair in _pairs_in(line):
            counts[pair] += 1
            holders[pair].add(place)
    queue = sorted((-count, pair) for pair, count in counts.items())
    pairs: dict[str, str] = {}
    while queue and len(pairs) < most and -queue[0][0] >= _FEWEST_USES:
        queued, pair = heapq.heappop(queue)
        if counts[pair] != -queued:
            heapq.heappush(queue, (-counts[pair], pair))
            continue
        symbol = chr(256 + len(pairs))
        pairs[symbol] = pair
        new_pairs = set()
        for place in holders.pop(pair):
            before, after = lines[place], lines[place].replace(pair, symbol)
            lines[place] = after
            for each in _pairs_in(before):
                counts[each] -= 1
            for each in _pairs_in(after):
                counts[each] += 1
                if symbol in each:
                    holders[each].add(place)
                    new_pairs.add(each)
        for each in new_pairs:
            heapq.heappush(queue, (-counts[each], each))
    return pairs


def _pairs_in(line: str) -> list[str]:
    return [line[place : place + 2] for place in range(len(line) - 1)]
