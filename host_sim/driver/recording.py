"""What was done to a simulated unit and what it then showed, to be played again on another kind of unit."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from host_sim.device.chips.ssd1306 import HEIGHT, WIDTH
from host_sim.driver.reading import Reader
from host_sim.unit import Unit

SETTLE_SECONDS = 1.5  # longer than any animation


@dataclass(frozen=True)
class Input:
    kind: Literal["power", "press", "tap"]
    button: str
    uid: bytes
    pixels: bytes  # once the screen has settled
    lines: list[str]
    clock_pages: frozenset[int]  # where the minutes played are shown, which no two runs agree on

    def matches(self, pixels: bytes) -> bool:
        spans = (slice(page * WIDTH, (page + 1) * WIDTH) for page in range(HEIGHT // 8) if page not in self.clock_pages)
        return all(pixels[span] == self.pixels[span] for span in spans)


class RecordingUnit(Unit):
    """`saved` is what the flash held before the first of the `inputs`. A new one asks its language, as a Pico does."""

    def __init__(self, *arguments: object, **options: object) -> None:
        super().__init__(*arguments, asks_language=True, **options)  # type: ignore[arg-type]
        self._reader = Reader(self)
        self.saved: dict[str, bytes] = {}
        self.inputs: list[Input] = []

    def power_on(self) -> None:
        if not self.inputs:
            self.saved = self.flash.files()
        super().power_on()
        self._note("power")

    def press(self, button: str) -> None:
        super().press(button)
        self._note("press", button=button)

    def tap(self, uid: bytes) -> None:
        super().tap(uid)
        self._note("tap", uid=uid)

    def allow_any_picture(self) -> None:
        """After the last input, whose answer depends on the time or on luck."""
        self.inputs[-1] = replace(self.inputs[-1], clock_pages=frozenset(range(HEIGHT // 8)))

    def _note(self, kind: Literal["power", "press", "tap"], button: str = "", uid: bytes = b"") -> None:
        self.wait(SETTLE_SECONDS)
        clocks = [word for word in self.words() if re.search(r"\d min|minute \d", self._reader.text(word.text))]
        pages = frozenset(y // 8 for word in clocks for y in range(word.y, word.y + word.height))
        self.inputs.append(Input(kind, button, uid, self.pixels(), self.lines(), pages))
