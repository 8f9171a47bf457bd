"""A prompt that says what the selected answer would do."""

from banker.games.gamer_base.screens import terms
from banker.ui.screens.dialogs import banner
from banker.ui.screens.play.asking import ask
from banker.ui.text.language import say
from banker.ui.widgets.rows import MAJOR, Detail, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.ui.widgets.dialog import Dialog
    from banker.ui.widgets.screen import Choice


def ability(panel: "Panel", character: str) -> str:
    """What a Star does for them."""
    return say(terms.of_box(panel).abilities.get(character, "")) or say("Follow their card")


def best_first(choices: "list[Choice]", merits: list[int]) -> "list[Choice]":
    """The rest keep their order."""
    best = merits.index(max(merits))
    return [choices[best]] + choices[:best] + choices[best + 1 :]


def detailed(choice: "Choice", text: str) -> "Choice":
    """`text` says what it would do, and may break its own lines."""
    choice.detail = [Row(line, rank=MAJOR) for line in text.split("\n")]
    return choice


def explained(panel: "Panel", task: "Task", doing: str, choices: "list[Choice]", lines: int = 2) -> "Dialog":
    return ask(panel, task, [Detail(lines), banner(panel.state, task.player, doing)], choices)
