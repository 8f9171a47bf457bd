"""Whole games on the rules alone, between the computer and simple opponents."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from banker import games
from banker.computer.decisions import ByHand, Proposal
from banker.games.classic.computer.player import PLAYER
from banker.games.classic.rules import buildings, mortgages
from banker.games.classic.rules.commands import Build, Unmortgage, UseJailCard
from banker.games.classic.rules.state import HOTEL, ClassicState, classic
from banker.games.classic.rules.tasks import InJail
from banker.rules import engine
from banker.rules.answers import Answer, answers, each_answer
from banker.rules.board import Board
from banker.rules.commands import Bid, Buy, Decline, Finish, Pass, PayFine
from banker.rules.notes import Command, Refused
from banker.rules.tasks import Bidding, Offer, ToRoll
from banker.rules.trades import Side

LAST_ROUND = 200
_MOST_COMMANDS = 400  # in one round: any more is a loop
_NAMES = ("Hat", "Car", "Dog", "Ship", "Boot", "Cat", "Iron", "Duck")


class Opponent:
    """Picks any legal answer, and takes or refuses an offer on the toss of a coin."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def answer(self, state: ClassicState, player: int) -> Command:
        own = [answer for answer in answers(state) if answer.chooser is None]
        return self.random.choice(own).filled(self.random.choice)

    def takes(self, state: ClassicState, own: Side, other: Side) -> bool:
        return self.random.random() < 0.5

    def bid_aloud(self, state: ClassicState, player: int, bids: Sequence[Answer]) -> Any:
        """One of its ways to win, with the amount filled in, or None."""
        bid = self.random.choice([*bids, None])
        return bid and bid.filled(self.random.choice)


class Fixed(Opponent):
    """Buys and builds while it keeps $350, and takes any trade that gains it printed value or a set."""

    KEPT = 350

    def answer(self, state: ClassicState, player: int) -> Command:
        task, spare = engine.prompt(state), state.cash[player] - self.KEPT
        if isinstance(task, Offer):
            return Buy() if task.price <= spare else Decline()
        if isinstance(task, Bidding):
            most = min(spare, state.board.spaces[task.space].price)
            return Bid(min(most, task.highest + max(10, most // 40))) if most > task.highest else Pass()
        if isinstance(task, ToRoll) and (investment := self._investment(state, player, spare)):
            return investment
        if isinstance(task, InJail) and (state.jail_cards[player] or spare >= state.board.fine):
            return UseJailCard() if state.jail_cards[player] else PayFine()
        return next(each_answer(state)).command

    def takes(self, state: ClassicState, own: Side, other: Side) -> bool:
        held = {*state.deeds(own.who), *other.deeds} - {*own.deeds}
        gains_a_set = any(held.issuperset(state.board.set_of(deed)) for deed in other.deeds)
        return gains_a_set or _printed(state, other) > _printed(state, own)

    def bid_aloud(self, state: ClassicState, player: int, bids: Sequence[Answer]) -> Any:
        return next((bid.command for bid in bids if bid.blanks["amount"][0] <= state.cash[player] - self.KEPT), None)

    def _investment(self, state: ClassicState, player: int, spare: int) -> Command | None:
        for deed in reversed(state.deeds(player)) if spare > 0 else ():
            if deed in state.mortgaged:
                if mortgages.lifting_cost(state, deed) <= spare:
                    return Unmortgage(deed)
            elif (
                0 < state.board.spaces[deed].house_cost <= spare and state.houses[deed] < HOTEL and state.owns_set(deed)
            ):
                try:
                    buildings.outcome(state, deed, buildings.changed_by(state, deed, 1))
                except Refused:
                    continue
                return Build(deed)
        return None


def _printed(state: ClassicState, side: Side) -> int:
    """A mortgaged deed counts half, as it does at the end."""
    return side.cash + sum(state.board.spaces[deed].price // (1 + (deed in state.mortgaged)) for deed in side.deeds)


def play(
    levels: Sequence[int],
    kind: type[Opponent],
    seed: int,
    options: dict[str, Any] | None = None,
    board: Board | None = None,
    watch: Callable[[ClassicState], object] | None = None,
) -> ClassicState:
    """The ended game. A seat of level 0 is an opponent's. `watch` sees the state before each command."""
    board, opponent = board or Board(games.edition("classic-us")), kind(Random(seed))
    chosen = {"auctions": "in-turn", **(options or {})}
    state = classic(games.new_game(board, list(_NAMES[: len(levels)]), chosen, seed, 0)[0])
    state.computer = list(levels)  # Here alone, the computer may have every seat.
    commands = 0
    while not state.winners:
        if watch:
            watch(state)
        rounds = state.round
        state.events = []
        engine.perform(state, Finish() if rounds >= LAST_ROUND else _next_command(state, opponent))
        commands = (commands + 1) * (state.round == rounds)
        assert commands < _MOST_COMMANDS, f"game {seed} goes round in circles"
    return state


def _next_command(state: ClassicState, opponent: Opponent) -> Command:
    decision = PLAYER.decide(state)
    if not decision:
        if isinstance(engine.prompt(state), PLAYER.aloud):
            return _sale(state, opponent)
        return opponent.answer(state, state.who_is_asked())
    command = decision.command
    if isinstance(command, ByHand):
        return opponent.random.choice([each for each in answers(state) if each.blanks]).filled(opponent.random.choice)
    if isinstance(command, Proposal):
        command.is_taken = opponent.takes(state, command.trade.second, command.trade.first)
    return decision


def _sale(state: ClassicState, opponent: Opponent) -> Command:
    """Of an auction held aloud."""
    bids, best = PLAYER.bids(state), None
    for player in state.players():
        own = [bid for bidder, bid in bids if bidder == player and not state.level_of(player)]
        bid = own and opponent.bid_aloud(state, player, own)
        if bid and (not best or bid.amount > best.amount):
            best = bid
    return PLAYER.outbid(state, best.amount if best else 0) or best or answers(state)[-1].command
