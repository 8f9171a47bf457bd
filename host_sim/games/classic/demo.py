"""The page's way into the classic game: the roll before a rent."""

from banker.games.classic.rules.commands import Build, Mortgage, ReadCard, Roll
from banker.games.classic.rules.state import HOTEL, ClassicState
from banker.rules import engine
from banker.rules.commands import Buy, Pay
from banker.rules.notes import Command
from banker.rules.tasks import Bill, Offer, ToRoll
from banker.ui.text.language import phrase
from host_sim.web.demo import Scene

_CASH_TO_BUILD = 450
_LEAST_CASH = 100  # so that nobody is about to go bankrupt
_LEAST_HOUSES = 4


def _is_before_a_rent(state: ClassicState) -> bool:
    """Houses and a mortgage are on the board, and the next roll lands on a built street whose rent can be paid."""
    if type(engine.prompt(state)) is not ToRoll or min(state.cash) < _LEAST_CASH:
        return False
    if sum(level for level in state.houses if level != HOTEL) < _LEAST_HOUSES or not state.mortgaged:
        return False
    owed = engine.prompt(engine.apply(state, Roll())[0])
    return isinstance(owed, Bill) and owed.why == "rent" and state.houses[owed.space] > 0


def _business(state: ClassicState) -> list[Command]:
    """Mortgage to buy a deed, and build with spare cash."""
    prompt = engine.prompt(state)
    cash, deeds = state.cash[prompt.player], state.deeds(prompt.player)
    if type(prompt) is ToRoll and cash > _CASH_TO_BUILD:
        return [Build(deed) for deed in deeds]
    if isinstance(prompt, Offer) and cash < prompt.price:
        return [Mortgage(deed) for deed in deeds]
    return []


SCENE = Scene(
    label=phrase("Try a game in progress"),
    edition="classic-us",
    players=("Hat", "Car", "Dog"),
    answers=(Roll, Buy, Pay, ReadCard),
    business=_business,
    is_reached=_is_before_a_rent,
    picture="page",
    awaited="#reader .wanted",
)
