"""The computer player of a Gamer box. Each box adds its own prompts."""

from banker.computer import deals
from banker.computer.decisions import EASY, SHARP, ByHand, Decision
from banker.computer.player import Player
from banker.games.gamer_base.rules import advice, bosses, picks, turn
from banker.games.gamer_base.rules.commands import ChooseOrder, SellDeed, Skip, Swap, UseToken
from banker.games.gamer_base.rules.preview import best_pick, is_better, preview
from banker.games.gamer_base.rules.tasks import Picking, Prisoner, WhichOrder, WhichToken
from banker.rules import debts
from banker.rules.answers import each_answer
from banker.rules.commands import Pass, PayFine
from banker.rules.notes import BANK, NOWHERE
from banker.rules.tasks import Shortfall, ToRoll
from banker.ui.text.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.notes import Command, Task

    _Player = Player[Any]
else:
    _Player = Player

# By level: the coins that it sees in each coin of a deed's price, and those that it keeps in hand. A deed scores as
# five times its price does, but coins also win cards, and a player who runs short sells deeds at their price.
_DEED_SENSE = (0, 2, 3, 4)
_RESERVE = (0, 10, 4, 6)
_POINTS_A_COIN = 2
_MANY_DEEDS = 4  # for sale, which make a turn in jail dear


class GamerPlayer(_Player):
    reasons = {
        "go": phrase("{sum} is little for a chance at that card."),
        "odds": phrase("My chance at that card is not worth {sum}."),
        "leave": phrase("There are deeds to buy, and I can spare the fine."),
        "try": phrase("A good roll would get me out for nothing."),
        "token": phrase("That one had the better move."),
        "order": phrase("That way round I gain more."),
        "plain": phrase("I took the first choice that I saw."),
        "pick": phrase("That was the best choice for me."),
        "leader": phrase("I go for whoever has the most points."),
        "skip": phrase("None of those would help me."),
        "sell": phrase("{place} was the deed that I could best spare."),
    }

    def choose(self, state: "GamerState", player: int, task: "Task") -> Decision:
        level = state.level_of(player)
        if isinstance(task, Picking):
            return _pick(state, task, level)
        if isinstance(task, WhichToken) and level != EASY:
            token = max(turn.movable(state), key=lambda token: advice.of_move(state, token, task.steps))
            return Decision(UseToken(token), "token")
        if isinstance(task, WhichOrder) and level == SHARP:
            is_power_better = is_better(player, preview(state, "power"), preview(state, "move"))
            return Decision(ChooseOrder("power" if is_power_better else "move"), "order")
        if isinstance(task, Shortfall):
            deed = min((advice.price(state, deed), state.owns_set(deed), deed) for deed in state.deeds(player))[2]
            return Decision(SellDeed(deed), "sell", deed)
        offer = isinstance(task, ToRoll) and not debts.of(state, player) and deals.offer(self, state, player)
        decision = offer or super().choose(state, player, task)
        if isinstance(task, Prisoner):
            is_dear = level != EASY and not turn.movable(state) and len(state.deeds(BANK)) >= _MANY_DEEDS
            if is_dear and self.spare(state, player) >= state.board.fine:
                return Decision(PayFine(), "leave")
            decision.why = "try"
        elif isinstance(task, (WhichToken, WhichOrder)):
            decision.why = "plain"
        return decision

    def go_for(self, state: "GamerState", player: int, card: str, chance: int, by_hand: str = "") -> Decision:
        """Pay for a chance, in percent, at a boss card, or else pass. `by_hand` is the answer that takes a real die."""
        boss, level, answer = bosses.named(state.board, card), state.level_of(player), next(each_answer(state))
        kept = 0 if len(state.bosses) < 2 else _RESERVE[level] // level  # Nothing is kept past the end of the game.
        if isinstance(answer.command, Pass) or state.cash[player] - boss.cost < kept:
            return Decision(Pass(), "cash")
        if boss.points * chance < 100 * _POINTS_A_COIN * boss.cost:
            return Decision(Pass(), "odds", amount=boss.cost)
        return Decision(ByHand(by_hand) if answer.blanks else answer.command, "go", amount=boss.cost)

    def worth(
        self, state: "GamerState", player: int, deeds: "Sequence[int]", owners: "Sequence[int]", level: int
    ) -> int:
        """Its points, and for a full set the doubled rents."""
        prices = [advice.price(state, deed) for deed, owner in zip(deeds, owners) if owner == player]
        return sum(prices) * (_DEED_SENSE[level] + (len(prices) == len(deeds)))

    def spare(self, state: "GamerState", player: int, deed: int = NOWHERE, is_keen: bool = False) -> int:
        """At its price a deed is no risk, since the bank would buy it back. An easy player does not see that."""
        cash, level = state.cash[player], state.level_of(player)
        price = advice.price(state, deed) if deed != NOWHERE and level != EASY else 0
        return max(cash - _RESERVE[level], min(cash, price))

    def whose(self, state: "GamerState", command: "Command") -> int:
        if isinstance(command, SellDeed):
            return state.owner[command.deed]
        return state.turn if isinstance(command, Swap) else super().whose(state, command)


def _pick(state: "GamerState", task: Picking, level: int) -> Decision:
    """Among victims that look as good, a sharp player takes the leader. An easy one does not aim at all."""
    rule = picks.rule_of(state, task)
    offered, why = rule.options(state, task), "pick"
    if rule.of == picks.TOKEN and level == SHARP:
        # MicroPython's sort is not stable, so the order on offer settles a tie.
        ranks = [(-state.game.worth(state, state.seats[token]), place) for place, token in enumerate(offered)]
        offered = [offered[place] for _, place in sorted(ranks)]
    elif rule.effect == "hit" and level == EASY:
        offered, why = offered[: rule.least], "plain"
    command = best_pick(state, task, offered)
    if isinstance(command, Skip):
        why = "skip"
    elif level == SHARP and rule.effect in ("hit", "jail") and command.first == offered[0]:
        why = "leader" if state.seats[offered[0]] != task.player else why
    return Decision(command, why)
