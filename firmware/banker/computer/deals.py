"""Trades: whether the computer takes one, and which it offers."""

from banker.computer.decisions import SHARP, Decision, Proposal
from banker.rules import debts, engine
from banker.rules.commands import Trade
from banker.rules.notes import BANK, NOWHERE
from banker.rules.trades import Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.computer.player import Player
    from banker.rules.state import State

# What it offers for a deed, in percent of the printed price, by how often the owner has said no. Then it gives up.
_OFFERS = (130, 200, 300)
_QUIET_ROUNDS = 3  # for a person who has said no to anything
_ROUNDS_A_REFUSAL = 6  # before the same deed is asked for again
_FEAR_OF_CASH = 4
_MOST_TRIES = 3  # trades weighed in one decision


def lacking(computer: "Player", state: "State", own: Side, other: Side) -> tuple[int, str]:
    """How much more cash the computer, whose side is `own`, would want, and why. It agrees at 0 or less.

    Every trade that it takes raises its own worth, so no run of trades can wear it down.
    """
    player, game, board = own.who, state.game, state.board
    level = state.level_of(player)
    cash = other.cash - own.cash
    things = cash + (other.cards - own.cards) * board.fine * 4 // 5
    owed = debts.owed(state, player) + sum([claim.amount for claim in state.claims if claim.player == player])
    if own.rent and (rent := debts.open_rent(state, other.who, player)):
        things -= rent.amount
    if other.rent and (rent := debts.open_rent(state, player, other.who)):
        owed -= rent.amount
        things += rent.amount if game.must_raise(state, player) else min(rent.amount, state.cash[player])
    fee = game.trade_fee(state, other)
    mine, theirs, why, tenths, is_keen = things - fee, -things, "loss", 1, False
    for first in {board.set_of(deed)[0] for deed in own.deeds + other.deeds}:
        deeds = board.set_of(first)
        before = [state.owner[deed] for deed in deeds]
        after = [
            other.who if deed in own.deeds else player if deed in other.deeds else state.owner[deed] for deed in deeds
        ]
        is_keen = is_keen or after.count(player) == len(deeds)
        if after.count(other.who) == len(deeds):
            why = "their-set"
        elif player in before and not any(owner == BANK or state.level_of(owner) for owner in after):
            # People can pass deeds among themselves, so one who buys for another pays the same.
            before, after = [owner if owner == player else other.who for owner in before], [other.who] * len(deeds)
        mine += computer.worth(state, player, deeds, after, level) - computer.worth(state, player, deeds, before, level)
        theirs += computer.worth(state, other.who, deeds, after, level)
        theirs -= computer.worth(state, other.who, deeds, before, level)
        if after.count(other.who) == len(deeds):
            tenths = 10
            if level == SHARP and board.spaces[first].house_cost:
                # Whoever has more cash builds first. This only ever adds to the price.
                theirs += max(0, state.cash[other.who] - state.cash[player]) * _FEAR_OF_CASH
    margin = 1 + sum(board.spaces[deed].price for deed in own.deeds) * tenths // 10
    more = margin - min(mine, computer.net(state, player, mine, theirs))
    if cash < fee:
        short = fee - cash - max(0, min(state.cash[player], computer.spare(state, player, NOWHERE, is_keen)) - owed)
        if short > more:
            return short, "cash"
    return more, why


def offer(computer: "Player", state: "State", player: int) -> Decision | None:
    """For the start of its turn: a trade that brings it nearer to a set, if it has one and may ask."""
    board, wanted, spares = state.board, [], []
    for deed in state.deeds(player):
        deeds = board.set_of(deed)
        owners = [state.owner[each] for each in deeds]
        if deed == deeds[owners.index(player)] and BANK not in owners:
            for partner in set(owners):
                if partner != player:
                    theirs = [each for each in deeds if state.owner[each] == partner]
                    spares.append((-len(theirs), partner, [each for each in deeds if state.owner[each] == player]))
                    refusals = _refusals(state, partner, theirs[0])
                    if refusals < len(_OFFERS) and not debts.of(state, partner):
                        after = [player if owner == partner else owner for owner in owners]
                        printed = sum(board.spaces[each].price for each in theirs)
                        gain = computer.worth(state, player, deeds, after, state.level_of(player)) * 100 // printed
                        if 2 * after.count(player) > len(deeds):
                            wanted.append((after.count(player) == len(deeds), gain, partner, theirs, printed, refusals))
    wanted.sort()
    spares.sort()
    tries = 0
    if len(wanted) > 2:  # After the best comes one of the others, in turn by the round.
        wanted = [wanted[state.round % (len(wanted) - 1)], wanted[-1]]
    for _, _, partner, theirs, printed, refusals in wanted[::-1]:
        swaps = [own for _, other, own in spares if other == partner and own[0] not in board.set_of(theirs[0])]
        swaps.insert(0, [])
        for given in swaps:
            price = printed * _OFFERS[refusals] // 100 - sum(board.spaces[deed].price for deed in given)
            if price <= state.cash[player] and tries < _MOST_TRIES:
                tries += 1
                trade = _priced(computer, state, Side(player, 0, given), Side(partner, 0, theirs), max(0, price))
                if trade:
                    return Decision(trade if state.level_of(partner) else Proposal(trade), "want", theirs[0])
    return None


def _refusals(state: "State", partner: int, deed: int) -> int:
    """How often a person has refused this deed. While they are to be left alone, that counts as too often."""
    count = 0
    for asked, person, when, refusals in () if state.level_of(partner) else state.offers:
        if person == partner:
            quiet = _ROUNDS_A_REFUSAL * refusals if asked == deed else _QUIET_ROUNDS if refusals else 0
            if state.round < when + max(1, quiet):
                return len(_OFFERS)
            count = refusals if asked == deed else count
    return count


def _priced(computer: "Player", state: "State", own: Side, other: Side, price: int) -> Trade | None:
    """The trade at this price, if it is good and legal. Another computer seat names its own price."""
    if state.level_of(other.who):
        price = lacking(computer, state, other, own)[0]
    own.cash = max(0, price + -price % 10 if price > 50 else price)
    trade = Trade(own, other)
    return None if lacking(computer, state, own, other)[0] > 0 or engine.refusal(state, trade) else trade
