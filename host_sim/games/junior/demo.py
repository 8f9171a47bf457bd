"""The page's way into Junior: the roll before a doubled rent."""

from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.games.junior.rules.state import JuniorState
from banker.rules import engine
from banker.rules.commands import PayFine
from banker.rules.events import Paid
from banker.rules.tasks import ToRoll
from banker.ui.text.language import phrase
from host_sim.web.demo import Scene

_LEAST_COINS = 6  # in each purse, so that the game goes on


def _is_before_a_double_rent(state: JuniorState) -> bool:
    if type(engine.prompt(state)) is not ToRoll:
        return False
    after, events = engine.apply(state, Roll())
    doubled = any(isinstance(paid, Paid) and "set" in paid.basis and paid.amount > 2 for paid in events)
    return doubled and min(after.cash) >= _LEAST_COINS


SCENE = Scene(
    label=phrase("Try Junior"),
    edition="junior",
    players=("Car", "Boat", "Cat"),
    answers=(Roll, Choose, UseJailCard, PayFine),
    is_reached=_is_before_a_double_rent,
    picture="page-junior",
    awaited="#reader .wanted",
)
