"""What the open prompt allows: for screens, bots, the demo and a computer player.

Commands that do not answer a prompt, such as trading, building, claiming a rent or a fix, are not listed.
"""

from banker.rules import auctions
from banker.rules.commands import AwardAuction, Bid, Buy, Decline, LeaveUnsold, Pass, Pay, Waive
from banker.rules.notes import Command, Refused
from banker.rules.tasks import Auction, Bidding, Bill, Debt, Offer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from banker.rules.state import State


class Answer:
    """`command` can be played as it is.

    An open-ended answer, such as a bid, also has `blanks`: fields of the command, each with the values that it may
    take, in any combination. A sum's values are a `range`.
    """

    # Who chooses this answer, when that is not the player who is asked: only a rent's owner may waive it.
    chooser: int | None = None

    def __init__(self, command: Command, **blanks: "Sequence[Any]") -> None:
        self.command = command
        self.blanks = blanks

    def filled(self, choose: "Callable[[Sequence[Any]], Any]") -> Command:
        """The command with a value chosen for each blank, for example by `random.choice`."""
        return self.command.replaced({field: choose(self.blanks[field]) for field in sorted(self.blanks)})


def answers(state: "State") -> list[Answer]:
    """Empty only once the game is over."""
    return list(each_answer(state))


def find_answer(state: "State", kind: type[Command]) -> Answer | None:
    """The first answer with this kind of command, if the prompt allows any."""
    for answer in each_answer(state):
        if isinstance(answer.command, kind):
            return answer
    return None


def each_answer(state: "State") -> "Iterator[Answer]":
    """One at a time, which takes less heap than the list."""
    prompt = state.tasks[-1]
    yield from state.game.own_answers(state, prompt)
    if isinstance(prompt, Offer):
        if state.cash[prompt.player] >= prompt.price:
            yield Answer(Buy())
        yield Answer(Decline())
    elif isinstance(prompt, Auction):
        for player in auctions.bidders(state, prompt):
            bids = _bids(state, player, 0)
            if bids:
                yield Answer(AwardAuction(player, bids[0]), amount=bids)
        yield Answer(LeaveUnsold())
    elif isinstance(prompt, Bidding):
        bids = _bids(state, prompt.player, prompt.highest)
        if bids:
            yield Answer(Bid(bids[0]), amount=bids)
        yield Answer(Pass())
    elif isinstance(prompt, Debt):
        if isinstance(prompt, Bill):
            yield Answer(Pay())
        if prompt.why == "rent" and not state.level_of(prompt.creditor):
            waive = Answer(Waive())
            waive.chooser = prompt.creditor
            yield waive


def _bids(state: "State", player: int, highest: int) -> range:
    try:
        auctions.check_bid(state, player, highest + 1, highest)
    except Refused:
        return range(0)
    return range(highest + 1, state.cash[player] + 1)
