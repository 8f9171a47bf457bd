"""The page's way into Kart: the roll before a race."""

from banker.games.gamer_base.rules.commands import Choose, ChooseOrder, RollBoth, RollDie
from banker.games.kart.rules.notes import Enter, Entering
from banker.games.kart.rules.state import KartState
from banker.rules import engine
from banker.rules.commands import Buy, Pay
from banker.rules.tasks import ToRoll
from banker.ui.text.language import phrase
from host_sim.web.demo import Scene

_LEAST_BANANAS = 2
_LEAST_COINS = 3  # in each purse, so that everyone can enter


def _is_before_a_race(state: KartState) -> bool:
    """One race is already won, and the next roll leads straight to another, with bananas and coins lying about."""
    if not isinstance(engine.prompt(state), ToRoll) or not any(state.won):
        return False
    after, _ = engine.apply(state, RollBoth())
    is_littered = len(after.bananas) >= _LEAST_BANANAS and any(after.dropped)
    return isinstance(engine.prompt(after), Entering) and is_littered and min(after.cash) >= _LEAST_COINS


SCENE = Scene(
    label=phrase("Try a kart race"),
    edition="gamer-kart",
    players=("Mario", "Luigi", "Peach", "Toad"),
    answers=(RollBoth, RollDie, ChooseOrder, Choose, Buy, Pay, Enter),
    is_reached=_is_before_a_race,
    picture="page-kart",
    awaited=".boss.fighting",
)
