"""How the classic game's own moves are made on the unit."""

from banker.games.classic.rules.commands import (
    AuctionBuildings,
    AwardBuilding,
    Build,
    BuildTo,
    ChooseTax,
    EndShortage,
    GoBankrupt,
    KeepMortgage,
    LiftMortgage,
    Mortgage,
    PickSpace,
    ReadCard,
    Retire,
    Roll,
    SellBuilding,
    TurnOver,
    Unmortgage,
    UseJailCard,
)
from banker.rules.state import State
from host_sim.cases import gestures
from host_sim.cases.gestures import Gestures, answer, on, plain, work
from host_sim.driver import moves
from host_sim.driver.table import Table
from host_sim.games.classic import business, speed_die


def _pick(table: Table, state: State, command: PickSpace) -> None:
    """After three alike, a deed is tapped."""
    table.read_on()
    space = command.space
    is_tapped = "anywhere" in table.ids and space in state.board.deeds and space != state.at[state.turn]
    speed_die.pick(table, space, is_tapped)


GESTURES: Gestures = {
    **gestures.GESTURES,
    **on(Roll, lambda table, state, roll: speed_die.roll(table, roll.faces[0], roll.faces[1], roll.third)),
    **on(PickSpace, _pick),
    ReadCard: answer("read"),
    UseJailCard: answer("use-card"),
    **on(ChooseTax, lambda table, state, tax: moves.answer(table, tax.way)),
    **on(Build, lambda table, state, command: work(table, state, "build", command.street)),
    **on(SellBuilding, lambda table, state, command: work(table, state, "sell", command.street)),
    **on(Mortgage, lambda table, state, command: work(table, state, "mortgage", command.deed)),
    **on(Unmortgage, lambda table, state, command: work(table, state, "unmortgage", command.deed)),
    **on(BuildTo, lambda table, state, command: business.build_to(table, command.street, command.levels)),
    **on(TurnOver, lambda table, state, command: business.turn_over(table, command.deeds)),
    **on(AuctionBuildings, lambda table, state, command: business.auction(table, command.hotels)),
    **on(AwardBuilding, lambda table, state, command: business.award(table, command.street, command.amount)),
    EndShortage: answer("unsold"),
    KeepMortgage: answer("keep"),
    LiftMortgage: answer("lift"),
    GoBankrupt: plain(moves.bankrupt),
    **on(Retire, lambda table, state, retire: moves.retire(table, state.names[retire.player])),
}
