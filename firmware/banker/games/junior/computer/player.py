"""Junior leaves a player only the cards to decide. Easy takes the nearest, fair the best, and sharp looks ahead."""

from banker.computer.decisions import EASY, SHARP, Decision
from banker.computer.player import Player
from banker.games.junior.rules import advice, cards
from banker.games.junior.rules.commands import Choose, UseJailCard
from banker.games.junior.rules.state import JuniorState
from banker.rules.notes import BANK, NOWHERE, Task
from banker.rules.tasks import Debt
from banker.ui.text.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Player = Player[JuniorState]
else:
    _Player = Player

_SAFE = 4  # coins. A game in which everyone has more will last long enough for a place to pay.
_DOOMED = advice.RUIN // 2  # Any less merit means a place that it cannot pay for.


class JuniorPlayer(_Player):
    shown = (Task,)  # A child follows its turn by the same pictures.
    reasons = {
        "near": phrase("{place} was the nearest."),
        "buy": phrase("{place} will bring me rent."),
        "best": phrase("{place} was the best place that I could reach."),
        "again": phrase("Another card may be better."),
        "spare": phrase("I can best spare {place}."),
        "key": phrase("My key saves me a coin."),
    }

    def choose(self, state: JuniorState, player: int, task: Task) -> Decision:
        spaces, level = cards.options(state, task), state.level_of(player)
        if len(spaces) < 2:
            decision = super().choose(state, player, task)
            decision.why = "key" if isinstance(decision.command, UseJailCard) else ""
            return decision
        rents = [state.rent(at) if 0 <= owner != player else 0 for at, owner in enumerate(state.owner)] * 2
        space = max(spaces, key=lambda space: _merit(state, task, space, level, rents))
        if isinstance(task, Debt) or space == NOWHERE:
            why = "again" if space == NOWHERE else "spare"
        elif level == EASY and space == min(spaces, key=lambda each: _distance(state, player, each)):
            why = "near"
        elif _buys(state, task, space) and advice.merit(state, task, space) >= _DOOMED:
            why = "set" if _partners(state, space) == [player] else "buy"
        else:
            why = "best"
        return Decision(Choose(space), why, space)


def _buys(state: JuniorState, task: Task, space: int) -> bool:
    return space in state.board.deeds and (state.owner[space] == BANK or cards.effect_of(task) == "ride")


def _distance(state: JuniorState, player: int, space: int) -> int:
    """In steps. Another card comes just after the next space."""
    return 2 if space == NOWHERE else cards.steps_to(state, player, space)


def _partners(state: JuniorState, deed: int) -> list[int]:
    """Who owns the rest of its colour."""
    return [state.owner[other] for other in state.board.set_of(deed) if other != deed]


def _merit(state: JuniorState, task: Task, space: int, level: int, rents: list[int]) -> int:
    """`rents` are what it would owe on each space, twice round the board."""
    player, merit = task.player, advice.merit(state, task, space)
    if isinstance(task, Debt) or merit < _DOOMED:
        return merit
    if level == EASY:
        return -_distance(state, player, space)
    if level != SHARP or space == NOWHERE:
        return merit
    if _buys(state, task, space):
        price = state.board.spaces[space].price
        if min(state.cash[other] for other in state.others(player)) <= _SAFE:
            merit -= price  # Only coins count at the end.
        else:
            merit += price * (2 + 2 * (_partners(state, space)[0] not in (BANK, player)))
    # The rents that its next roll may bring. Each has one chance in six, and counts twice as the owner gains it.
    return merit - sum(rents[space + 1 : space + 7]) * 2 // 3


PLAYER = JuniorPlayer()
