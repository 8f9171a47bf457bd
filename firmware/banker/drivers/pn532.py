"""The PN532 on SPI (user manual UM0701-02): reads the UID of the tag in its field, and never writes to one.

It takes milliseconds over each command, so a look is spread over several passes of the loop. A chip that is missing,
hung or talking nonsense raises OSError, for `Reader` to reset it.
"""

from binascii import hexlify

from micropython import const

from banker.drivers.arrivals import BUSY, COLLISION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from banker.drivers.reader_port import ReaderPort

_NIBBLES_REVERSED = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"
_START_CODE = b"\x00\x00\xff"
_LONGEST_ANSWER = const(64)
_MOST_PASSES = const(100)  # counted and not timed, so that a slow save is not taken for a hung chip


def _mirrored(content: "bytes | bytearray") -> bytes:
    """The chip wants the least significant bit first, which the RP2040's SPI cannot do."""
    return bytes([_NIBBLES_REVERSED[byte & 15] << 4 | _NIBBLES_REVERSED[byte >> 4] for byte in content])


def _framed(command: bytes) -> bytes:
    """The byte for "data write", and a normal information frame (6.2.1.1)."""
    body = b"\xd4" + command
    return _mirrored(b"\x01" + _START_CODE + bytes((len(body), -len(body) & 255)) + body + bytes((-sum(body) & 255, 0)))


_UID_ONLY = _framed(b"\x12\x00")  # SetParameters: do not go on to talk to a bank card or a phone
_THREE_TRIES = _framed(b"\x32\x05\xff\x01\x02")  # RFConfiguration: it would otherwise wait for a tag without end
_LIST_TWO_TAGS = _framed(b"\x4a\x02\x00")  # InListPassiveTarget, type A. It switches the field on.
_FIELD_OFF = _framed(b"\x32\x01\x00")


class Pn532:
    def __init__(self, port: "ReaderPort") -> None:
        self._port = port

    def start(self) -> None:
        """The port's greeting has just been acknowledged."""
        self._steps = self._run()

    def field_on(self) -> None:
        next(self._steps)

    def look(self) -> "str | None":
        """Give BUSY, to be called again soon; or a UID in hex, COLLISION or None, with the field off."""
        return next(self._steps)

    def _run(self) -> "Iterator[str | None]":
        yield BUSY
        yield from self._answer(0x15)  # to the greeting
        yield from self._ask(_UID_ONLY, 0x13)
        yield from self._ask(_THREE_TRIES, 0x33)
        while True:
            found = yield from self._ask(_LIST_TWO_TAGS, 0x4B)
            yield from self._ask(_FIELD_OFF, 0x33)
            yield _sighting(found)

    def _ask(self, frame: bytes, code: int) -> "Generator[str, None, bytes]":
        self._port.send(frame)
        yield BUSY
        yield from self._wait()
        if not self._port.acknowledged():
            raise OSError
        return (yield from self._answer(code))

    def _wait(self) -> "Iterator[str]":
        for _ in range(_MOST_PASSES):
            if self._port.ready():
                return
            yield BUSY
        raise OSError

    def _answer(self, code: int) -> "Generator[str, None, bytes]":
        yield from self._wait()
        raw = self._port.receive(_LONGEST_ANSWER)
        head = _mirrored(raw[:5])
        size = head[3]
        if head[:3] != _START_CODE or (size + head[4]) & 255 or size + 6 > _LONGEST_ANSWER:
            raise OSError
        body = _mirrored(raw[5 : size + 6])
        if sum(body) & 255 or body[:2] != bytes((0xD5, code)):
            raise OSError
        return body[2:-1]


def _sighting(found: bytes) -> "str | None":
    """How many tags; then for each its number, two bytes of ATQA, SAK, the UID's length and the UID (7.3.5)."""
    if found == b"\x00":
        return None
    if len(found) < 10 or found[5] not in (4, 7, 10) or len(found) < 6 + found[5]:
        raise OSError
    return COLLISION if found[0] > 1 else hexlify(found[6 : 6 + found[5]]).decode()
