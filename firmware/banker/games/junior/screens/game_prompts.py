"""Junior in a plain turn."""

from banker.games.junior.rules.events import Chose, Drew
from banker.games.junior.rules.state import as_junior
from banker.games.junior.rules.tasks import CardShown, Picking, Prisoner, Ride
from banker.games.junior.screens import prompts, telling
from banker.rules.events import Corrected, Forgiven, Freed, Paid
from banker.rules.tasks import Shortfall, ToRoll
from banker.ui import moments
from banker.ui.screens import entrances
from banker.ui.screens.game_prompts import GamePrompts
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Aside
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.notes import Event, Task
    from banker.rules.state import State
    from banker.ui.widgets.rows import Row
    from banker.ui.widgets.screen import Screen

_DISPUTED = ("light_blue", "orange")  # The sources disagree on their prices.


class JuniorPrompts(GamePrompts):
    screens = {
        ToRoll: prompts.roll,
        Prisoner: prompts.jail,
        Ride: prompts.choose,
        CardShown: prompts.choose,
        Picking: prompts.choose,
        Shortfall: prompts.choose,
    }
    tellers = telling.TELLERS
    purposes = {"buy": phrase("for {place}"), "card": phrase("for a card")}
    option_words = {
        "advanced": (phrase("Too few coins"), phrase("The game ends"), phrase("Give up places first")),
        "ending": (phrase("Game ends"), phrase("When one cannot pay"), phrase("Or when time is up")),
    }
    lucky_events = (Drew,)
    guarded_events = (Corrected,)
    money_steps = (1, 10)
    cash_name = worth_name = phrase("Coins")

    def rent_basis(self, state: "State", basis: "Sequence[Any]") -> str:
        return say("full set") if basis[0] == "set" else say("rent")

    def moment(self, state: "State", event: "Event") -> "moments.Told | None":
        """The news has its own pictures, so it needs no scene."""
        told = moments.of_event(state, event)
        return told and (told[0], ())

    def step_title(self, state: "State", events: "Sequence[Event]") -> str:
        event = events[0]
        if isinstance(event, Chose):
            return say("{name} chose", name=words.party(state, event.player))
        if isinstance(event, Freed):
            return say("{token} is free", token=words.token(state, event.token))
        if isinstance(event, Forgiven):
            return say("The game ended")
        return say("A number changed") if isinstance(event, Corrected) else ""

    def left_aside(self, panel: "Panel") -> Aside:
        return Aside("coins", say("Coins"), lambda: _purses(panel))

    def add_answers(self, panel: "Panel", task: "Task", choices: list[Choice]) -> None:
        """A doubtful price that has just been paid is offered for checking."""
        state = panel.state
        for paid in panel.game.events if type(task) is ToRoll else ():
            if isinstance(paid, Paid) and paid.why == "buy" and state.board.spaces[paid.space].group in _DISPUTED:
                name = f"price:{paid.space}"
                if panel.settings.get("numbers-" + state.board.id, {}).get(name) != paid.amount:
                    choices.append(Choice("correct:price", say("Fix price"), entrances.guarded, _correct, name))


def _purses(panel: "Panel") -> "list[Row]":
    """With the cards that each player keeps."""
    state = as_junior(panel.state)
    return [
        prompts.purse(state, player, *map(telling.card_picture, state.cards_of(player))) for player in state.players()
    ]


def _correct(panel: "Panel", name: str) -> "Screen":
    from banker.games.junior.screens import fixing

    return fixing.ask_price(panel, name)


PROMPTS = JuniorPrompts()
