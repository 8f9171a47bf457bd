"""Which sums the newest step leaves to do, and the answers to choose from."""

from hashlib import sha256

from banker.rules.events import Paid, WentBack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.session import Session

MORE_OR_LESS, EASY, TRICKY, ENTERED = 1, 2, 3, 4
TOO_LONG = 100_000_000  # for three answers side by side


def waiting(game: "Session") -> list[tuple[int, int, int, int]]:
    """Each is a seat, its cash before and after, and a key that is the same whenever that step is played."""
    state, sums = game.state, game.sums
    found: list[tuple[int, int, int, int]] = []
    if not sums or sums.settled == game.journal.newest.number:
        return found
    if game.backlog.action == "undo" or any(isinstance(event, WentBack) for event in game.events):
        return found
    payments = [paid for paid in game.events if isinstance(paid, Paid) and paid.why not in ("start", "fix")]
    for seat in state.players(payments[0].payer if payments and payments[0].payer >= 0 else state.turn):
        change = sum(paid.amount * ((paid.payee == seat) - (paid.payer == seat)) for paid in payments)
        after = state.cash[seat]
        if change and sums.level(seat) and after >= change and not state.level_of(seat):
            moment = f"sum {state.seed} {state.draws} {state.round} {state.turn} {state.at} {seat} {after} {change}"
            key = int.from_bytes(sha256(moment.encode()).digest()[:3], "big")
            if key not in sums.asked:
                found.append((seat, after - change, after, key))
    return found


def answers(level: int, before: int, after: int, key: int) -> list[int]:
    """The right one and two slips. The key decides its place, and whether the slips lie above it or below."""
    change = abs(after - before)
    wrong_way = 2 * before - after
    if level == MORE_OR_LESS:
        other = wrong_way if 0 <= wrong_way < TOO_LONG else before // 2 if after > before else TOO_LONG - 1
        slips = [before, other if other != before else after * 2 if after > before else after // 2]
        if slips[1] == after or slips[1] >= TOO_LONG:
            slips[1] = after - 2 if after > 2 else after + 2
    else:
        if level == EASY:
            step = max(2, _top_place(change), _top_place(max(before, after)) // 10)
        else:
            # A carry that is lost leaves the last figure right.
            step = 10 if change % 10 and after >= 30 else 1
            while change % (step * 10) == 0:
                step *= 10
        lowest = after - min(key // 6 % 3, after // step) * step
        while lowest + 2 * step >= TOO_LONG and lowest + 2 * step > after:
            lowest -= step
        slips = [slip for slip in range(lowest, lowest + 3 * step, step) if slip != after]
        side = int(wrong_way > after)
        if level == EASY and 0 <= wrong_way < TOO_LONG and wrong_way not in slips and (slips[side] > after) == side:
            slips[side] = wrong_way
    if key // 3 % 2:
        slips.reverse()
    slips.insert(key % 3, after)
    return slips


def _top_place(number: int) -> int:
    """100 for 350."""
    place: int = 10 ** (len(str(number)) - 1)
    return place
