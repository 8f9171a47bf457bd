"""The choices between the roll and the move: who goes, which die first, and a swap."""

from banker.games.gamer_base.rules import advice, tasks, turn
from banker.games.gamer_base.rules.commands import ChooseOrder, GoOn, UseToken
from banker.games.gamer_base.rules.events import PowerUsed
from banker.games.gamer_base.rules.preview import is_better, preview
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.explained import ability, best_first, detailed, explained
from banker.games.gamer_base.screens.prompts import swap_id
from banker.rules import engine
from banker.rules.answers import each_answer
from banker.rules.events import Moved
from banker.rules.tasks import Offer, Shortfall
from banker.ui import cards
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import MAJOR, MINOR, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.panel import Panel
    from banker.ui.widgets.screen import Screen

_ORDERS = {"move": phrase("Move first"), "power": phrase("Power first")}
_THEN: dict[type, str] = {
    tasks.ExtraDie: phrase("Then: a roll"),
    tasks.Picking: phrase("Then: a choice"),
    Offer: phrase("Then: can't pay"),
    Shortfall: phrase("Then: a sale"),
}


def _who_goes(panel: "Panel", task: tasks.WhichToken) -> "Screen":
    state = as_gamer(panel.state)
    choices, merits = [], []
    for each in each_answer(state):
        if isinstance(each.command, UseToken):
            token = each.command.token
            card, landing = (
                cards.of_token(state.token_name(token)),
                state.game.path(state, state.at[token], task.steps)[-1],
            )
            choice = answer(words.token(state, token), each.command, card, card)
            detail = [Row(say("Goes to {place}", place=words.place(state, landing)), rank=MAJOR)]
            if task.face and state.boosted_face(state.characters[token]) == task.face:
                detail.append(Row(say("Boosts {face}", face=terms.cause(panel, task.face)), rank=MAJOR))
            choice.detail = detail
            choices.append(choice)
            merits.append(advice.of_move(state, token, task.steps))
    return explained(panel, task, say("who goes?"), best_first(choices, merits))


def _which_first(panel: "Panel", task: tasks.WhichOrder) -> "Screen":
    state = as_gamer(panel.state)
    choices, previews = [], []
    for first in ("power", "move") if task.entered_first == "power" else ("move", "power"):
        previews.append(preview(state, first))
        choices.append(answer(say(_ORDERS[first]), ChooseOrder(first), id="order:" + first))
        choices[-1].detail = _outcome(state, previews[-1])
    if is_better(task.player, previews[1], previews[0]):
        choices.reverse()
    return explained(panel, task, say("chooses"), choices, 3)


def _outcome(state: "GamerState", after: "GamerState") -> list[Row]:
    """Where the token ends, who gains and loses what, and what is still open."""
    token, place = state.mover, words.place(after, after.at[state.mover])
    is_jailed = after.jailed[token] != state.jailed[token]
    if is_jailed:
        where = say("To Jail")
    elif any(state.owner[deed] != state.turn for deed in after.deeds(state.turn)):
        where = say("Buy {deed}", deed=place)
    else:
        where = say("To {place}", place=place)
    rows = [Row(where, rank=MAJOR)] if any(isinstance(event, Moved) for event in after.events) else []
    rows.append(Row(_gains(state, after), rank=MAJOR))
    if is_jailed and not any(isinstance(event, PowerUsed) for event in after.events):
        rows.append(Row(say("The Power-up is lost"), rank=MAJOR))
    elif isinstance(engine.prompt(after), state.game.turn_tasks):
        rows.append(Row(say("Then: the card"), rank=MINOR))
    elif type(engine.prompt(after)) in _THEN:
        rows.append(Row(say(_THEN[type(engine.prompt(after))]), rank=MINOR))
    return rows


def _gains(state: "GamerState", after: "GamerState") -> str:
    if after.cash == state.cash:
        return say("No coins change hands")
    gains = [
        (words.party(state, player), after.cash[player] - state.cash[player]) for player in state.players(state.turn)
    ]
    others = [(name, gain) for name, gain in gains[1:] if gain]
    if len(others) > 2:
        others = [(say("others"), sum(gain for _, gain in others))]
    return ", ".join(f"{name}\t{gain:+d}" for name, gain in [(say("You"), gains[0][1])] + others)


def _between(panel: "Panel", task: tasks.Pause) -> "Screen":
    state = as_gamer(panel.state)
    go_on = answer(say("Go on"), GoOn())
    if task.before != "star":
        if task.before:
            detailed(go_on, say("Next: {face}", face=terms.cause(panel, task.before)))
        else:
            detailed(go_on, say("Next: move {steps}", steps=task.steps))
        return explained(panel, task, say("swap?"), [go_on], 1)
    screen = explained(panel, task, say("swap?"), [go_on])
    users = {swap_id(character): character for character in turn.swaps(state)}
    users[go_on.id] = state.characters[state.mover]
    for choice in screen.choices:
        if choice.id in users:
            name = terms.character(state.board, users[choice.id])
            detailed(choice, say("{name}'s Star:\n{ability}", name=name, ability=ability(panel, users[choice.id])))
    return screen


SCREENS: "Mapping[type, Callable[[Panel, Any], Screen]]" = {
    tasks.WhichToken: _who_goes,
    tasks.WhichOrder: _which_first,
    tasks.Pause: _between,
}
