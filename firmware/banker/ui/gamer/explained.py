"""A prompt that says what the selected answer would do."""

from banker.ui import rows
from banker.ui.dialogs import banner
from banker.ui.prompts import ask
from banker.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from banker.rules.notes import Task
    from banker.ui.canvas import Canvas
    from banker.ui.panel import Panel
    from banker.ui.widgets import Choice, Dialog

ON_DEMAND = True


class _Explanation(Row):
    screen: "Dialog"

    def __init__(self, explain: "Callable[[Choice], list[Row]]", height: int) -> None:
        super().__init__("")
        self._explain = explain
        self.height = height

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        lines = rows.fit(self._explain(self.screen.choices[self.screen.index]), self.height) or []
        rows.draw(canvas, lines, y + (self.height - rows.height(lines)) // 2)


def note(choice: "Choice") -> list[Row]:
    return [Row(line, rank=rows.MAJOR) for line in choice.note.split("|") if line]


def explained(
    panel: "Panel",
    task: "Task",
    doing: str,
    choices: "list[Choice]",
    explain: "Callable[[Choice], list[Row]]" = note,
    height: int = 17,
) -> "Dialog":
    """By default each answer's note is shown, its lines divided by bars."""
    row = _Explanation(explain, height)
    row.screen = ask(panel, task, [row, banner(panel.state, task.who, doing)], choices)
    return row.screen
