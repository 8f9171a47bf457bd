"""The classic game's part in fixes: buildings, mortgages, jail cards, laps, and what a moved token leaves undone."""

from banker.games.classic.rules import buildings, moves
from banker.games.classic.rules.commands import SetBuildings, SetJailCard, SetLapped, SetMortgage
from banker.games.classic.rules.state import HOTEL
from banker.games.classic.rules.tasks import (
    CardShown,
    Collect,
    FineOrCard,
    FollowBanker,
    KeepOrLift,
    Release,
    Shortage,
    ThrowForRent,
    ToPick,
)
from banker.rules import auctions, fixes, ledger
from banker.rules.commands import Join, MoveToken
from banker.rules.fixer import Fixer, call_off, charge_again
from banker.rules.notes import BANK, POT, Refused, Task
from banker.rules.tasks import Debt, EndTurn, Move, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState

    _Fixer = Fixer[ClassicState]
else:
    _Fixer = Fixer

DECKS = ("chance", "chest")


def holder(state: "ClassicState", deck: str) -> int:
    """Who has a deck's jail card."""
    for player, cards in enumerate(state.jail_cards):
        if deck in cards:
            return player
    return BANK


def _set_buildings(state: "ClassicState", fix: SetBuildings) -> None:
    deed, levels = fix.street, list(fix.levels)
    state.owner_of(deed)
    if state.board.spaces[deed].kind != "street":
        raise Refused("not-street")
    if levels == state.levels(deed) or len(levels) != len(state.levels(deed)):
        raise Refused("as-it-is")
    if not state.owns_set(deed):
        raise Refused("no-set")
    if state.set_has_mortgage(deed):
        raise Refused("set-mortgaged")
    if not 0 <= min(levels) <= max(levels) <= HOTEL or (buildings.is_even(state) and max(levels) > min(levels) + 1):
        raise Refused("uneven-up")
    for street, level in zip(state.board.set_of(deed), levels):
        buildings.set_level(state, street, level)
    if state.options["buildings"] == "limited" and min(buildings.houses_left(state), buildings.hotels_left(state)) < 0:
        raise Refused("no-stock")
    charge_again(state, deed)


def _check_bare(state: "ClassicState", deed: int) -> None:
    if any(state.levels(deed)):
        raise Refused("built-on")


def _set_mortgage(state: "ClassicState", fix: SetMortgage) -> None:
    deed = fix.deed
    state.owner_of(deed)
    if (deed in state.mortgaged) == fix.mortgaged:
        raise Refused("as-it-is")
    _check_bare(state, deed)
    (state.mortgaged.append if fix.mortgaged else state.mortgaged.remove)(deed)
    charge_again(state, deed)


def _set_jail_card(state: "ClassicState", fix: SetJailCard) -> None:
    deck, receiver = fix.deck, fix.holder
    if receiver != BANK:
        state.check_playing(receiver)
    giver = holder(state, deck)
    if deck not in DECKS or giver == receiver:
        raise Refused("as-it-is")
    if any(isinstance(task, CardShown) and task.card == "jail-free" for task in state.tasks):
        raise Refused("unsettled")
    card = state.board.parts[deck].index("jail-free")
    if giver == BANK:
        state.deck(deck).remove(card)
    else:
        state.jail_cards[giver] = [held for held in state.jail_cards[giver] if held != deck]
    if receiver == BANK:
        state.deck(deck).append(card)
    else:
        state.jail_cards[receiver] = state.jail_cards[receiver] + [deck]


def _set_lapped(state: "ClassicState", fix: SetLapped) -> None:
    for player in fix.players:
        state.check_playing(player)
    if all((player in fix.players) == (player in state.lapped) for player in state.players()):
        raise Refused("as-it-is")
    state.lapped = sorted(set(fix.players))
    if state.options["first_lap"] == "wait":
        auctions.restart(state)  # It changes who may bid.


class ClassicFixer(_Fixer):
    lasting_tasks = (KeepOrLift, Collect, FineOrCard, Shortage)

    def is_rent(self, task: Task) -> bool:
        return isinstance(task, ThrowForRent) or super().is_rent(task)

    def purses(self, state: "ClassicState") -> list[int]:
        return [BANK] if state.options["parking"] == "nothing" and not state.options["parking_money"] else [BANK, POT]

    def leave_space(self, state: "ClassicState", token: int) -> None:
        # A keep-or-lift, and its interest, are about a deed that the token only happens to stand on.
        call_off(
            state,
            lambda task: (
                (task.player, task.space) == (token, state.at[token])
                and not isinstance(task, KeepOrLift)
                and not (isinstance(task, Debt) and task.why == "interest")
            ),
        )

    def before_placing(self, state: "ClassicState", token: int, space: int) -> None:
        # The banker leads on from a space that is landed on, and not from one that the token is only put on.
        lands = isinstance(state.command, MoveToken) and state.command.land
        stale = (Move, ToPick) if lands else (Move, ToPick, FollowBanker)
        call_off(state, lambda task: task.player == token and isinstance(task, stale))

    def may_land(self, state: "ClassicState", token: int, space: int) -> bool:
        kind = state.board.spaces[space].kind
        if kind in DECKS:
            # A card could send its reader to jail, which ends the turn.
            return token == state.turn and isinstance(state.tasks[-1], (ToRoll, EndTurn, FollowBanker))
        if kind == "utility":
            return bool(state.dice) or state.owner[space] == BANK
        return kind in ("street", "station", "tax") or (kind == "parking" and state.pot > 0)

    def land(self, state: "ClassicState", token: int, space: int, before: Task | None = None) -> None:
        by_card = isinstance(before, ThrowForRent)
        if isinstance(before, Debt) and before.basis:
            basis, times = before.basis
            by_card = basis == "double" or (basis == "dice" and before.amount != times * sum(state.dice))
        moves.land(state, token, space, by_card)

    def after_jailing(self, state: "ClassicState", token: int) -> None:
        if state.doubles:
            call_off(state, lambda task: task.player == token and type(task) is ToRoll)

    def after_release(self, state: "ClassicState", token: int) -> None:
        call_off(state, lambda task: task.player == token and _is_of_leaving_jail(task))

    def before_giving(self, state: "ClassicState", deed: int, receiver: int) -> None:
        _check_bare(state, deed)
        if receiver == BANK and deed in state.mortgaged:
            state.mortgaged.remove(deed)


def _is_of_leaving_jail(task: Task) -> bool:
    return isinstance(task, (Release, FineOrCard)) or (isinstance(task, Debt) and task.why == "fine")


def _join(state: "ClassicState", join: Join) -> None:
    player = fixes.add_player(state, join)
    state.jail_cards.append([])
    ledger.pay(state, BANK, player, state.start_cash(), "start")


def _add_fixes(fixer: "Fixer[ClassicState]") -> None:
    fixer.on_fix(SetBuildings, _set_buildings)
    fixer.on_fix(SetMortgage, _set_mortgage)
    fixer.on_fix(SetJailCard, _set_jail_card)
    fixer.on_fix(SetLapped, _set_lapped)
    fixer.on_fix(Join, _join)


FIXER = ClassicFixer(fixes.add_fixes, _add_fixes)
