"""Auctions, held aloud or in turn."""

from banker.rules import auctions
from banker.rules.answers import find_answer
from banker.rules.commands import AwardAuction, Bid, LeaveUnsold, Pass
from banker.rules.notes import BANK
from banker.ui.screens import dialogs
from banker.ui.screens.business import spending
from banker.ui.screens.play.asking import answer, ask
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.rows import Big, Row, one_line, small
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.tasks import Auction, Bidding
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def aloud(panel: "Panel", auction: "Auction") -> "Screen":
    """Only the table knows who won, so OK alone sells to nobody. Whoever turned the deed down comes last."""
    state = panel.state
    bidders = [player for player in auctions.bidders(state, auction) if state.game.is_asked_to_bid(state, player, 0)]
    if bidders[:1] == [auction.player]:
        bidders.append(bidders.pop(0))
    choices = [answer(say("Nobody"), LeaveUnsold())]
    choices += [dialogs.safe(dialogs.player_choice(state, player, _enter_price, auction)) for player in bidders]
    price = words.figure(state, state.board.spaces[auction.space].price)
    core = [
        Big(say("Auction"), say("worth"), price, True),
        Row(words.place(state, auction.space)),
        small(say("Bid out loud. Who won?")),
    ]
    return ask(panel, auction, core, choices)


def _enter_price(panel: "Panel", auction: "Auction", player: int) -> "Screen":
    state = panel.state
    auctions.check_bid(state, player, 1)
    price, cash = state.board.spaces[auction.space].price, state.cash[player]
    if 2 * price > cash:  # The sum on show is never most of what they have.
        price = cash // 2 - cash // 2 % panel.prompts.money_steps[0]
    done = spending.with_care(player, Safe("sold", say("Sold"), _award, player))
    screen = spending.ask(panel, player, say("pays"), words.place(state, auction.space), price, 1, done)
    screen.why_low = say("Bids start at {sum}.", sum=words.money(state, 1))
    return screen


def _award(panel: "Panel", player: int, amount: int) -> "Go":
    return dialogs.play(panel, AwardAuction(player, amount))


def in_turn(panel: "Panel", bid: "Bidding") -> "Screen":
    state = panel.state
    step = panel.prompts.money_steps[0]
    amount = min(bid.highest + step - bid.highest % step, state.cash[bid.player])
    choices = [answer(say("Pass"), Pass()), Safe("other-bid", say("Other bid"), _enter_bid, bid, amount)]
    if find_answer(state, Bid):
        # OK alone bids no more than the deed's price, or half of the bidder's cash.
        modest = amount <= min(state.board.spaces[bid.space].price, state.cash[bid.player] // 2)
        raised = Safe("bid", say("Bid {sum}", sum=words.figure(state, amount)), _bid)
        choices.insert(0 if modest else 1, spending.with_care(bid.player, raised).given(amount))
    else:
        choices += spending.raise_choices(panel, bid.player)
    if bid.leader == BANK:
        highest = say("No bid yet")
    else:
        highest = say("{name} bids {sum}", name=words.party(state, bid.leader), sum=words.money(state, bid.highest))
    title = say("Auction: {deed}", deed=words.place(state, bid.space))
    return ask(
        panel, bid, [one_line(title), one_line(highest), dialogs.banner(state, bid.player, say("to bid"))], choices
    )


def _enter_bid(panel: "Panel", bid: "Bidding", amount: int) -> "Screen":
    state = panel.state
    auctions.check_bid(state, bid.player, bid.highest + 1)
    done = spending.with_care(bid.player, Safe("bid", say("Bid"), _bid))
    screen = spending.ask(panel, bid.player, say("bids"), words.place(state, bid.space), amount, bid.highest + 1, done)
    screen.why_low = say("A bid must beat {sum}.", sum=words.money(state, bid.highest))
    return screen


def _bid(panel: "Panel", amount: int) -> "Go":
    return dialogs.play(panel, Bid(amount))
