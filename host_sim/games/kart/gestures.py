"""How Kart's own moves are made on the unit."""

from banker.games.kart.rules.notes import Enter, RollPower
from host_sim.cases.gestures import Gestures, answer
from host_sim.games.gamer_base import gestures, moves

GESTURES: Gestures = {
    **gestures.GESTURES,
    Enter: answer("enter"),
    RollPower: lambda table, state, roll: moves.die(table, roll.face),
}
