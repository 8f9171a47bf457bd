"""What a computer player does in any game. A game's own fills in what deeds are worth, and answers its own prompts.

It reads only what the table can see: never `seed`, `draws` or the order of a deck. It keeps nothing between calls.
"""

from banker.computer.decisions import ByHand, Decision
from banker.rules import debts
from banker.rules.answers import each_answer
from banker.rules.commands import AwardAuction, Bid, Buy, Claim, Decline, Pass, Trade
from banker.rules.generic import AnyState, Generic
from banker.rules.notes import BANK, NOWHERE, Refused
from banker.rules.tasks import Auction, Bidding, Bill, Offer, Shortfall
from banker.ui.text.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from banker.rules.answers import Answer
    from banker.rules.notes import Command, Task

# By level: how much it minds a rival's gain in a game of two, in percent of its own.
_RIVALRY = (0, 30, 70, 100)
REASONS = {
    "claim": phrase("I never forget to ask for a rent."),
    "worth": phrase("{place} is worth that to me."),
    "set": phrase("{place} gives me a full set."),
    "block": phrase("I don't want a rival to get a set with {place}."),
    "dear": phrase("That is more than {place} is worth to me."),
    "cash": phrase("I can't spare that much cash."),
    "pass": phrase("The bid was more than I wanted to pay."),
    "gain": phrase("I get more than I give."),
    "loss": phrase("I would give more than I get."),
    "their-set": phrase("That would give you a full set."),
    "want": phrase("I want {place} for a set."),
}


class Player(Generic[AnyState]):
    reasons: "Mapping[str, str]" = {}  # the game's own, by id: phrases that may have the blanks {place} and {sum}
    shown: "tuple[type[Task], ...]" = (Bill, Shortfall, Bidding)  # prompts whose own screen the table sees
    aloud: "tuple[type[Task], ...]" = (Auction,)  # prompts at which everyone bids at once

    # What a game fills in.

    def choose(self, state: AnyState, player: int, task: "Task") -> Decision:
        """The next move of the seat that is asked. It need not answer the prompt, but must lead to one that does.

        This one buys and bids, and otherwise gives the first answer.
        """
        if isinstance(task, (Offer, Bidding)):
            return self._buy_or_bid(state, player, task)
        answer = next(each_answer(state))
        return Decision(ByHand() if answer.blanks else answer.command)

    def worth(self, state: AnyState, player: int, deeds: "Sequence[int]", owners: "Sequence[int]", level: int) -> int:
        """What a player's part of one set would be worth in money, if its deeds had these owners, in that order.

        It must not depend on anyone's cash, or a run of trades could drain the computer.
        """
        prices = [state.board.spaces[deed].price for deed, owner in zip(deeds, owners) if owner == player]
        return sum(prices) * (2 if len(prices) == len(deeds) else 1)

    def spare(self, state: AnyState, player: int, deed: int = NOWHERE, is_keen: bool = False) -> int:
        """The most that it will spend on a deed. It `is_keen` if a set is at stake."""
        return state.cash[player]

    def raise_cash(self, state: AnyState, player: int, amount: int, deed: int) -> "Command | None":
        """What brings in this much more for a deed. It is asked only if `spare` was more than the cash."""
        return None

    def whose(self, state: AnyState, command: "Command") -> int:
        """The player for whom a command from a menu or an auction acts, if any."""
        return command.winner if isinstance(command, AwardAuction) else BANK

    def lot(self, state: AnyState, award: "Command") -> int:
        """The space that an answer to an auction held aloud is about."""
        return state.tasks[-1].space

    def limit(self, state: AnyState, player: int, deed: int) -> tuple[int, str, int]:
        """The most that it would pay the bank for a deed, why, and what it is worth if cash were no object."""
        worth, why = self.appraise(state, player, deed)
        return min(worth, self.spare(state, player, deed, why != "worth")), why, worth

    def appraise(self, state: AnyState, player: int, deed: int) -> tuple[int, str]:
        """What a deed of the bank's is worth to it, counting what a rival would make of it, and why."""
        deeds, level = state.board.set_of(deed), state.level_of(player)
        before = [state.owner[each] for each in deeds]
        after = before[:]
        gains = {}
        for seat in set(before + [player]):
            if seat != BANK:
                after[deeds.index(deed)] = seat
                gain = self.worth(state, seat, deeds, after, level) - self.worth(state, seat, deeds, before, level)
                gains[seat] = (gain, after.count(seat) == len(deeds))
        worth, is_set = gains.pop(player)
        why = "set" if is_set else "worth"
        gain, is_rivals_set = max([(0, False)] + list(gains.values()))
        if gain > worth:
            return self.net(state, player, worth, -gain), "block" if is_rivals_set else why
        return worth, why

    # What the screens and the benchmarks call.

    def decide(self, state: AnyState) -> Decision | None:
        """None if the prompt is a person's, or is an auction held aloud."""
        task = state.tasks[-1]
        player = task.player
        claims = [claim for claim in state.claims if state.level_of(claim.creditor)]
        if claims:
            player, decision = claims[0].creditor, Decision(Claim(claims[0].space), "claim")
        elif state.level_of(player) and not isinstance(task, self.aloud):
            decision = self.choose(state, player, task)
        else:
            return None
        decision.player = player
        return decision

    def bids(self, state: AnyState) -> "list[tuple[int, Answer]]":
        """At an auction held aloud: each way to win it, and whose it is."""
        return [(self.whose(state, answer.command), answer) for answer in each_answer(state) if answer.blanks]

    def outbid(self, state: AnyState, highest: int) -> Decision | None:
        """At an auction held aloud: the sale at the bid with which a computer seat tops this one, if any does."""
        limits: dict[int, int] = {}
        best = None
        for player, answer in self.bids(state):
            if state.level_of(player):
                deed, least = self.lot(state, answer.command), answer.blanks["amount"][0]
                limit, why, _ = self.limit(state, player, deed)
                if limit >= max(least, highest + 1):
                    if limit > max([0] + list(limits.values())):
                        best = player, answer.command, why, deed, least
                    limits[player] = max(limit, limits.get(player, 0))
        if not best:
            return None
        player, award, why, deed, least = best
        limit = limits.pop(player)
        # The computer's seats have bid against each other already.
        amount = min(limit, max([least, _raised(highest, limit)] + [other + 1 for other in limits.values()]))
        return self._paying(state, player, Decision(award.replaced({"amount": amount}), why, deed, amount))

    def check(self, state: AnyState, command: "Command") -> None:
        """Raises Refused if a person's command would act for one of its seats."""
        parties = (
            (command.first.who, command.second.who) if isinstance(command, Trade) else (self.whose(state, command),)
        )
        for party in parties:
            if state.level_of(party):
                raise Refused("computer", party)

    def net(self, state: AnyState, player: int, own: int, rivals: int) -> int:
        """Its own gain and a rival's, as one sum of money. Among many, one rival's gain matters less."""
        weight = _RIVALRY[state.level_of(player)] * 2 // (len(state.names) - len(state.out))
        return (100 * own - weight * rivals) // (100 + weight)

    def reason(self, why: str) -> str:
        return self.reasons.get(why) or REASONS.get(why, "")

    def _buy_or_bid(self, state: AnyState, player: int, task: "Offer | Bidding") -> Decision:
        limit, why, worth = self.limit(state, player, task.space)
        least = task.price if isinstance(task, Offer) else task.highest + 1
        if limit < least or debts.of(state, player):
            why = "dear" if worth < least else "cash"
            return Decision(Decline() if isinstance(task, Offer) else Pass(), why, task.space)
        amount = least if isinstance(task, Offer) else _raised(task.highest, limit)
        command = Buy() if isinstance(task, Offer) else Bid(amount)
        return self._paying(state, player, Decision(command, why, task.space, amount))

    def _paying(self, state: AnyState, player: int, decision: Decision) -> Decision:
        decision.player = player
        if decision.amount > state.cash[player]:
            decision.first = self.raise_cash(state, player, decision.amount - state.cash[player], decision.space)
        return decision


def _raised(highest: int, limit: int) -> int:
    """In a few large steps, since each takes the table a press or more. A bid of 50 or more is a round one."""
    bid = highest + max(1, limit // 12, min((limit - highest) // 3, max(highest // 2, limit // 5)))
    return min(limit, bid if bid < 50 else bid + -bid % 5)
