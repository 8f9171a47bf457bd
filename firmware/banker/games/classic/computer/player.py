"""What deeds are worth in the classic game, how much cash to keep, and the answer to each of its prompts."""

from banker.computer import deals
from banker.computer.decisions import EASY, SHARP, Decision
from banker.computer.player import Player
from banker.games.classic.computer import estate
from banker.games.classic.rules import mortgages, moves, rents
from banker.games.classic.rules.commands import (
    AwardBuilding,
    Build,
    BuildOnEach,
    BuildTo,
    ChooseTax,
    FollowPlan,
    LiftMortgage,
    Mortgage,
    PickSpace,
    Retire,
    SellBuilding,
    TurnOver,
    Unmortgage,
    UseJailCard,
)
from banker.games.classic.rules.state import ClassicState
from banker.games.classic.rules.tasks import CardShown, InJail, KeepOrLift, Shortage, Tax, ToPick
from banker.rules import debts
from banker.rules.commands import PayFine
from banker.rules.notes import BANK, NOWHERE
from banker.rules.tasks import Auction, Shortfall, ToRoll
from banker.ui.text.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.notes import Command, Task

    _Player = Player[ClassicState]
else:
    _Player = Player

# What a full set is worth beyond its price, in percent of its rents with three houses. The oranges are landed on
# most, and the dear sets are slow to build.
_APPEAL = {"brown": 70, "light_blue": 80, "pink": 58, "orange": 68, "red": 45, "yellow": 38, "green": 28}
_USUAL_APPEAL = 35
_STATION_APPEAL = 250  # of their rents, which come with nothing to build
_SET_SENSE = (0, 30, 70, 100)  # by level, the percentage of that which it sees


class ClassicPlayer(_Player):
    shown = Player.shown + (CardShown,)
    aloud = (Auction, Shortage)
    reasons = {
        "build": phrase("Houses pay best, and the third most of all."),
        "last": phrase("I want the last buildings, and so may others."),
        "lift": phrase("A mortgaged deed earns no rent."),
        "keep": phrase("I need my cash more than that rent."),
        "leave": phrase("I would rather be on the move than in Jail."),
        "stay": phrase("Rents are high, and in Jail I pay none."),
        "try": phrase("Doubles would get me out for nothing."),
        "pick": phrase("{place} was the best place that I could reach."),
        "tax": phrase("That way is cheaper."),
        "borrow": phrase("I owe money, and a loan costs less than selling houses."),
        "sell": phrase("I owe money, and those buildings earn the least."),
    }

    def choose(self, state: ClassicState, player: int, task: "Task") -> Decision:
        if isinstance(task, ToRoll) and not debts.of(state, player):
            # Business comes before the turn's first roll, so that doubles do not bring it up again.
            business = not state.doubles and (estate.improve(state, player) or deals.offer(self, state, player))
            if business:
                return business
        if isinstance(task, Tax):
            return Decision(ChooseTax("percent" if moves.percent_tax(state, player) < task.amount else "flat"), "tax")
        if isinstance(task, ToPick):
            from banker.games.classic.rules import speed_die

            best = max([(self._merit(state, player, end), end) for end in speed_die.destinations(state, player)])[1]
            return Decision(PickSpace(best), "pick", best)
        decision = super().choose(state, player, task)
        if isinstance(task, InJail):
            _weigh_jail(state, player, decision)
        elif isinstance(task, KeepOrLift):
            decision.why = "keep"
            cost = mortgages.lifting_cost(state, task.space)
            if not debts.of(state, player) and cost <= state.cash[player] - estate.reserve(state, player):
                return Decision(LiftMortgage(), "lift")
        elif isinstance(task, Shortfall) and isinstance(decision.command, FollowPlan):
            return estate.raise_for(state, task)
        return decision

    def worth(
        self, state: ClassicState, player: int, deeds: "Sequence[int]", owners: "Sequence[int]", level: int
    ) -> int:
        held = worth = income = rivals = 0
        for deed, owner in zip(deeds, owners):
            space = state.board.spaces[deed]
            income += space.rents[3 if space.house_cost else 0]
            if owner == player:
                held += 1
                worth += max(space.price, space.mortgage)
                if deed in state.mortgaged:
                    worth -= mortgages.lifting_cost(state, deed)
            elif owner >= 0:
                rivals += 1
        if not held:
            return 0
        if space.house_cost:
            extra = income * _APPEAL.get(space.group, _USUAL_APPEAL) // 100
            if held < len(deeds):
                extra = extra * held * held // (len(deeds) * (7 if rivals else 5))
        else:
            # A utility's rents multiply the dice, which leaves next to nothing here. That suits it.
            extra = held * space.rents[held - 1] * _STATION_APPEAL // 100
        return worth + max(0, extra) * _SET_SENSE[level] // 100

    def spare(self, state: ClassicState, player: int, deed: int = NOWHERE, is_keen: bool = False) -> int:
        level, cash = state.level_of(player), state.cash[player]
        if level == EASY:
            return cash - estate.reserve(state, player) // 2
        if is_keen or level == SHARP:
            cash += estate.credit(state, estate.loose_deeds(state, player, deed))
        return cash - estate.reserve(state, player) // (2 if is_keen else 1)

    def raise_cash(self, state: ClassicState, player: int, amount: int, deed: int) -> "Command | None":
        return estate.borrow(state, estate.loose_deeds(state, player, deed), amount)

    def whose(self, state: ClassicState, command: "Command") -> int:
        if isinstance(command, (Build, BuildOnEach, BuildTo, SellBuilding, AwardBuilding)):
            return state.owner[command.street]
        if isinstance(command, (Mortgage, Unmortgage)):
            return state.owner[command.deed]
        if isinstance(command, TurnOver) and command.deeds:
            return state.owner[command.deeds[0]]
        return command.player if isinstance(command, Retire) else super().whose(state, command)

    def lot(self, state: ClassicState, award: "Command") -> int:
        return award.street if isinstance(award, AwardBuilding) else super().lot(state, award)

    def limit(self, state: ClassicState, player: int, deed: int) -> tuple[int, str, int]:
        if not isinstance(state.tasks[-1], Shortage):
            limit, why, worth = super().limit(state, player, deed)
            # Up to its mortgage a deed is no risk, so nobody gets one for a dollar while the computer is saving.
            return max(limit, min(state.cash[player], state.board.spaces[deed].mortgage)), why, worth
        # It always bids a building's cost, so an auction that it calls never ends with nothing sold.
        space, level = state.board.spaces[deed], state.houses[deed]
        worth = (space.rents[level + 1] - space.rents[level]) * _SET_SENSE[state.level_of(player)] // 100
        return max(space.house_cost, min(worth, state.cash[player] - estate.reserve(state, player))), "build", worth

    def _merit(self, state: ClassicState, player: int, end: int) -> int:
        """What landing there would bring, in money."""
        board, space, owner = state.board, state.board.spaces[end], state.owner[end]
        if space.kind == "go_to_jail":
            return board.fine if _is_late(state, player) else -board.salary
        merit = board.salary if end < state.at[player] else 0
        if space.group and owner == BANK:
            if state.cash[player] + merit < space.price:
                return merit
            return merit + self.appraise(state, player, end)[0] - space.price * 3 // 4
        if space.group and owner != player and not rents.why_free(state, end):
            return merit - estate.rent_to_fear(state, end)
        return merit + (state.pot if space.kind == "parking" else -space.price if space.kind == "tax" else 0)


def _is_late(state: ClassicState, player: int) -> bool:
    """Whether a rival has built."""
    return any(level and owner != player for level, owner in zip(state.houses, state.owner))


def _weigh_jail(state: ClassicState, player: int, roll: Decision) -> None:
    """Turns the roll into a way out, while there is more to buy than to fear."""
    options, has_card = state.options, state.jail_cards[player]
    earns_more = options["jail_rent"] == "no" and any(state.houses[deed] for deed in state.deeds(player))
    is_late = _is_late(state, player)
    roll.why = "stay" if is_late else "try"
    is_worth_it = state.level_of(player) == EASY or earns_more or (not is_late and state.deeds(BANK))
    if is_worth_it and options["jail_exit"] == "roll" and (has_card or state.cash[player] >= 3 * state.board.fine):
        roll.command, roll.why = UseJailCard() if has_card else PayFine(), "leave"


PLAYER = ClassicPlayer()
