"""How the moves that the Gamer boxes share are made on the unit."""

from typing import Any

from banker.games.gamer_base.rules import bosses, picks
from banker.games.gamer_base.rules.commands import (
    Choose,
    ChooseOrder,
    GoOn,
    RollBoth,
    RollDie,
    SellDeed,
    Skip,
    Swap,
    UseToken,
)
from banker.games.gamer_base.rules.tasks import Picking
from banker.rules import engine
from banker.rules.commands import AwardAuction
from banker.rules.notes import Command
from banker.rules.state import State
from banker.ui import cards
from host_sim.cases import gestures
from host_sim.cases.gestures import Gesture, Gestures, answer, on, work
from host_sim.driver import moves
from host_sim.driver.table import NotOffered, Table
from host_sim.games.gamer_base import moves as gamer_moves


def _at_prompt(kind: str, gesture: Gesture) -> Gesture:
    """Several prompts offer a character, so a person reads the question first."""

    def make(table: Table, state: State, command: Command) -> None:
        table.read_on()
        gamer_moves.expect(table, kind)
        gesture(table, state, command)

    return make


def _roll(table: Table, state: State, roll: RollBoth) -> None:
    sides = [side for side in (roll.number, roll.face) if side is not None and side != ""]
    gamer_moves.roll(table, *(sides if roll.first == "move" else reversed(sides)))


def _option_id(state: Any, option: int) -> str:
    prompt = engine.prompt(state)
    if not isinstance(prompt, Picking):
        raise NotOffered("nothing is to be picked")
    of = picks.rule_of(state, prompt).of
    if of == picks.CARD:
        return "boss:" + bosses.every(state.board)[option].id
    if of == picks.NUMBER:
        return f"steps:{option}"
    return cards.of_deed(option) if of == picks.SPACE else cards.of_token(state.token_name(option))


def _pick(table: Table, state: State, pick: Choose) -> None:
    """The unit ends a pick as soon as there is no more to choose. If that was not the pick meant, it is undone."""
    gamer_moves.pick(table, *(_option_id(state, option) for option in pick.chosen()))
    made = table.unit.app.session.command.data()[-1]
    if made != pick.chosen():
        table.read_on()
        moves.undo(table)
        raise NotOffered("the unit took it as " + " and ".join(_option_id(state, option) for option in made))


def _use(table: Table, state: State, use: UseToken) -> None:
    moves.answer(table, cards.of_token(state.token_name(use.token)))


GESTURES: Gestures = {
    **gestures.GESTURES,
    RollBoth: _roll,
    RollDie: lambda table, state, die: gamer_moves.die(table, die.number),
    UseToken: _at_prompt("use", _use),
    **on(ChooseOrder, lambda table, state, order: moves.answer(table, "order:" + order.first)),
    **on(Swap, lambda table, state, swap: moves.answer(table, "swap:" + swap.character)),
    GoOn: answer("go-on"),
    Choose: _pick,
    Skip: answer("skip"),
    **on(SellDeed, lambda table, state, sale: work(table, state, "sell", sale.deed)),
    AwardAuction: _at_prompt("auction", gestures.GESTURES[AwardAuction]),
}
