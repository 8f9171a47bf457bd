"""Turns what a reader sees on each look into one tap for each arrival, whatever the chip."""

AWAY_MS = 1400  # A card at the edge of the field drops out for up to a second or so, without having moved.

COLLISION = "collision"
RANDOM = "random"
GARBLED = "garbled"  # Something answered, but could not be read.
BUSY = "busy"  # The chip has not finished looking.


def is_random(uid: str) -> bool:
    """ISO 14443-3: such a UID is new each time that the field comes on."""
    return len(uid) == 8 and uid.startswith("08")


class Tap:
    def __init__(self, uid: str, trouble: "str | None" = None) -> None:
        self.uid = uid  # empty if there is trouble
        self.trouble = trouble


class Arrivals:
    def __init__(self) -> None:
        # How long each recent sighting has been missed. Only looks count, so a stall is not taken for an absence.
        self._missed_ms: dict[str, int] = {}
        self._previous: str | None = None
        self.restart()

    def restart(self) -> None:
        """The reader has just started: whatever it finds at first was already lying there."""
        self._settling_ms = AWAY_MS

    def see(self, sighting: "str | None", since_ms: int) -> "Tap | None":
        """Take a UID in hex, COLLISION, GARBLED or None, seen `since_ms` after the look before."""
        previous, self._previous = self._previous, sighting
        if sighting == GARBLED:
            # It may be any card that was here, so none has been away.
            for known in self._missed_ms:
                self._missed_ms[known] = 0
            return None
        settling = self._settling_ms > 0
        if settling:
            self._settling_ms -= since_ms
        # A collision has no checksum, so it must be seen twice running.
        if sighting == COLLISION and previous != COLLISION:
            return None
        if sighting and is_random(sighting):
            sighting = RANDOM
        missed = self._missed_ms
        arrived = sighting not in missed
        if missed and sighting != COLLISION:  # A collision may hide any of the cards.
            for known in list(missed):
                missed[known] += since_ms
                if missed[known] >= AWAY_MS:
                    del missed[known]
        if not sighting:
            return None
        missed[sighting] = 0
        if settling or not arrived:
            return None
        return Tap("", sighting) if sighting in (COLLISION, RANDOM) else Tap(sighting)
