"""How a boss is fought on the unit."""

from banker.games.gamer.rules.notes import Fight
from host_sim.cases.gestures import Gestures
from host_sim.games.gamer import moves
from host_sim.games.gamer_base import gestures

GESTURES: Gestures = {**gestures.GESTURES, Fight: lambda table, state, fight: moves.fight(table, fight.number)}
