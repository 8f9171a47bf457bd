"""What Junior adds to putting things right: the board's prices, and the cards that are kept."""

from banker.games.junior.rules.commands import Choose, Roll, SetHolder
from banker.games.junior.rules.events import Chose
from banker.games.junior.rules.state import JAIL_CARD, PRICE_LIMITS, as_junior
from banker.games.junior.screens.telling import card_name, card_picture
from banker.rules import dice
from banker.rules.events import Paid, Rolled
from banker.rules.notes import BANK
from banker.ui.screens.fix import correcting
from banker.ui.screens.fix.correcting import Numbers
from banker.ui.screens.fix.fixing import make, parties
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.going import BACK, STAY
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.notes import Command, Event
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


class _Prices(Numbers):
    def names(self, board: "Board") -> list[str]:
        return [f"price:{deed}" for deed in board.deeds]

    def value(self, state: "State", name: str) -> int:
        return state.board.spaces[self.deeds_of(state.board, name)[0]].price

    def limits(self, name: str) -> tuple[int, int]:
        return PRICE_LIMITS

    def title(self, state: "State", name: str) -> str:
        return say("{deed} price", deed=words.place(state, self.deeds_of(state.board, name)[0]))

    def command_to_repeat(self, state: "State", events: "Sequence[Event]", names: list[str]) -> "Command | None":
        if any(isinstance(paid, Paid) and f"price:{paid.space}" in names for paid in events):
            first = events[0]
            if isinstance(first, Rolled):
                return Roll(first.faces[0] if dice.are_real(state) else None)
            if isinstance(first, Chose):
                return Choose(first.space)
        return None


def prices(panel: "Panel") -> "Screen":
    return correcting.menu(panel, _Prices())


def ask_price(panel: "Panel", name: str) -> "Screen":
    return correcting.ask(panel, _Prices(), name, True)


def kept_cards(panel: "Panel") -> "Screen":
    state = as_junior(panel.state)
    holder = words.party(state, state.kept.get(JAIL_CARD, BANK))
    whose = (say("Who has it?"), [BANK], _give, JAIL_CARD, BACK)
    choices = [Choice(JAIL_CARD, card_name(JAIL_CARD), parties, *whose, right=holder)]
    for player in state.players():
        card = state.token_card(player)
        if card in state.board.parts["chance"]:
            label, is_held = say("Rocket for {name}", name=words.token(state, player)), card in state.kept
            args = (card, STAY, BANK if is_held else player)
            choices.append(Choice(card, label, _give, *args, right=say("yes") if is_held else say("no")))
    for choice in choices:
        choice.picture = card_picture(choice.id)
    return Menu([heading(say("Kept cards"))], choices)


def _give(panel: "Panel", card: str, onward: "Go", holder: int) -> "Go":
    return make(panel, SetHolder(card, holder), onward)
