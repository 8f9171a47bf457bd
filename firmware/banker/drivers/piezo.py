"""Plays short tunes on the piezo, a note at a time, while the loop goes on."""

from time import ticks_add, ticks_diff, ticks_ms

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM

_SQUARE_WAVE = const(32768)


class Piezo:
    def __init__(self, pwm: "PWM") -> None:
        self._pwm = pwm
        self.play(())

    def play(self, notes: "tuple[tuple[int, int], ...]") -> None:
        """Start (hertz, ms) notes in place of whatever is playing. 0 hertz is a rest."""
        self._notes = notes
        self._start_note(0)

    def step(self) -> None:
        if self._notes and ticks_diff(self._note_ends, ticks_ms()) <= 0:
            self._start_note(self._index + 1)

    def pause_ms(self, longest: int) -> int:
        return min(longest, ticks_diff(self._note_ends, ticks_ms())) if self._notes else longest

    def _start_note(self, index: int) -> None:
        self._pwm.duty_u16(0)
        if index == len(self._notes):
            self._notes = ()
            return
        hertz, ms = self._notes[index]
        self._index = index
        self._note_ends = ticks_add(ticks_ms(), ms)
        if hertz:
            self._pwm.freq(hertz)
            self._pwm.duty_u16(_SQUARE_WAVE)
