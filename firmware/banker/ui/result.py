"""Who is ahead, and who has won."""

from banker.overlays import on_demand
from banker.ui import dialogs, words
from banker.ui.prompts import ask, one_line
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True


def _standings(panel: "Panel") -> list[Row]:
    state = panel.state
    order = sorted(state.players(), key=lambda player: (state.game.rank(state, player), -player), reverse=True)
    lines = [Row(state.names[player], panel.skin.worth(state, player)) for player in order]
    return [heading(panel.skin.worth_name)] + lines + [Row(state.names[player], "out") for player in state.out[::-1]]


def over(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    names = [state.names[player] for player in state.winners]
    score = panel.skin.worth(state, state.winners[0])
    if len(names) == 1:
        core: list[Row] = [Big(names[0], "wins!", score, True)]
        core += [small(row.text, row.right) for row in _standings(panel)[2:5]]
    else:
        core = [Big("A tie", "on", score, True), one_line(words.listed(names) if len(names) < 4 else "See the scores")]
    choices = [
        Choice("Scores", scores),
        Choice("Chart", on_demand("ui.chart", "Chart")),
        Choice("New game", on_demand("ui.setup", "choose_edition")),
    ]
    return ask(panel, task, core, choices)


def scores(panel: "Panel") -> "Screen":
    return dialogs.reading(panel, _standings(panel))
