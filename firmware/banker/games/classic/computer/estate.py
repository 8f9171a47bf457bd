"""The computer's houses and loans, and the cash that it keeps in hand."""

from banker.computer.decisions import EASY, SHARP, Decision
from banker.games.classic.rules import buildings, mortgages, rents
from banker.games.classic.rules.commands import AuctionBuildings, BuildTo, TurnOver
from banker.games.classic.rules.state import HOTEL
from banker.rules import debts
from banker.rules.commands import Pay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.rules.notes import Command
    from banker.rules.tasks import Debt

_BEST_LEVEL = 3  # The third house raises a rent the most.
_LIKELY_ROLL = 7


def reserve(state: "ClassicState", player: int) -> int:
    """Enough for the worst rent that one roll can bring. An easy player sits on most of its starting cash."""
    board = state.board
    if state.level_of(player) == EASY:
        return int(state.options["start_cash"]) * 3 // 4
    worst, count = board.fine, len(board.spaces)
    for step in range(state.at[player] + 2, state.at[player] + 13):
        deed = step % count
        if 0 <= state.owner[deed] != player and deed not in state.mortgaged:
            worst = max(worst, rent_to_fear(state, deed))
    return worst


def rent_to_fear(state: "ClassicState", deed: int) -> int:
    return rents.rent(state, deed)[0] * (_LIKELY_ROLL if state.board.spaces[deed].kind == "utility" else 1)


def loose_deeds(state: "ClassicState", player: int, spared: int) -> list[int]:
    """Those that it would mortgage: all but its full sets of streets, two or more stations, and the set of `spared`."""
    spaces = state.board.spaces
    group = spaces[spared].group if spared >= 0 else ""
    return [
        deed
        for deed in state.deeds(player)
        if deed not in state.mortgaged and spaces[deed].group != group and not _is_precious(state, deed)
    ]


def _is_precious(state: "ClassicState", deed: int) -> bool:
    space = state.board.spaces[deed]
    return state.owns_set(deed) if space.house_cost else space.kind == "station" and state.owned_in_set(deed) > 1


def credit(state: "ClassicState", deeds: list[int]) -> int:
    return sum([state.board.spaces[deed].mortgage for deed in deeds])


def borrow(state: "ClassicState", deeds: list[int], amount: int) -> "Command | None":
    """On the deeds that earn the least: full sets and stations last."""
    spaces, chosen = state.board.spaces, []
    for _, _, deed in sorted([(_is_precious(state, deed), spaces[deed].price, deed) for deed in deeds]):
        if amount > 0:
            chosen.append(deed)
            amount -= spaces[deed].mortgage
    return TurnOver(chosen) if chosen else None


def raise_for(state: "ClassicState", debt: "Debt") -> Decision:
    """One step towards a debt that it can meet. The rules' own plan is finer, but can take most of a second."""
    deeds, needed = state.deeds(debt.player), debts.total(state, debt) - state.cash[debt.player]
    built = [deed for deed in deeds if state.houses[deed]]
    groups = {state.board.spaces[deed].group for deed in built}
    bare = [deed for deed in deeds if deed not in state.mortgaged and state.board.spaces[deed].group not in groups]
    loan = borrow(state, bare, needed)
    if loan:
        if credit(state, bare) < needed:
            return Decision(loan, "borrow")
        decision = Decision(Pay(), "borrow")
        decision.first = loan
        return decision
    losses = []
    for deed in built:
        space, level = state.board.spaces[deed], state.houses[deed]
        losses.append(
            (level <= _BEST_LEVEL, (space.rents[level] - space.rents[level - 1]) * 100 // space.house_cost, deed)
        )
    is_low, _, deed = min(losses)
    levels = state.levels(deed)
    while needed > 0 and max(levels) > (0 if is_low else _BEST_LEVEL):
        levels[levels.index(max(levels))] -= 1
        needed -= buildings.refund(state, deed)
    return Decision(BuildTo(deed, levels), "sell")


def improve(state: "ClassicState", player: int) -> Decision | None:
    """One piece of building or paying off. Each uses up money that it could raise, so they come to an end."""
    spaces, level, deeds = state.board.spaces, state.level_of(player), state.deeds(player)
    sets = []
    for deed in deeds:
        space = spaces[deed]
        if space.house_cost and deed == state.board.set_of(deed)[-1] and state.owns_set(deed):
            lowest = min(state.levels(deed))
            if lowest < HOTEL:
                goal = max(_BEST_LEVEL, lowest + 1)
                gain = (space.rents[goal] - space.rents[lowest]) * 100 // (goal - lowest) // space.house_cost
                sets.append((-gain if goal == _BEST_LEVEL else 1000 - gain, deed, goal))
    loans = [deed for deed in deeds if deed in state.mortgaged]
    if not (sets or loans):
        return None
    spare = state.cash[player] - reserve(state, player)
    sets.sort()
    for _, deed, goal in sets:
        loose = loose_deeds(state, player, deed) if level == SHARP and goal == _BEST_LEVEL else []
        funds = spare + credit(state, loose)
        owing = [street for street in state.board.set_of(deed) if street in loans]
        decision = _pay_off(state, owing, funds) if owing else _build(state, deed, goal, funds)
        if decision:
            decision.first = borrow(state, loose, decision.amount - state.cash[player])
            return _or_auction(state, decision)
        if goal == _BEST_LEVEL and funds < spaces[deed].house_cost:
            return None  # It saves up for this.
    return _pay_off(state, loans, spare - state.board.salary)


def _pay_off(state: "ClassicState", loans: list[int], funds: int) -> Decision | None:
    chosen, total = [], 0
    for _, deed in sorted([(-rents.rent(state, deed)[0], deed) for deed in loans]):
        cost = mortgages.lifting_cost(state, deed)
        if total + cost <= funds:
            chosen.append(deed)
            total += cost
    return Decision(TurnOver(chosen), "lift", amount=total) if chosen else None


def _build(state: "ClassicState", deed: int, goal: int, funds: int) -> Decision | None:
    """Evenly, the dearest street first, as far as the funds and the bank's stock go."""
    levels, cost = state.levels(deed), state.board.spaces[deed].house_cost
    count = funds // cost
    if buildings.is_limited(state):
        count = min(count, buildings.hotels_left(state) if goal == HOTEL else buildings.houses_left(state))
    built = 0
    while built < count and min(levels) < goal:
        levels[-1 - levels[::-1].index(min(levels))] += 1
        built += 1
    return Decision(BuildTo(deed, levels), "build", deed, built * cost) if built else None


def _or_auction(state: "ClassicState", decision: Decision) -> Decision:
    """It may not just take the bank's last buildings, if somebody else could use one."""
    build = decision.command
    if isinstance(build, BuildTo):
        had = state.levels(build.street)
        hotels = min(had) == HOTEL - 1
        if sum(build.levels) - sum(had) == (buildings.hotels_left if hotels else buildings.houses_left)(state):
            from banker.games.classic.rules import shortage

            if decision.first:  # Only cash in hand can bid, so the loan is a step of its own.
                return Decision(decision.first, "build")
            if state.owner[build.street] in shortage.bidders(state, hotels):
                return Decision(AuctionBuildings(hotels), "last")
    return decision
