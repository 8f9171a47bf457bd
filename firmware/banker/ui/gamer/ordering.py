"""The choices between the roll and the move: who goes, which die first, and a swap."""

from banker.rules import engine
from banker.rules.gamer import moves, turn
from banker.rules.gamer.preview import preview
from banker.rules.notes import Command
from banker.ui import words
from banker.ui.dialogs import play
from banker.ui.gamer import telling
from banker.ui.gamer.explained import explained, note
from banker.ui.gamer.prompts import swap_choices
from banker.ui.prompts import answer
from banker.ui.rows import MAJOR, MINOR, Row
from banker.ui.widgets import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True
_THEN = {"die": "a roll", "pick": "a choice", "buy": "too dear", "raise": "a sale", "follow": "the card"}


def _landing(state: "GamerState", token: int, steps: int) -> str:
    return words.place(state, moves.path(state, state.at[token], steps)[-1])


def who_goes(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices: list[Choice] = []
    for token in turn.movable(state):
        name = state.token_name(token)
        boosted = (
            "|Boosts " + telling.cause(task.why)
            if task.why and state.boosted_face(state.characters[token]) == task.why
            else ""
        )
        going = "Goes to " + _landing(state, token, task.amount) + boosted
        choices.append(Safe(name, play, Command("use", other=token), card=words.player_card(name), note=going))
    return explained(panel, task, "who goes?", choices, height=20)


def which_first(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices = [answer("Move first", "order", why="move"), answer("Power first", "order", why="power")]
    if task.items and task.items[0] == "power":
        choices.reverse()

    def explain(choice: Choice) -> list[Row]:
        return _outcome(state, preview(state, choice.args[0].why)) if not choice.note else note(choice)

    return explained(panel, task, "chooses", choices + swap_choices(state), explain, 26)


def _outcome(state: "GamerState", after: "GamerState") -> list[Row]:
    """Where the token ends, who gains and loses what, and what is still open."""
    token = state.mover
    changes = []
    for player in state.players(state.turn):
        gain = after.cash[player] - state.cash[player]
        if gain or (player == state.turn and after.cash != state.cash):
            changes.append(f"{'You' if player == state.turn else state.names[player]}\t{gain:+d}")
    if len(changes) > 3:
        changes[1:] = [
            f"others\t{sum(after.cash) - sum(state.cash) - after.cash[state.turn] + state.cash[state.turn]:+d}"
        ]
    bought = [deed for deed in after.deeds(state.turn) if state.owner[deed] != state.turn]
    moved = any(event.kind == "move" for event in after.events)
    where = (
        "To Jail"
        if after.jailed[token] != state.jailed[token]
        else ("Buy " if bought else "To ") + words.place(after, after.at[token])
    )
    lines = [Row(where, rank=MAJOR)] if moved else []
    lines.append(Row(", ".join(changes) or "No coins change hands", rank=MAJOR))
    if where == "To Jail" and not any(event.kind == "power" for event in after.events):
        lines.append(Row("The Power-up is lost", rank=MAJOR))
    elif engine.prompt(after).kind in _THEN:
        lines.append(Row("Then: " + _THEN[engine.prompt(after).kind], rank=MINOR))
    return lines


def between(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    go_on = answer("Go on", "go-on")
    go_on.note = "Next: " + (telling.cause(task.why) or f"move {task.amount}")
    return explained(panel, task, "swap?", [go_on] + swap_choices(state), height=10)
