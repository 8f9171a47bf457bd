"""Entering a number, as one counts out banknotes: the large ones first."""

from banker.ui.text.language import say
from banker.ui.widgets.rows import described
from banker.ui.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from banker.ui.widgets.rows import Description, Row
    from banker.ui.widgets.screen import Choice

_NOTES = (1000, 500, 100, 50, 10, 5, 1)
_RICH_NOTES = (1_000_000, 100_000, 10_000, 1000, 100, 10, 1)  # With the fives, the row would be too long.


class Amount(Screen):
    """A number from `low` to `high`. `rows` gives what to show for a value, and `done` gets it as its last argument.

    The notes run from the largest of `steps` down to 1, and the first of `steps` is in hand at the start.
    A second choice, if one is added, is a way past `high`. It takes no value.
    """

    kind = "amount"
    unit = ""  # the board's `sign`, or a word for what is counted
    why_low = ""  # a sentence for each bound
    why_high = ""
    stopped = 0  # -1 or 1 if the last move ran into a bound

    def __init__(
        self,
        rows: "Callable[[int], list[Row]]",
        value: int,
        low: int,
        high: int,
        done: "Choice",
        steps: "Sequence[int]" = (1,),
        unit: str = "",
    ) -> None:
        self.rows = rows
        self.low = low
        self.high = high
        self.choices = [done]
        self.unit = unit
        largest = max(1, min(max(steps), high))
        self.notes = [note for note in (_RICH_NOTES if largest >= 10_000 else _NOTES) if note <= largest]
        self.step = max(note for note in self.notes if note <= steps[0])
        self.set(value)

    def describe(self) -> "Description":
        amount = {
            "value": self.value,
            "low": self.low,
            "high": self.high,
            "why_low": self.why(-1),
            "why_high": self.why(1),
            "unit": self.unit,
            "notes": self.notes,
            "step": self.step,
        }
        return dict(super().describe(), rows=described(self.rows(self.value)), amount=amount, switch=self.switch_hint())

    def why(self, way: int) -> str:
        """Why it goes no further down (-1) or up (1)."""
        if way > 0:
            return self.why_high or say("It goes no higher.")
        return self.why_low or say("It goes no lower.")

    def set(self, value: int) -> None:
        self.value = max(self.low, min(value, self.high))

    def move(self, by: int) -> None:
        """Add or take away the note in hand. One move past the top is the way past it, if there is one."""
        if self.index and by < 0:
            self.index = self.stopped = 0
            return
        if by > 0 and self.value == self.high:
            self.index = len(self.choices) - 1
        value = self.value + by * self.step
        if self.value == self.low and by > 0:
            value -= value % self.step  # Up from a lowest bid of 1 comes 10, not 11.
        self.set(value)
        self.stopped = 0 if value == self.value else by

    def switch_hint(self) -> str:
        """For a number without notes: what `switch` would do, if anything."""
        return ""

    def switch(self) -> None:
        """Take the next smaller note in hand, or after the smallest the largest."""
        self.step = self.notes[(self.notes.index(self.step) + 1) % len(self.notes)]
        self.index = self.stopped = 0

    def chosen(self) -> "Choice":
        return self.choices[1] if self.index else self.choices[0].given(self.value)

    def follow(self, old: Screen) -> None:
        if isinstance(old, Amount):
            self.set(old.value)
            if old.step in self.notes:
                self.step = old.step
