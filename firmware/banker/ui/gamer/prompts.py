"""The prompts of a Gamer turn."""

from banker.rules import debts, engine
from banker.rules.gamer import moves, numbers, order, powers, turn
from banker.rules.gamer.state import character_name
from banker.rules.notes import FLOOR, Command
from banker.ui import words
from banker.ui.dialogs import banner, play
from banker.ui.gamer import telling
from banker.ui.gamer.explained import explained, note
from banker.ui.gamer.icons import FACES
from banker.ui.prompts import answer, ask, one_line, roll_choice, sum_due, trade_choice, waive_choices
from banker.ui.rows import MAJOR, MINOR, Big, Row, small
from banker.ui.widgets import Amount, Choice, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Action, Screen

_NUMBERS = [1, 2, 3, 4, 5, 6]
_FACES = list(powers.FACES[1:])
_THEN = {"die": "a roll", "pick": "a choice", "buy": "too dear", "raise": "a sale", "follow": "the card"}


def enter_die(panel: "Panel", then: "Action" = play, kind: str = "die") -> "Screen":
    name = panel.state.names[engine.prompt(panel.state).who]
    return Amount(lambda number: [Row(name + " rolled"), Big(str(number))], 3, 1, 6, Choice("Go", _entered, then, kind))


def _entered(panel: "Panel", then: "Action", kind: str, number: int) -> None:
    then(panel, Command(kind, items=(number,)))


def _swap_choices(state: "GamerState") -> list[Choice]:
    choices = []
    for character in turn.swaps(state):
        name = character_name(state.board, character)
        choices.append(answer("Be " + name, "swap", words.player_card(name), character))
        choices[-1].note = "Swap to " + name
    return choices


def _roll(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    doing = "one die" if task.who in state.skips else "to roll"
    return ask(
        panel, task, [banner(state, task.who, doing)], [roll_choice(panel, "Roll", _enter_dice)] + _swap_choices(state)
    )


def _enter_dice(panel: "Panel", *first: "Any") -> "Screen":
    """The family's own two dice, one after the other, in the order that they want to play them."""
    state = panel.state
    side = "move" if state.turn in state.skips else turn.forced_first(state)
    if first:
        side = "move" if first[0] in FACES else "power"
    sides: list[Any] = _NUMBERS if side == "move" else _FACES if side else _NUMBERS + _FACES

    def show(place: int) -> list[Row]:
        shown = sides[place]
        return [
            Row("And the other die" if first else state.names[state.turn] + " rolled"),
            Big(FACES[shown].name if shown in FACES else str(shown)),
        ]

    return Amount(show, 2, 0, len(sides) - 1, Choice("Go", _next_die, sides, first))


def _next_die(panel: "Panel", sides: "list[Any]", first: "tuple[Any, ...]", place: int) -> None:
    both = first + (sides[place],)
    if len(both) == 1 and panel.state.turn not in panel.state.skips:
        panel.open(_enter_dice, both[0])
    elif both[0] in FACES:
        play(panel, Command("roll", why="power", items=(both[1], both[0])))
    else:
        play(panel, Command("roll", why="move", items=both))


def _die(panel: "Panel", task: "Task") -> "Screen":
    core = [
        small("One die, to move" if task.why == "move" else "One die, for coins"),
        banner(panel.state, task.who, "to roll"),
    ]
    return ask(panel, task, core, [Choice("Roll", enter_die)])


def _jail(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    mark = numbers.value(state, "jail-roll")
    choices = [roll_choice(panel, f"Roll {mark}" + ("+" if mark < 6 else ""), enter_die, "die")]
    if state.cash[task.who] >= state.board.fine:
        choices.append(answer(f"Pay {state.board.fine}", "pay-fine"))
    core = [Big(state.token_name(task.other), "in Jail", words.cash(state, task.who), True)]
    return ask(panel, task, core, choices + _swap_choices(state))


def _landing(state: "GamerState", token: int, steps: int) -> str:
    return words.place(state, moves.path(state, state.at[token], steps)[-1])


def _use(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices = []
    for token in turn.movable(state):
        name = state.token_name(token)
        boosted = (
            "|Boosts " + telling.cause(task.why)
            if task.why and state.boosted_face(state.characters[token]) == task.why
            else ""
        )
        going = "Goes to " + _landing(state, token, task.amount) + boosted
        choices.append(Choice(name, play, Command("use", other=token), card=words.player_card(name), note=going))
    return explained(panel, task, "who goes?", choices, height=20)


def _order(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices = [answer("Move first", "order", why="move"), answer("Power first", "order", why="power")]
    if task.items and task.items[0] == "power":
        choices.reverse()

    def explain(choice: Choice) -> list[Row]:
        return _outcome(state, order.preview(state, choice.args[0].why)) if not choice.note else note(choice)

    return explained(panel, task, "chooses", choices + _swap_choices(state), explain, 26)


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


def _between(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    go_on = answer("Go on", "go-on")
    go_on.note = "Next: " + (telling.cause(task.why) or f"move {task.amount}")
    return explained(panel, task, "swap?", [go_on] + _swap_choices(state), height=10)


def _debt_line(state: "GamerState", debt: "Task") -> str:
    if debt.other == FLOOR:
        return telling.cause(debt.why) + ": drop"
    why = telling.cause(debt.why) or "full set" * (debt.why == "rent" and debt.items[0] == "set") or debt.why
    return f"Pay {words.party(state, debt.other)} ({why})"


def _pay(panel: "Panel", debt: "Task") -> "Screen":
    state = panel.state
    card = words.deed_card(debt.space) if debt.why == "rent" else ""
    label = "Pay" if state.cash[debt.who] >= debt.amount else f"Pay {state.cash[debt.who]}"
    core = [one_line(_debt_line(state, debt)), sum_due(state, debt.who, debt.amount)]
    return ask(panel, debt, core, [answer(label, "pay", card)] + waive_choices(debt), card)


def _raise(panel: "Panel", debt: "Task") -> "Screen":
    state = panel.state
    player = debt.who
    more = state.game.raisable(state, player) - state.cash[player]
    core = [
        small(_debt_line(state, debt)),
        Big(state.names[player], "owes", str(debt.amount), True),
        small(f"Has {state.cash[player]}", f"can add {more}"),
    ]
    return ask(panel, debt, core, [Choice("Sell", _sell_list, player), trade_choice(player)] + waive_choices(debt))


def _sell_list(panel: "Panel", player: int) -> "Screen":
    """Cheapest first, which is the plan."""
    state = panel.state
    choices = []
    for price, deed in sorted((state.board.spaces[deed].price, deed) for deed in state.deeds(player)):
        sell = Command("sell", space=deed)
        choices.append(Choice(words.place(state, deed), play, sell, card=words.deed_card(deed), right=f"+{price}"))
    short = debts.owed(state, player) - state.cash[player]
    return Menu([banner(state, player, f"needs {short}")], choices, verb="Sell", tap_selects=True)


PROMPTS = {
    "roll": _roll,
    "die": _die,
    "jail": _jail,
    "use": _use,
    "order": _order,
    "between": _between,
    "pay": _pay,
    "raise": _raise,
}
