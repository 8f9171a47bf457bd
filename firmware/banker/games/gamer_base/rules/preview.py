"""What playing the move or the Power-up first would bring, and which is the better."""

from banker.games.gamer_base.rules import advice, picks
from banker.games.gamer_base.rules.commands import Choose, ChooseOrder, GoOn, Skip
from banker.games.gamer_base.rules.tasks import Pause, Picking
from banker.rules import engine
from banker.rules.commands import Buy, Pay
from banker.rules.notes import Command
from banker.rules.tasks import Bill, GameOver, Offer, Shortfall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState


def preview(state: "GamerState", first: str) -> "GamerState":
    """The turn played out in this order as far as is certain, with its events.

    Rents are paid, properties bought and a Power-up aimed where it gains most. It stops before any die.
    """
    after = state.imagined(0)
    after.options = dict(state.options, dice="real")
    after.tasks = [GameOver("preview"), state.tasks[-1]]  # Stop before any boss and the next turn.
    command: Command = ChooseOrder(first)
    while True:
        engine.perform(after, command)
        task = engine.prompt(after)
        if isinstance(task, Bill):
            command = Pay()
        elif isinstance(task, Offer) and task.price <= after.cash[task.player]:
            command = Buy()
        elif isinstance(task, Pause):
            command = GoOn()
        elif isinstance(task, Picking) and task.player == state.turn and picks.rule_of(after, task).effect == "hit":
            command = best_pick(after, task, picks.rule_of(after, task).options(after, task))
        else:
            return after


def best_pick(state: "GamerState", task: Picking, offered: list[int]) -> "Choose | Skip":
    """Of these options, and of equals the first. Where nothing gains, it is declined if it may be."""
    rule = picks.rule_of(state, task)
    first = max(offered, key=lambda option: rule.merit(state, task, option))
    if rule.optional and rule.merit(state, task, first) <= 0:
        return Skip()
    seconds = picks.seconds(state, rule, offered, first)
    if not seconds:
        return Choose(first)
    return Choose(first, max(seconds, key=lambda option: of_second(state, task, first, option)))


def of_second(state: "GamerState", task: Picking, first: int, second: int) -> int:
    rule = picks.rule_of(state, task)
    return (
        advice.of_swap(state, task.player, first, second) if rule.effect == "swap" else rule.merit(state, task, second)
    )


def is_better(player: int, one: "GamerState", other: "GamerState") -> bool:
    """Of two previews of a turn. Their sums count only if both have got as far."""
    if _setback(player, one) != _setback(player, other):
        return _setback(player, one) < _setback(player, other)
    return type(engine.prompt(one)) is type(engine.prompt(other)) and _standing(player, one) > _standing(player, other)


def _setback(player: int, after: "GamerState") -> int:
    """A forced sale is worse than a deed that is too dear."""
    task = engine.prompt(after)
    if task.player != player:
        return 0
    return 2 if isinstance(task, Shortfall) else 1 if isinstance(task, Offer) else 0


def _standing(player: int, state: "GamerState") -> tuple[int, int]:
    deeds = sum(advice.price(state, deed) for deed in state.deeds(player))
    return state.cash[player] + advice.A_DEED * deeds, -sum(state.cash)
