"""A Gamer box in a plain turn. The screens for rarer things are imported when they are first wanted."""

from banker.games.gamer_base.rules import events, numbers, tasks
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import prompts, telling
from banker.games.gamer_base.screens.explained import detailed
from banker.rules.events import Corrected
from banker.rules.tasks import Auction, Bill, GameOver, Offer, Shortfall, ToRoll
from banker.ui import pictures
from banker.ui.screens import entrances
from banker.ui.screens.game_prompts import GamePrompts
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Aside
from banker.ui.widgets.rows import Row, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.panel import Panel
    from banker.rules.notes import Event, Task
    from banker.rules.state import State
    from banker.ui.moments import Told
    from banker.ui.screens.game_prompts import Tellers
    from banker.ui.widgets.screen import Screen


def _order(panel: "Panel", task: "Task") -> "Screen":
    from banker.games.gamer_base.screens import ordering

    return ordering.SCREENS[type(task)](panel, task)


def _pick(panel: "Panel", task: tasks.Picking) -> "Screen":
    from banker.games.gamer_base.screens import picking

    return picking.pick(panel, task)


def _short(panel: "Panel", debt: Shortfall) -> "Screen":
    from banker.games.gamer_base.screens import selling

    return selling.short(panel, debt)


def _correct(panel: "Panel", name: str) -> "Screen":
    from banker.games.gamer_base.screens import corrections

    return corrections.at_first_use(panel, name)


class GamerPrompts(GamePrompts):
    # Each box fills these in with phrases.
    causes: "Mapping[str, str]" = {}  # of payments, the faces of its Power-up die among them
    fees: "Mapping[str, str]" = {}  # for going for a boss card, by the payment's `why`
    abilities: "Mapping[str, str]" = {}  # what each character's Star does
    star_news: "Mapping[str, str]" = {}  # by character, for a Star whose effect does not tell itself
    in_vain: "Mapping[str, str]" = {}  # for an ability or a prize that had nothing to act on
    # Of its picks: what an option would do, what declining would, and a label for declining if it brings something.
    effects: "Mapping[str, tuple[str, ...]]" = {}
    number_titles: "Mapping[str, str]" = {}  # of unverified numbers that are no deed's
    number_fixes: "Mapping[str, str]" = {}  # the answer that corrects one, by its kind
    face_pictures: "Mapping[str, str]" = {}  # where a face's picture has another id

    purposes = {"rent": phrase("rent for {place}"), "sell": phrase("for {place}")}
    guarded_events = (Corrected,)
    money_steps = (1, 10)
    has_long_news = True
    cash_name = phrase("Coins")
    worth_name = phrase("Points")

    def __init__(
        self, screens: "Mapping[type[Task], Callable[[Panel, Any], Screen]]", tellers: "Tellers", ending: str
    ) -> None:
        """The box's own screens and tellers, and its phrase for playing to the last card."""
        shared: dict[type[Task], Callable[[Panel, Any], Screen]] = {
            ToRoll: prompts.roll,
            tasks.ExtraDie: prompts.extra_die,
            tasks.Prisoner: prompts.jail,
            Bill: prompts.pay,
            tasks.WhichToken: _order,
            tasks.WhichOrder: _order,
            tasks.Pause: _order,
            tasks.Picking: _pick,
            Shortfall: _short,
        }
        shared.update(screens)
        told = telling.tellers()
        told.update(tellers)
        self.screens, self.tellers = shared, told
        self.option_words = {
            "order": (
                phrase("Move or Power-up"),
                phrase("Ask when it matters"),
                phrase("Always move first"),
                phrase("Power-up first"),
            ),
            "ending": (phrase("Game ends"), ending, phrase("Or when time is up")),
            "short": (phrase("Too few coins"), phrase("Sell a deed"), phrase("Let them off")),
        }

    def rent_basis(self, state: "State", basis: "Sequence[Any]") -> str:
        return say("full set") if basis[0] == "set" else say("rent")

    def worth(self, state: "State", player: int) -> str:
        return str(state.game.worth(state, player))

    def moment(self, state: "State", event: "Event") -> "Told | None":
        if isinstance(event, events.StarUsed):
            return "star", (pictures.of_token(state.board.tokens, state.token_name(event.token)), "star")
        return None

    def left_aside(self, panel: "Panel") -> Aside:
        return Aside("coins", say("Coins"), lambda: self.on_the_board(as_gamer(panel.state)))

    def on_the_board(self, state: "GamerState") -> list[Row]:
        rows = [Row(words.spot(state, space), str(coins)) for space, coins in enumerate(state.dropped) if coins]
        return [heading(say("On the board"), str(sum(state.dropped)))] + (rows or [Row(say("No coins lie there"))])

    def add_answers(self, panel: "Panel", task: "Task", choices: list[Choice]) -> None:
        """A number that has just come up for the first time is offered for checking, where the hint shows it."""
        state = as_gamer(panel.state)
        if task.player == state.turn and not isinstance(task, (Auction, GameOver)):
            choices += prompts.swap_choices(state)
        place = 1 if isinstance(task, (ToRoll, Offer, Bill, tasks.Prisoner)) else len(choices)
        for name in [event.name for event in panel.game.events if isinstance(event, events.FirstUse)]:
            kind = name.split(":")[0]
            checked = numbers.look_up(state.board, panel.settings.get("numbers-" + state.board.id, {}), name)
            if checked != numbers.value(state, name) and not any(choice.id == "correct:" + kind for choice in choices):
                fix = Choice("correct:" + kind, say(self.number_fixes[kind]), entrances.guarded, _correct, name)
                choices.insert(place, detailed(fix, say("Does your board differ?")))
                place += 1
