"""The page's way into Gamer: the roll before a boss."""

from banker.games.gamer.rules.notes import BossFight, Fight
from banker.games.gamer_base.rules.commands import Choose, ChooseOrder, RollBoth, RollDie
from banker.games.gamer_base.rules.state import GamerState
from banker.rules import engine
from banker.rules.commands import Buy, Pay
from banker.rules.tasks import ToRoll
from banker.ui.text.language import phrase
from host_sim.web.demo import Scene

_LEAST_PILES = 3  # of coins on the board
_LEAST_COINS = 4  # in each purse, so that everyone can fight


def _is_before_a_boss(state: GamerState) -> bool:
    """One boss is already won, and the next roll leads straight to another, with coins still lying about."""
    if not isinstance(engine.prompt(state), ToRoll) or not any(state.won):
        return False
    after, _ = engine.apply(state, RollBoth())
    piles = sum(coins > 0 for coins in after.dropped)
    return isinstance(engine.prompt(after), BossFight) and piles >= _LEAST_PILES and min(after.cash) >= _LEAST_COINS


SCENE = Scene(
    label=phrase("Try a boss fight"),
    edition="gamer-mario",
    players=("Mario", "Peach", "Yoshi", "Donkey Kong"),
    answers=(RollBoth, RollDie, ChooseOrder, Choose, Buy, Pay, Fight),
    is_reached=_is_before_a_boss,
    picture="page-gamer",
    awaited=".boss.fighting",
)
