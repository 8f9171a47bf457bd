"""What was done to a simulated unit and what it then showed, to be played again on another kind of unit."""

from dataclasses import dataclass
from typing import Literal

from host_sim.unit import Unit

SETTLE_SECONDS = 1.5  # longer than any animation


@dataclass(frozen=True)
class Input:
    kind: Literal["power", "press", "tap"]
    button: str
    uid: bytes
    pixels: bytes  # once the screen has settled
    lines: list[str]


class RecordingUnit(Unit):
    """`saved` is what the flash held before the first of the `inputs`."""

    def __init__(self, *arguments: object, **options: object) -> None:
        super().__init__(*arguments, **options)  # type: ignore[arg-type]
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

    def _note(self, kind: Literal["power", "press", "tap"], button: str = "", uid: bytes = b"") -> None:
        self.wait(SETTLE_SECONDS)
        self.inputs.append(Input(kind, button, uid, self.pixels(), self.lines()))
